import type { About } from "../../stats/about.js";
import type { Result } from "../../stats/result.js";
import { MOST_LISTED, type Page } from "../document.js";
import { INTERVAL_NOTE, leadLines, runHeadline, runText, spanNotes, warnings } from "../headline.js";
import { neverUsedText } from "../never-used.js";
import { sentences } from "../words.js";
import { featured } from "./featured.js";
import { runSections } from "./run-sections.js";

/** Without the viewer, which gets the room that the rest leaves. */
export function runPage(result: Result, most = MOST_LISTED): Page {
  const part = featured(result, most);
  const omitted = sentences(...Object.values(part.omitted));
  return {
    title: result.name,
    answer: runHeadline(result),
    lead: leadLines(result),
    warnings: warnings(result),
    facts: [
      neverUsedText(result),
      sentences(`${runText(result)}.`, INTERVAL_NOTE, ...spanNotes(result)),
      omitted && `${omitted} --csv and --json have them all.`,
    ],
    sections: runSections(result, part, most),
    about: result.about && shownFirst(result.about, part.shown),
  };
}

/** The list of tactics may be cut short, so those of the creatures in the charts come first. */
function shownFirst(about: About, { sides }: Result): About {
  const shown = new Set(Object.values(sides).flatMap(({ creatures }) => Object.keys(creatures)));
  return { ...about, tactics: about.tactics.toSorted((a, b) => +shown.has(b.creature) - +shown.has(a.creature)) };
}
