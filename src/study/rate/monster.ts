// The rating that a monster plays as.
import type { Program } from "../../engine/program.js";
import type { Share } from "../../run/batch.js";
import { keyIn } from "../../scenario/references.js";
import { fromData, type MapNode, merge } from "../../scenario/tree.js";
import type { InLine, MeasuredMonster, PlaysAs } from "../../stats/rating.js";
import type { Figure } from "../../stats/result.js";
import { remember } from "../../util/remember.js";
import type { Fight } from "../suite/staged.js";
import { type Danger, logMargin, withInterval } from "./danger.js";
import { readBack } from "./line.js";
import { measure } from "./measure.js";
import { least } from "./pick.js";
import type { RatedThing } from "./subject.js";
import { type Rung, ratingOf, type Yardstick } from "./yardstick.js";

export const MONSTER_COMBATS = 160;
/** The danger of a fight in which the most of a monster shows: it has time to act, and the party is not overrun. */
const TELLING = 0.35;
/** Danger falls about as the party's level to this power. */
const FALL = 2;
/** Enough combats to tell whether a fight is of the right size. */
const GLANCE = 16;

/** Plays these at once or in turn, and gives all their answers. */
export type Each = <Item, Answer>(
  items: Item[],
  play: (item: Item, share: Share) => Promise<Answer>,
) => Promise<Answer[]>;

export interface Placed {
  printed: number | null;
  playsAs: PlaysAs;
  danger: Figure;
  neighbours: MeasuredMonster[];
  subject: RatedThing;
  fight: Fight;
}

/** A monster whose level follows the param would otherwise grow with the party. */
function pinned(subject: RatedThing): { subject: RatedThing; printed: number | null } {
  const { stage, key } = subject;
  const { creatures, params, rules } = stage.load({ sides: { monsters: { [key]: 1 } } }).scenario;
  const written = creatures[key].level;
  const given = params.level ?? rules.params.level ?? 1;
  const level = typeof written === "string" ? written.replace(/\blevel\b/gi, `(${given})`) : written;
  const printed = stage.suite.ratedBy === "level" ? (written === "level" ? given : level) : creatures[key].challenge;
  const change = fromData({ creatures: { [key]: { level } } }, () => stage.root.origin);
  const fixed = level === written ? stage : stage.with(merge(stage.root, change) as MapNode);
  return { subject: { ...subject, stage: fixed }, printed: ratingOf(printed) };
}

/** Finds the size of fight that tells most of it, and reads its danger there off the line through the library's. */
export async function place(written: RatedThing, yardstick: Yardstick, each: Each): Promise<Placed> {
  const { subject, printed } = pinned(written);
  const { stage, key, name } = subject;
  const { rungs, peers, seed } = yardstick;
  const programs = new Map<Rung, Program>();
  const dangerAt = async (rung: Rung, combats: number) => {
    const program = programs.get(rung) ?? remember(programs, rung, stage.program(yardstick.fight(stage, key, rung)));
    const [measured] = await each([program], (_, share) => measure(program, combats, seed, share));
    return measured.danger;
  };
  const sizeOf = ({ level, crowd }: Rung) => Math.log((level + 1) / crowd);

  const tried = new Map<Rung, Danger>();
  let rung = rungs[Math.min(2, rungs.length - 1)];
  while (!tried.has(rung)) {
    const { mean } = remember(tried, rung, await dangerAt(rung, GLANCE));
    const wanted = sizeOf(rung) + Math.log(mean / TELLING) / FALL;
    rung = least(rungs, (it) => Math.abs(sizeOf(it) - wanted));
  }
  [rung] = least([...tried], ([, { mean }]) => Math.abs(Math.log(mean / TELLING)));

  // On this scale the logarithm of danger is near enough straight, from the fractions to the top.
  const [lowest, highest] = [peers[0].rating, (peers.at(-1) as (typeof peers)[0]).rating];
  const [toScale, toRating] = [(it: number) => Math.sqrt(it - lowest), (it: number) => Math.max(0, it) ** 2 + lowest];
  for (const seen = new Set<Rung>(); ; ) {
    seen.add(rung);
    const danger = await dangerAt(rung, yardstick.combats);
    const others = yardstick.peersAt(rung).filter((peer) => peer.name !== keyIn(name));
    const dangers = await each(others, (peer, share) => yardstick.dangerOf(peer, rung, share));
    const points = others.map(({ rating }, i): [number, number] => [toScale(rating), Math.log(dangers[i].mean)]);
    const read = (it: Danger) => readBack(points, Math.log(it.mean), logMargin(it));
    const [first, last] = [points[0][0], (points.at(-1) as number[])[0]];
    const found = read(danger) ?? { mean: (first + last) / 2, low: first, high: last };
    const next = rungs[rungs.indexOf(rung) + (found.mean > last ? 1 : found.mean < first ? -1 : 0)];
    if (next && !seen.has(next)) {
      rung = next;
      continue;
    }
    const rating = (it: number) => Math.min(highest, toRating(it));
    const beyond = toRating(found.mean) > highest ? "above" : found.high < 0 ? "below" : undefined;
    const distance = (it: { mean: number }) => Math.abs(Math.log(it.mean / danger.mean));
    const neighbours = others.map((peer, i) => ({
      creature: peer.name,
      rating: peer.rating,
      danger: withInterval(dangers[i]),
      playsAs: rating(read(dangers[i])?.mean ?? toScale(peer.rating)),
    }));
    return {
      printed,
      playsAs: {
        mean: rating(found.mean),
        low: rating(found.low),
        high: rating(found.high),
        ...(beyond && { beyond }),
      },
      danger: withInterval(danger),
      neighbours: neighbours.sort((a, b) => distance(a.danger) - distance(b.danger)),
      subject,
      fight: yardstick.fight(stage, key, rung),
    };
  }
}

/** The books' own monsters stray this far from their printed ratings as a rule, so no more than that is in line. */
export function standingOf({ mean, low, high }: Figure, printed: number): InLine {
  const slack = printed < 1 && printed > 0 ? Math.max(0.25, printed) : Math.max(1, printed / 4);
  if (mean > printed + slack && low > printed) return "above";
  return mean < printed - slack && high < printed ? "below" : "within";
}
