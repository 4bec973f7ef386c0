// Rates one thing against the library's, and says what the rating rests on.
import { compile } from "../../compile/compile.js";
import { readyFor } from "../../run/batch.js";
import { refuseAt } from "../../scenario/problem.js";
import { fromData, type MapNode, merge } from "../../scenario/tree.js";
import type { About } from "../../stats/about.js";
import type { RatedFight, Rating } from "../../stats/rating.js";
import { assumptionsOf } from "../about.js";
import { levelsIn } from "../suite/levels.js";
import type { Fight } from "../suite/staged.js";
import { Unmodelled } from "../unmodelled.js";
import { isHero } from "./choose.js";
import { heroDay, rateHero } from "./hero.js";
import { measureEach, type Playing } from "./measure.js";
import { type Each, MONSTER_COMBATS, place, standingOf } from "./monster.js";
import { type PowerSettings, ratePower } from "./power.js";
import type { RatedThing } from "./subject.js";
import { Yardstick } from "./yardstick.js";

export interface RateSettings extends PowerSettings {
  /** A hero's levels: `5`, `1-10` or `1,5,9`. Default: all, or the one that it is written for. */
  levels?: string | number;
}

type Own<Kind> = Kind extends Rating
  ? Omit<Kind, "format" | "name" | "seed" | "about" | "rated" | "fights" | "partial"> & { partial?: boolean }
  : never;

interface Found {
  rating: Own<Rating>;
  subject: RatedThing;
  /** One for each level. */
  fights: Fight[];
}

const NEIGHBOURS = 6;

async function monster(written: RatedThing, playing: Playing): Promise<Found> {
  const combats = playing.combats ?? MONSTER_COMBATS;
  const yardstick = new Yardstick(written.stage.only([]), playing.seed, combats);
  const each: Each = async (items, play) => {
    const answers = await measureEach(items, playing, play);
    playing.signal?.throwIfAborted();
    return answers;
  };
  const { subject, fight, printed, neighbours, ...placed } = await place(written, yardstick, each);
  return {
    subject,
    fights: [fight],
    rating: {
      kind: "monster",
      combats,
      notes: printed === null ? ['It is rated as a monster. If it is a player character, give it "hero: true".'] : [],
      ratedBy: subject.stage.suite.ratedBy,
      printed,
      ...placed,
      verdict: printed === null ? null : { kind: standingOf(placed.playsAs, printed) },
      neighbours: neighbours.slice(0, NEIGHBOURS),
    },
  };
}

/** A hero who is written for one level says nothing of the others. */
function levelsFor(subject: RatedThing, asked: RateSettings["levels"]) {
  const { stage, key, name } = subject;
  const { scenario, locate } = stage.load({ sides: { heroes: { [key]: 1 } } });
  const { level, ...sheet } = scenario.creatures[key];
  const wanted = asked === undefined ? undefined : levelsIn(asked, stage.suite);
  const grows = /\blevel\b/.test(JSON.stringify(sheet));
  if (typeof level === "string" || (level === undefined && grows))
    return { subject, levels: wanted ?? stage.suite.levels, notes: [] };
  const where = locate(["creatures", key, "level"]);
  if (wanted && grows) {
    const following = fromData({ creatures: { [key]: { level: "level" } } }, () => stage.root.origin);
    return {
      subject: { ...subject, stage: stage.with(merge(stage.root, following) as MapNode) },
      levels: wanted,
      notes: [`It is written for level ${level}, and was given each level in turn.`],
    };
  }
  if (wanted) return { subject, levels: wanted, notes: ["Its numbers are the same at every level."] };
  if (level === undefined) refuseAt(where, `${name} has no level`, "Give it one, as in level: 5, or add --levels 5");
  const notes = [`It is written for level ${level}, so it is rated there only. For others, add --levels.`];
  return { subject, levels: levelsIn(level, stage.suite), notes };
}

async function hero(written: RatedThing, settings: RateSettings, playing: Playing): Promise<Found> {
  const { subject, levels, notes } = levelsFor(written, settings.levels);
  const rating = await rateHero(subject, levels, playing);
  if (rating.levels.length === 0) playing.signal?.throwIfAborted();
  return {
    subject,
    fights: rating.levels.map(({ level }) => heroDay(subject.stage, subject.key, level)),
    rating: { kind: "hero", ...rating, notes, partial: playing.signal?.aborted },
  };
}

async function power(subject: RatedThing, settings: RateSettings, playing: Playing): Promise<Found> {
  const { fight, notes, rating } = await ratePower(subject, settings, playing);
  return { subject, fights: [fight], rating: { kind: "power", ...rating, notes } };
}

function listed({ params, sides, encounters }: Fight, { key, name: own }: RatedThing): RatedFight[] {
  const named = (side: object) =>
    Object.fromEntries(Object.entries(side).map(([each, count]) => [each === key ? own : each, count]));
  const fights = (encounters ?? [{ name: "yardstick", sides }]) as { name: string; sides: Fight["sides"] }[];
  return fights.map(({ name, sides: { monsters } }) => ({
    level: params?.level ?? 1,
    name,
    heroes: named(sides.heroes),
    monsters: named(monsters),
  }));
}

/** Of the last fight, where a hero has the most. */
function assumptionsIn({ subject: { stage }, fights }: Found): Omit<About, "version" | "overrides"> {
  const loaded = stage.load(fights.at(-1) as Fight);
  const [program, unmodelled] = [compile(loaded), new Unmodelled()];
  unmodelled.add(loaded, program);
  return { ...assumptionsOf(loaded, program), ...unmodelled.gaps() };
}

export async function rateSubject(subject: RatedThing, settings: RateSettings, playing: Playing) {
  const kind = subject.section !== "creatures" ? "power" : isHero(subject) ? "hero" : "monster";
  const owners = { class: "power", level: "power", levels: "hero" } as const;
  for (const [flag, owner] of Object.entries(owners))
    if (settings[flag as keyof typeof owners] !== undefined && owner !== kind)
      refuseAt(`--${flag}`, `This is for a ${owner}, and ${subject.name} is a ${kind}`, "Leave it out");
  await readyFor(Number.POSITIVE_INFINITY, playing.runner);
  const found = await (kind === "monster"
    ? monster(subject, playing)
    : (kind === "hero" ? hero : power)(subject, settings, playing));
  return {
    ...found,
    listed: found.fights.flatMap((fight) => listed(fight, found.subject)),
    assumptions: assumptionsIn(found),
  };
}
