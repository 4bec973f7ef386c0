import type { Result } from "../../stats/result.js";
import type { Page } from "../document.js";
import { answerText, INTERVAL_NOTE, lengthText, runText, spanNotes, warnings } from "../headline.js";
import { runSections } from "../sections.js";
import { bytesOf } from "../viewer/data.js";
import { viewerSection } from "../viewer/section.js";

/** What the chart libraries leave of 2 MB. */
const ROOM = 1_100_000;

export function runPage(result: Result): Page {
  const sections = runSections(result);
  // Markup adds up to half to the size of the data.
  const viewer = viewerSection(result, ROOM - 1.5 * bytesOf([sections, result.about]));
  return {
    title: result.name,
    answer: answerText(result),
    warnings: warnings(result),
    facts: [lengthText(result), `${runText(result)}. ${INTERVAL_NOTE}`, ...spanNotes(result)],
    sections: [...sections, ...(viewer ? [viewer] : [])],
    about: result.about,
  };
}
