// Who gains and who loses by each variant.
import type { Difference, Figure, Fortune } from "../stats/result.js";
import { FALSE_ALARMS, holm } from "../stats/verdict.js";

/** The way in which a creature wants each figure to go. */
const GOOD = { dropped: -1, damageDealt: 1, hpLeft: 1 } as const;
const NAMES = Object.keys(GOOD) as (keyof typeof GOOD)[];

const creaturesOf = ({ sides = {} }: Difference) =>
  Object.entries(sides).flatMap(([side, own]) =>
    Object.entries(own?.creatures ?? {}).map(([creature, figures]) => ({ side, creature, figures: figures ?? {} })),
  );

/** One list for each variant. */
export function fortunesOf(differences: Difference[]): Fortune[][] {
  const casts = differences.map(creaturesOf);
  const all = casts.flat().flatMap(({ figures }) => NAMES.map((name) => figures[name] ?? null));
  const chances = new Map<Figure | null, number | null>(holm(all).map((p, index) => [all[index], p]));
  const judge = (change: Figure | null = null) => ({ change, clear: (chances.get(change) ?? 1) < FALSE_ALARMS });

  return casts.map((cast) =>
    cast.map(({ side, creature, figures: { dropped, damageDealt, hpLeft } }) => {
      const changes = { dropped: judge(dropped), damageDealt: judge(damageDealt), hpLeft: judge(hpLeft) };
      const ways = NAMES.map((name) => (changes[name].clear ? (changes[name].change?.mean ?? 0) * GOOD[name] : 0));
      const [gains, loses] = [ways.some((way) => way > 0), ways.some((way) => way < 0)];
      return {
        side,
        creature,
        kind: gains && loses ? "mixed" : gains ? "gains" : loses ? "loses" : "unclear",
        changes,
      };
    }),
  );
}
