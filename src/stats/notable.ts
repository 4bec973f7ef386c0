// Which combats of a run are worth a replay.
import { Column, columnsOf, GroupColumn } from "../engine/counts/columns.js";
import { type Marks, type Sample, watchedOf } from "../engine/counts/notable.js";
import type { ValueCounts } from "../engine/counts/spread.js";
import type { Tally } from "../engine/counts/tally.js";
import type { Program } from "../engine/program.js";
import type { Notable } from "./result.js";

/** A kind of combat that can be looked for. */
export interface Sought {
  /** What `replay --find` takes. */
  find: string;
  label: string;
  /** Whether playing on cannot change it once it is found. */
  isFirst: boolean;
  /** Whether a run's result lists it. */
  isListed: boolean;
  /** Its number, or Infinity where no combat qualifies. */
  within(tally: Tally, marks: Marks): number;
}

/** Any order and any cut of the same combats gives the same marks. */
export function mergeMarks(a: Marks, b: Marks): Marks {
  const lead = a.longest.rounds - b.longest.rounds || b.longest.combat - a.longest.combat;
  return {
    firsts: a.firsts.map((first, index) => Math.min(first, b.firsts[index])),
    longest: lead > 0 ? a.longest : b.longest,
    samples: b.samples.length === 0 ? a.samples : [...a.samples, ...b.samples].sort(([x], [y]) => x - y),
  };
}

function median({ bins, width, count }: ValueCounts): number {
  let seen = 0;
  const bin = bins.findIndex((inBin) => {
    seen += inBin;
    return 2 * seen >= count;
  });
  return bin * width + (width - 1) / 2;
}

/** Of the samples: the commonest outcome, then the nearest to the median length, then to the mean damage. */
function typical(program: Program, { columns, combats }: Tally, { samples }: Marks): number {
  const sum = (column: number) => Number(columns[column].sum);
  const rounds = median(columns[Column.Rounds]);
  const damage = watchedOf(program).damage.reduce((total, column) => total + sum(column), 0) / combats;
  const nearer = (a: Sample, b: Sample) =>
    sum(b[1]) - sum(a[1]) ||
    Math.abs(a[2] - rounds) - Math.abs(b[2] - rounds) ||
    Math.abs(a[3] - damage) - Math.abs(b[3] - damage);
  return samples.toSorted(nearer)[0]?.[0] ?? Number.POSITIVE_INFINITY;
}

/** All that can be looked for. Where a creature and a side share a name, the creature comes first. */
export function soughtIn(program: Program): Sought[] {
  const { groups: byGroup } = columnsOf(program);
  const watched = watchedOf(program).firsts;
  const first = (find: string, label: string, columns: number[], isListed: boolean): Sought => ({
    find,
    label,
    isFirst: true,
    isListed,
    within: (_, { firsts }) => Math.min(...columns.map((column) => firsts[watched.indexOf(column)])),
  });
  const groups = program.groups
    .map((group, index) => ({ ...group, at: byGroup[index] }))
    .filter(({ count, summoned }) => count > 0 || summoned);
  const falls = (name: string, who: string, own: typeof groups, isListed: boolean) => {
    const deaths = own.map(({ at }) => at.died);
    const drops = own.map(({ at }) => at.first + GroupColumn.Dropped);
    return [
      first(`${name}.died`, `first death ${who}`, deaths, isListed),
      first(`${name}.dropped`, `first drop ${who}`, drops, isListed),
    ];
  };
  const whole = { isFirst: false, isListed: true };
  const wins = program.sides.map((_, side) => Column.Wins + side);
  // By name, since the order of a file never matters.
  const sides = program.sides.toSorted().map((name) => ({ name, side: program.sides.indexOf(name) }));
  const names = [...new Set(groups.map(({ name }) => name))].sort();
  const named = (wanted: string, among = groups) => among.filter(({ name }) => name === wanted);
  return [
    { find: "typical", label: "typical", ...whole, within: (tally, marks) => typical(program, tally, marks) },
    { find: "longest", label: "longest", ...whole, within: (_, { longest }) => longest.combat },
    first("draw", "first draw", [Column.Draw], true),
    ...sides.flatMap(({ name, side }) => [
      first(`${name}.lost`, `first loss for ${name}`, wins.toSpliced(side, 1), true),
      first(`${name}.won`, `first win for ${name}`, [wins[side]], true),
    ]),
    ...names.flatMap((name) => falls(name, `of ${name}`, named(name), true)),
    ...sides.flatMap(({ name, side }) => {
      const own = groups.filter((group) => group.side === side);
      const each = own.map((group) => falls(`${name}.${group.name}`, `of ${group.name} (${name})`, [group], false));
      return [...falls(name, `among ${name}`, own, false), ...each.flat()];
    }),
  ];
}

export function found({ find, label, within }: Sought, tally: Tally): Notable | null {
  const combat = tally.marks ? within(tally, tally.marks) : Number.POSITIVE_INFINITY;
  return Number.isFinite(combat) ? { find, label, combat } : null;
}

export function notableOf(program: Program, tally: Tally): Notable[] {
  return soughtIn(program).flatMap((sought) => (sought.isListed && found(sought, tally)) || []);
}
