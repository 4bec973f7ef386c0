import type { Figure } from "../stats/result.js";

/** 1 or -1 where the whole interval is above or below the target, and otherwise 0. */
export function sideOf(figure: Figure | null | undefined, target: number): number {
  if (!figure) return 0;
  return figure.low > target ? 1 : figure.high < target ? -1 : 0;
}

/** The pairs of items between which the side changes. Items on neither side are passed over. */
export function crossingsOf<T>(items: T[], side: (item: T) => number): [T, T][] {
  const sided = items.filter((item) => side(item) !== 0);
  return sided
    .slice(1)
    .flatMap((item, index): [T, T][] => (side(item) === side(sided[index]) ? [] : [[sided[index], item]]));
}
