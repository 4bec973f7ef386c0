// The levels that a user asks for: 5, 1-10 or 1,5,11.
import { refuseAt } from "../../scenario/problem.js";
import type { Suite } from "./suite.js";

const SPAN = /^(\d+)(?:\s*(?:-|–|\.\.|to)\s*(\d+))?$/;

/** Lowest first, each once. */
export function levelsIn(text: string | number, { levels }: Pick<Suite, "levels">): number[] {
  const fix = `Give levels from ${levels[0]} to ${levels.at(-1)}, as in 5, 1-10 or 1,5,9`;
  const spans = `${text}`.split(",").map((part) => {
    const [, from, to = from] = SPAN.exec(part.trim()) ?? refuseAt(null, `"${part.trim()}" is not a level`, fix);
    const ends = [Number(from), Number(to)];
    for (const end of ends) if (!levels.includes(end)) refuseAt(null, `The standard suite has no level ${end}`, fix);
    return { from: Math.min(...ends), to: Math.max(...ends) };
  });
  return levels.filter((level) => spans.some(({ from, to }) => level >= from && level <= to));
}
