import type { Result } from "../stats/result.js";
import { clip } from "./cells.js";
import { plain } from "./escape.js";
import { likeliestFirst } from "./headline.js";

/** The combats most worth a replay: a typical one, the longest, and the favourite's first loss and death. */
export function notableLines(result: Result, width: number, replay?: string): string[] {
  const { notable = [], sides } = result;
  const favourite = likeliestFirst(result).find(({ sideIndex }) => sideIndex !== null)?.sideIndex ?? 0;
  const [side, { creatures }] = Object.entries(sides)[favourite];
  const earliest = (...finds: string[]) =>
    notable.filter(({ find }) => finds.includes(find)).sort((a, b) => a.combat - b.combat)[0] ?? [];
  const deaths = Object.keys(creatures).map((name) => `${name}.died`);
  const shown = [["typical"], ["longest"], [`${side}.lost`], deaths, ["draw"]]
    .flatMap((finds) => earliest(...finds))
    .map(({ label, combat }) => `${combat} (${plain(label)})`);
  const line = () => `Worth a replay: ${shown.join(", ")}`;
  while (line().length > width && shown.length > 1) shown.pop();
  if (shown.length === 0) return [];
  // A command that is cut short would be of no use, so it may run over.
  return [clip(line(), width), ...(replay ? [`  ${plain(replay)} ${notable[0].combat}`] : [])];
}
