// What those who go through a day have at its start, after each play of an encounter, and after each rest.
import type { Battle } from "../battle.js";
import type { Program } from "../program.js";
import type { GroupColumns } from "./columns.js";
import { type FigureLayout, figure } from "./layout.js";
import type { Stakes } from "./stakes.js";

/** Each column costs time in every day, so the plays of a very long one are thinned. */
const MOST_PLAYS = 100;
const FEWEST_PLAYS = 20;
const MOST_COLUMNS = 3000;

const enum Held {
  MaxHp = -2,
  Hp = -1,
}

/** One group's hit points, or one of its counters. */
interface Stock {
  group: number;
  held: Held | number;
}

/** A moment's first column says whether the day got that far, and one for each stock follows. */
export interface Timeline {
  stocks: Stock[];
  /** What is counted at the start: the stocks, and the maximum hit points. */
  opening: Stock[];
  start: number;
  /** By fight: the first column of the moment after it, and after its rest; -1 for none. */
  plays: number[];
  rests: number[];
  /** Where the stocks are kept as the last fight left them. */
  latest: Float64Array;
  figures: FigureLayout[];
  end: number;
}

/** Lays out a day's timeline from column `start`. A single fight has none. */
export const timelineOf = (program: Program, groups: GroupColumns[], stakes: Stakes, start: number): Timeline => {
  const lasting = [...program.groups.keys()].filter((group) => {
    const { lasts, count, summoned } = program.groups[group];
    return program.isDay && lasts && count > 0 && !summoned;
  });
  const stocks = lasting.flatMap((group) =>
    [Held.Hp, ...groups[group].resources.map(({ counter }) => counter)].map((held) => ({ group, held })),
  );
  const opening = [...stocks, ...lasting.map((group) => ({ group, held: Held.MaxHp }))];
  const latest = new Float64Array(stocks.length);
  const timeline: Timeline = { stocks, opening, start, plays: [], rests: [], latest, figures: [], end: start };
  if (!program.isDay) return timeline;

  const add = (path: string[], own: Stock[]): number => {
    const isStart = own === opening;
    const column = timeline.end;
    timeline.end += 1 + own.length;
    if (!isStart) timeline.figures.push(figure([...path, "reached"], "share", column));
    for (const [i, { group, held }] of own.entries()) {
      const plan = program.groups[group];
      const keys = held >= 0 ? ["resources", program.counters[held], "left"] : [held === Held.Hp ? "hpLeft" : "maxHp"];
      const at = [...path, "sides", program.sides[plan.side], "creatures", plan.name, ...keys];
      const stake = held >= 0 ? null : isStart ? 0 : stakes.hitPoints(plan);
      timeline.figures.push(figure(at, "mean", column + 1 + i, { copies: plan.count, stake }));
    }
    return column;
  };
  add(["start"], opening);
  const all = program.encounters.reduce((sum, { repeat }) => sum + repeat, 0);
  const step = Math.ceil(all / Math.min(MOST_PLAYS, Math.max(FEWEST_PLAYS, MOST_COLUMNS / (1 + stocks.length))));
  const { plays, rests } = timeline;
  for (const { name, repeat, rest } of program.encounters) {
    for (let play = 1; play <= repeat; play++) {
      plays.push((repeat - play) % step === 0 ? add(["encounters", name, "plays", String(play)], stocks) : -1);
      const isRest = play === repeat && rest !== "none" && plays.length < all;
      rests.push(isRest ? add(["encounters", name, "rest", rest], stocks) : -1);
    }
  }
  return timeline;
};

const amountOf = ({ groups }: Battle, { group, held }: Stock): number => {
  const { copies, plan } = groups[group];
  let total = 0;
  for (let copy = 0; copy < plan.count; copy++) {
    const f = copies[copy];
    total += Math.max(0, held >= 0 ? f.left[held] : held === Held.Hp ? f.hp : f.maxHp);
  }
  return total;
};

export const countStart = (b: Battle): void => {
  const { opening, start } = b.columns.timeline;
  for (let i = 0; i < opening.length; i++) b.totals[start + 1 + i] = amountOf(b, opening[i]);
};

/** Notes hit points and resources, as a fight closes or once a rest is over. */
export const takeStock = (b: Battle): void => {
  const { stocks, latest } = b.columns.timeline;
  for (let i = 0; i < stocks.length; i++) latest[i] = amountOf(b, stocks[i]);
};

/** Counts the stock last taken for the moment that begins at this column, if there is one. */
export const countMoment = (b: Battle, column: number, reached: number): void => {
  if (column < 0) return;
  b.totals[column] = reached;
  b.totals.set(b.columns.timeline.latest, column + 1);
};

/** A day that is lost keeps its last values, or the later means would be of the lucky days alone. */
export const countUnreached = (b: Battle): void => {
  const { plays, rests } = b.columns.timeline;
  for (let fight = b.fight + 1; fight < plays.length; fight++) {
    countMoment(b, rests[fight - 1], 0);
    countMoment(b, plays[fight], 0);
  }
};
