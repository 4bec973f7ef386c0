import type { Result } from "../../stats/result.js";
import type { Page } from "../document.js";
import { answerText, INTERVAL_NOTE, lengthText, runText, spanNotes, warnings } from "../headline.js";
import { runSections } from "../sections.js";
import { viewerSection } from "../viewer/section.js";

export function runPage(result: Result): Page {
  const viewer = viewerSection(result);
  return {
    title: result.name,
    answer: answerText(result),
    warnings: warnings(result),
    facts: [lengthText(result), `${runText(result)}. ${INTERVAL_NOTE}`, ...spanNotes(result)],
    sections: [...runSections(result), ...(viewer ? [viewer] : [])],
    about: result.about,
  };
}
