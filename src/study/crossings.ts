import type { Figure } from "../stats/result.js";
import type { SignChange, Sweep, SweepPoint } from "../stats/swept.js";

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

/** Along the first path, once for each value of the second; and along the second where the first shows none. */
export function signChanges(done: SweepPoint[], vary: Sweep["vary"], variant: string): SignChange[] {
  const side = (point: SweepPoint) => sideOf(point.variants?.[variant].change, 0);
  const along = vary.map(({ path }, axis) => {
    const other = vary.at(1 - axis);
    const lines = other ? other.values.map((value) => ({ [other.path]: value })) : [{}];
    return lines.flatMap((where) => {
      const line = done.filter(({ values }) => !other || values[other.path] === where[other.path]);
      return crossingsOf(line, side).map(([from, to]) => {
        return { variant, path, from: from.values[path], to: to.values[path], rising: side(to) > 0, where };
      });
    });
  });
  return along.find((changes) => changes.length > 0) ?? [];
}
