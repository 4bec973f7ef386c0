// The powers that creatures had and never used, in words.
import type { Result } from "../stats/result.js";
import { plain } from "./escape.js";
import { wholeText } from "./numbers.js";

/** The letters that a page gives to the sentence. */
const PAGE_ROOM = 600;

/** One sentence, with as many powers as fit in `room` letters and a count of the rest. Empty where all were used. */
export function neverUsedText({ neverUsed = [] }: Pick<Result, "neverUsed">, room = PAGE_ROOM): string {
  const isShared = (name: string) => neverUsed.filter(({ creature }) => creature === name).length > 1;
  const parts = neverUsed.flatMap(({ side, creature, powers }, index) => {
    const owner = `${index > 0 ? "; " : ""}${plain(creature)}'s${isShared(creature) ? ` (${plain(side)})` : ""} `;
    return powers.map((power, i) => (i === 0 ? owner : ", ") + plain(power));
  });
  const rest = (shown: number) =>
    shown < parts.length ? ` and ${wholeText(parts.length - shown)} more (--json).` : ".";
  let [text, shown] = [`Never used: ${parts[0]}`, 1];
  while (shown < parts.length && (text + parts[shown] + rest(shown + 1)).length <= room) text += parts[shown++];
  return parts.length > 0 ? text + rest(shown) : "";
}
