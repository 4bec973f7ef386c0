// Where each count of a combat goes in its row, and which figures are made of them.

import type { Cannot, GroupPlan, PowerPlan, Program } from "../program.js";
import { Contents, kindOf } from "../program.js";
import { type FigureLayout, figure, type Layout } from "./layout.js";
import { type SideColumns, type Spendable, suppliesOf, WHOLE } from "./spending.js";
import { Stakes } from "./stakes.js";
import { type Timeline, timelineOf } from "./timeline.js";

export const enum Column {
  /** Always 0. */
  Nothing,
  Rounds,
  Draw,
  Wins,
}

/** From a group's first column. */
export const enum GroupColumn {
  Dropped,
  HpLeft,
  Dealt,
  Taken,
  Width,
}

/** From a power's first column. Only an attack has the last two. */
export const enum PowerColumn {
  Uses,
  Damage,
  Targets,
  Hits,
  Crits,
  Width,
}

export interface GroupColumns {
  first: number;
  /** How many took part, and next to it that times the rounds, where summons or a day make it vary; else -1. */
  present: number;
  died: number;
  healing: number;
  turnsLost: number;
  /** By power; -1 for none. */
  powers: number[];
  series: number[];
  resources: { counter: number; column: number }[];
  supplies: Spendable[];
}

export interface Columns {
  layout: Layout;
  groups: GroupColumns[];
  sides: SideColumns[];
  /** A day's row is one stretch of this many columns for the day and one for each encounter. */
  width: number;
  /** In each stretch: how many fights were played, and next to it whether any was. */
  played: number;
  /** Its columns come after those stretches. */
  timeline: Timeline;
}

const known = new WeakMap<Program, Columns>();

export const columnsOf = (program: Program): Columns => {
  const columns = known.get(program) ?? layOut(program);
  known.set(program, columns);
  return columns;
};

const layOut = (program: Program): Columns => {
  let width = Column.Wins + program.sides.length;
  let series = 0;
  const take = (columns: number) => {
    width += columns;
    return width - columns;
  };
  const widthOf = ({ roll }: PowerPlan) => (roll?.kind === "attack" ? PowerColumn.Width : PowerColumn.Hits);
  // Every column costs time in every combat, so counts that cannot be anything but 0 share one.
  const { steps } = new Contents().addGroups(program.groups).addBundles(program.bundles).addRules(program.rules);
  const heals = steps.some((step) => kindOf(step).health === "healing");
  const forbids = (word: Cannot) => program.bundles.some(({ cannot }) => cannot.includes(word));
  const stuns = forbids("act") || program.encounters.some(({ units }) => units.some(({ surprised }) => surprised));
  const byGroup = program.groups.map((group): GroupColumns => {
    const first = take(GroupColumn.Width);
    return {
      first,
      present: group.summoned || program.isDay ? take(2) : -1,
      died: group.canBeDying || forbids("die") || program.rules.subdual >= 0 ? take(1) : first + GroupColumn.Dropped,
      healing: heals ? take(1) : Column.Nothing,
      turnsLost: stuns ? take(1) : Column.Nothing,
      powers: group.powers.map((power) => (isListed(power) ? take(widthOf(power)) : -1)),
      series: group.powers.map((power) => (isListed(power) && dealsDamage(power) ? series++ : -1)),
      resources: group.counters.filter((c) => c.reported).map(({ counter }) => ({ counter, column: take(1) })),
      supplies: suppliesOf(program, group),
    };
  });
  const bySide = program.sides.map((_, side): SideColumns => {
    const own = [...program.groups.keys()].filter((i) => program.groups[i].side === side);
    const [{ count, summoned } = { count: 0, summoned: false }] = own.map((i) => program.groups[i]);
    const alone = !program.isDay && own.length === 1 && count === 1 && !summoned ? byGroup[own[0]] : null;
    return {
      anyDropped: alone ? alone.first + GroupColumn.Dropped : take(1),
      anyDied: alone ? alone.died : take(1),
      hp: take(2),
      resources: own.some((i) => byGroup[i].supplies.length > 0) ? take(2) : -1,
    };
  });
  const played = program.isDay ? take(2) : -1;
  const stakes = new Stakes(program);
  const figuresOf = (groups: number[], isPerFight: boolean) => [
    figure(["rounds"], "mean", Column.Rounds, { distributed: true }),
    figure(["draw"], "share", Column.Draw),
    ...program.sides.flatMap((name, side) => {
      const own = groups.filter((i) => program.groups[i].side === side);
      const win = figure(["sides", name, "win"], "share", Column.Wins + side);
      const plans = own.map((i) => program.groups[i]);
      const costs = costFigures(name, plans, bySide[side], stakes, program.isDay && !isPerFight);
      return own.length === 0
        ? []
        : [win, ...costs, ...own.flatMap((i) => groupFigures(program, i, byGroup[i], stakes, isPerFight))];
    }),
  ];
  const figures = figuresOf([...program.groups.keys()], false);
  const sections = program.isDay ? program.encounters : [];
  for (const [i, { name, units, repeat }] of sections.entries()) {
    const start = (i + 1) * width;
    const sides = units.map(({ group }) => program.groups[group].side);
    const groups = [...program.groups.keys()].filter(
      (g) =>
        units.some(({ group }) => group === g) ||
        (program.groups[g].summoned && sides.includes(program.groups[g].side)),
    );
    figures.push(figure(["encounters", name, "reached"], "share", start + played + 1));
    if (repeat > 1) figures.push(figure(["encounters", name, "played"], "mean", start + played));
    for (const { path, kind, column, over, stake, copies, ceiling } of figuresOf(groups, true)) {
      figures.push(
        figure(["encounters", name, ...path], kind, start + column, {
          over: start + (over < 0 ? played : over),
          stake,
          copies,
          ceiling,
        }),
      );
    }
  }
  const timeline = timelineOf(program, byGroup, stakes, width * (sections.length + 1));
  const layout = { columns: timeline.end, series, figures: figures.concat(timeline.figures) };
  return { layout, groups: byGroup, sides: bySide, width, played, timeline };
};

