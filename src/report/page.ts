import type { Result } from "../stats/result.js";
import { documentHtml } from "./document.js";
import { answerText, INTERVAL_NOTE, lengthText, runText, spanNotes, warnings } from "./headline.js";
import { runSections } from "./sections.js";

/** What a result does not say about its own making. */
export interface About {
  version: string;
  /** The command that gives this result again. */
  command?: string;
}

/** One offline HTML page. `scripts` are the texts of the vega, vega-lite and vega-embed bundles, in that order. */
export function reportPage(result: Result, about: About, scripts: string[]): string {
  const page = {
    title: result.name,
    answer: answerText(result),
    warnings: warnings(result),
    facts: [lengthText(result), `${runText(result)}. ${INTERVAL_NOTE}`, ...spanNotes(result)],
    sections: runSections(result),
    footer: [`Made with critlab ${about.version}.`, ...(about.command ? [`Command: ${about.command}`] : [])],
  };
  return documentHtml(page, scripts);
}
