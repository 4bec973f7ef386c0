// A hero at each level, beside the library's classes in the same place in the same party.
import { mean, median } from "simple-statistics";
import { keyIn } from "../../scenario/references.js";
import { child, entriesOf } from "../../scenario/tree.js";
import {
  HERO_MEASURES,
  type HeroFigures,
  type HeroLevel,
  type HeroMeasure,
  type InLine,
  type PeerBand,
} from "../../stats/rating.js";
import type { Figure } from "../../stats/result.js";
import type { Fight } from "../suite/staged.js";
import { type Danger, withInterval } from "./danger.js";
import { measure, measureEach, type PlayedFights, type Playing } from "./measure.js";
import { companionOf, type RatedThing, type Setup } from "./subject.js";

/** The days of all the classes at all the levels together, so that fewer of either are each known better. */
const DAYS_IN_ALL = 4080;
const MOST_DAYS = 400;
/** The hero plays this many times as many as a class. */
const CLOSER = 5;

/** A lone stranger among the allies would draw all the blows, and show half as much. */
const COPIES = 2;
const ALLIES = 3;
/** Each kind of monster costs every class at every level a start-up, and solos and casters cost the most. */
const SHAPES = ["pair", "horde"];

function fightsAt({ suite }: Setup, level: number) {
  const fights = suite.day(level).filter(({ name }) => SHAPES.includes(name));
  const all = [...fights, ...fights.map((fight) => ({ ...fight, name: `${fight.name}-again` }))];
  return all.map((fight, at) => ({ ...fight, rest: at < all.length - 1 ? fight.rest : undefined }));
}

/** A copy of an ally, where a class would otherwise be one group with its namesake. */
const ally = (name: string) => `allied-${name}`;

/** A day of the level's fights, with two of `hero` among defenders. Those cast nothing and seldom need saving, so what it brings shows. */
export function heroDay(stage: Setup, hero: string, level: number): Fight {
  const { suite } = stage;
  const [defender] = suite.parties[0];
  const companions = [...entriesOf(child(stage.root, "creatures"))].filter(([, it]) => companionOf(it) === keyIn(hero));
  const encounters = fightsAt(stage, level);
  const isMet = ([name]: [string, object]) => encounters.some(({ sides }) => name in sides.monsters);
  return {
    params: { level },
    creatures: {
      ...Object.fromEntries(Object.entries(suite.creatures(level)).filter(isMet)),
      [ally(defender)]: { extends: defender },
    },
    sides: {
      heroes: {
        [hero]: COPIES,
        ...Object.fromEntries(companions.map(([name]) => [name, COPIES])),
        [ally(defender)]: ALLIES,
      },
    },
    map: suite.map,
    encounters,
  };
}

type Raw = Omit<HeroFigures, "worth"> & { danger: Danger };

function figuresOf(measured: PlayedFights, hero: string, fights: string[]): Raw {
  const drops = fights
    .filter((fight) => measured.at("encounters", fight, "reached").mean > 0)
    .map((fight) => measured.at("encounters", fight, "sides", "heroes", "creatures", hero, "dropped"));
  const stood = (end: keyof PeerBand | "mean") => 1 - mean(drops.map((drop) => drop[end]));
  return {
    damagePerRound: measured.at("sides", "heroes", "creatures", hero, "damagePerRound"),
    survival: { mean: stood("mean"), low: stood("high"), high: stood("low") },
    danger: measured.danger,
  };
}

const standingIn = ({ low, high }: Figure, band: PeerBand): InLine =>
  low > band.high ? "above" : high < band.low ? "below" : "within";

const byMeasure = <T>(make: (measure: HeroMeasure) => T) =>
  Object.fromEntries(HERO_MEASURES.map((each) => [each, make(each)])) as Record<HeroMeasure, T>;

function levelOf(level: number, own: Raw, classes: [string, Raw][]): HeroLevel {
  const usual = median(classes.map(([, { danger }]) => danger.mean));
  const rated = ({ damagePerRound, survival, danger }: Raw) => ({
    damagePerRound,
    survival,
    worth: withInterval({ ...danger, mean: usual / danger.mean }),
  });
  const [figures, others] = [rated(own), classes.map(([name, raw]) => [name, rated(raw)] as const)];
  const band = byMeasure((measure) => {
    const means = others.map(([, each]) => each[measure].mean);
    return { low: Math.min(...means), high: Math.max(...means) };
  });
  const standing = byMeasure((measure) => standingIn(figures[measure], band[measure]));
  return { level, ...figures, band, standing, classes: Object.fromEntries(others) };
}

export async function rateHero({ stage, key }: RatedThing, levels: number[], playing: Playing) {
  const { classes } = stage.suite;
  const usual = Math.min(MOST_DAYS, Math.ceil(DAYS_IN_ALL / (levels.length * (classes.length + CLOSER))));
  const combats = playing.combats ?? CLOSER * usual;
  const cast = [key, ...classes];
  const bare = stage.only([]);
  const jobs = levels.flatMap((level) => cast.map((hero) => ({ level, hero })));
  const all = await measureEach(jobs, playing, async ({ level, hero }, share) => {
    const days = hero === key ? combats : Math.ceil(combats / CLOSER);
    const own = hero === key ? stage : bare;
    const measured = await measure(own.program(heroDay(own, hero, level)), days, playing.seed, share);
    return figuresOf(
      measured,
      hero,
      fightsAt(stage, level).map(({ name }) => name),
    );
  });
  const rated = levels.flatMap((level, at) => {
    const [own, ...others] = all.slice(at * cast.length, (at + 1) * cast.length);
    if (others.length < classes.length) return [];
    return levelOf(
      level,
      own,
      classes.map((name, i) => [name, others[i]]),
    );
  });
  const isOften = (kind: InLine) => 3 * rated.filter(({ standing }) => standing.worth === kind).length >= rated.length;
  const kind = (["above", "below"] as const).find(isOften) ?? ("within" as const);
  return { combats, levels: rated, verdict: { kind } };
}