export const isListed = ({ reported, countsAs }: PowerPlan): boolean => reported && countsAs < 0;

const dealsDamage = ({ outcomes, effect }: PowerPlan): boolean => [...outcomes, effect].some((it) => it?.damage.length);

const costFigures = (side: string, groups: GroupPlan[], at: SideColumns, stakes: Stakes, isDay: boolean) => {
  const path = (name: string) => ["sides", side, name];
  const stake = groups.reduce((sum, group) => sum + (group.count > 0 ? stakes.hitPoints(group) : 0), 0);
  // Those who are healed between fights can lose their hit points more than once.
  const ceiling = isDay && groups.some(({ lasts }) => lasts) ? Number.POSITIVE_INFINITY : 1;
  const [spent, over] = at.resources < 0 ? [Column.Nothing, Column.Nothing] : [at.resources, at.resources + 1];
  return [
    figure(path("anyDropped"), "share", at.anyDropped),
    figure(path("anyDied"), "share", at.anyDied),
    figure(path("hpSpent"), "share", at.hp, { over: at.hp + 1, stake, ceiling }),
    figure(path("resourcesSpent"), "share", spent, { over, copies: WHOLE, stake: WHOLE, ceiling: 1 }),
  ];
};

const groupFigures = (
  program: Program,
  index: number,
  at: GroupColumns,
  stakes: Stakes,
  isPerFight: boolean,
): FigureLayout[] => {
  const group = program.groups[index];
  if (group.count === 0 && !group.summoned) return [];
  const path = (...names: string[]) => ["sides", program.sides[group.side], "creatures", group.name, ...names];
  const varies = group.summoned || !group.lasts || isPerFight;
  const each = varies ? { over: at.present } : { copies: group.count };
  const spread = { ...each, distributed: !varies };
  const perRound = varies ? { over: at.present + 1 } : { over: Column.Rounds, copies: group.count };
  const { dealt, healing } = stakes.groups[index];
  const taken = Math.min(stakes.any.dealt, stakes.any.blow * Math.max(1, group.count));
  return [
    figure(path("dropped"), "share", at.first + GroupColumn.Dropped, each),
    figure(path("died"), "share", at.died, each),
    figure(path("hpLeft"), "mean", at.first + GroupColumn.HpLeft, { ...spread, stake: stakes.hitPoints(group) }),
    figure(path("damageDealt"), "mean", at.first + GroupColumn.Dealt, { ...spread, stake: dealt }),
    figure(path("damageTaken"), "mean", at.first + GroupColumn.Taken, { ...spread, stake: taken }),
    figure(path("damagePerRound"), "mean", at.first + GroupColumn.Dealt, { ...perRound, stake: dealt }),
    figure(path("healing"), "mean", at.healing, { ...each, stake: healing }),
    figure(path("turnsLost"), "mean", at.turnsLost, each),
    ...at.resources.map(({ counter, column }) =>
      figure(path("resources", program.counters[counter], "left"), "mean", column, spread),
    ),
    ...group.powers.flatMap(({ name, roll }, p) => {
      const first = at.powers[p];
      const column = (offset: number) => (roll?.kind === "attack" ? first + offset : Column.Nothing);
      const perRoll = { over: column(PowerColumn.Targets) };
      const perTarget = {
        over: first + PowerColumn.Targets,
        series: at.series[p],
        stake: stakes.powers[index][p].dealt,
      };
      return first >= 0
        ? [
            figure(path("powers", name, "uses"), "mean", first + PowerColumn.Uses, each),
            figure(path("powers", name, "hitRate"), "share", column(PowerColumn.Hits), perRoll),
            figure(path("powers", name, "critRate"), "share", column(PowerColumn.Crits), perRoll),
            figure(path("powers", name, "damage"), "mean", first + PowerColumn.Damage, perTarget),
          ]
        : [];
    }),
  ];
};

export const layoutOf = (program: Program): Layout => columnsOf(program).layout;
