// From options to a priority list: the most for the action first, and nothing that could never be reached.
import type { PowerPlan } from "../../engine/program.js";
import { perObject } from "../../scenario/memo.js";
import { byKey } from "../written.js";
import { isUrgent } from "./healing.js";
import { hurts, isAtWill, isFleeting, reachOf, spearhead } from "./reading.js";
import type { Candidate, Seat } from "./seat.js";
import { all, atLeast, battle, inPool, not } from "./tests.js";

/** What an action that no attack needs is taken to cost, as a share of a turn. */
const SPARE_ACTION = 0.15;
/** What runs out is not spent for less than this share of an ordinary attack. */
const THRIFT = 0.7;

interface Ranked {
  option: Candidate;
  power: PowerPlan;
  key: string;
  score: number;
}

/** The worth of a turn of at-will options, taken from the top. */
function ordinaryTurn(seat: Seat, ranked: Ranked[]): number {
  let [room, worth] = [1, 0];
  for (const { option, power } of ranked) {
    const share = seat.share(power);
    if (share === 0 || share > room + 1e-9 || !isAtWill(seat.group, power)) continue;
    const repeats = option.if || power.cost.length > 0 ? 1 : Math.floor(room / share + 1e-9);
    room -= share * repeats;
    worth += option.worth * repeats;
  }
  return worth;
}

function rank(seat: Seat, options: Candidate[]): Ranked[] {
  const basic = seat.group.powers[seat.group.basicAttack];
  const byScore = (a: Ranked, b: Ranked) =>
    b.score - a.score || +(b.power === basic) - +(a.power === basic) || byKey(a, b) || +!a.option.if - +!b.option.if;
  const ranked = options
    .map((option) => {
      const power = seat.group.powers[option.power];
      const price = isUrgent(option) ? 1 : seat.share(power) || SPARE_ACTION;
      return { option, power, key: power.name, score: option.worth / price };
    })
    .sort(byScore);
  // A power that takes the whole turn competes with a whole turn of lesser ones, not with the best of them.
  const parts = ranked.filter(({ power }) => seat.share(power) < 1 && hurts(seat.group, power));
  const first = parts.find(({ power }) => seat.share(power) > 0 && isAtWill(seat.group, power));
  const turn = ordinaryTurn(seat, parts);
  for (const each of ranked)
    if (first && turn > 0 && seat.share(each.power) === 1 && each.score > turn)
      each.score = Math.max(each.score, (first.score * each.score) / turn);
  // A charge is for an enemy that it cannot walk up to.
  const walked = ranked.filter(({ power }) => power.charge === null && power === seat.routine && !seat.shoots).at(-1);
  for (const each of ranked)
    if (walked && each.power.charge !== null && isAtWill(seat.group, each.power))
      each.score = Math.min(each.score, walked.score * 0.99);
  return ranked.sort(byScore);
}

/** Whether the earlier line is always taken when the later one could be. */
function shadows(seat: Seat, { option, power }: Ranked, { option: next, power: later }: Ranked): boolean {
  const { field, group } = seat;
  if (power === later) return option.target?.pick === next.target?.pick && asksNoMore(option, next, wording);
  const isAlwaysOpen = power.requires === null && power.cost.length === 0 && power.grantedBy < 0;
  if (!isAlwaysOpen || !power.target.enemies || !asksNoMore(option, next, wording)) return false;
  const isSure = !field.program.bundles.some(({ cannotUse }) => cannotUse.some((tag) => power.tags.includes(tag)));
  const isPaid = later.action.every((way) =>
    power.action.some((own) =>
      own.every((part) => way.some(({ pool, amount }) => pool === part.pool && amount >= part.amount)),
    ),
  );
  if (!isSure || !isPaid || !field.hasMap) return isSure && isPaid;
  const [weapon, other] = [spearhead(group, power), spearhead(group, later)];
  if (!weapon || !other || later.charge !== null || power.charge !== null) return false;
  return weapon.range.kind === other.range.kind && weapon.range.long >= Math.max(other.range.long, reachOf(other));
}

/** A lesser action may be paid with the one that it attacks with, but not for less than the attack would bring. */
function onSpareActions(seat: Seat, { option, power }: Ranked): Candidate {
  const mayTrade =
    seat.share(power) === 0 && power.action.some((way) => way.some(({ pool }) => pool === seat.mainPool));
  if (!mayTrade || option.worth > seat.field.output(seat.me)) return option;
  return { ...option, if: all(...power.action[0].map(({ pool, amount }) => atLeast(inPool(pool), amount)), option.if) };
}

export function inOrder(seat: Seat, options: Candidate[]): Candidate[] {
  const ranked = rank(seat, options).map((each) => ({ ...each, option: onSpareActions(seat, each) }));
  const isThrifty = ({ power, option }: Ranked) =>
    isAtWill(seat.group, power) ||
    !seat.routine ||
    !isAtWill(seat.group, seat.routine) ||
    option.worth > THRIFT * seat.share(power) * seat.field.output(seat.me);
  const kept: Ranked[] = [];
  for (const each of ranked) {
    if (!isThrifty(each) || kept.some((earlier) => shadows(seat, earlier, each))) continue;
    // A line that only ranks the next one higher is no use just above it.
    const isPointless = (last: Ranked | undefined) =>
      last?.power === each.power && last.option.refines && asksNoMore(each.option, last.option, outline);
    while (isPointless(kept.at(-1))) kept.pop();
    kept.push(each);
  }
  // What sets up an attack on a spare action comes before the attack, and so do its betters for that action.
  const setUp = kept
    .map(({ power }) => seat.share(power) === 0 && power.target.enemies && !hurts(seat.group, power))
    .lastIndexOf(true);
  const early = kept.filter(
    ({ option, power }, place) => isUrgent(option) || (place <= setUp && seat.share(power) === 0),
  );
  return openingWithDebuffs(seat, [...new Set([...early, ...kept])]);
}

/** A debuff that beats its last Strike of the turn comes before the first, and on the same enemy. */
function openingWithDebuffs(seat: Seat, ranked: Ranked[]): Candidate[] {
  const { routine, mainPool } = seat;
  const options = ranked.map(({ option }) => option);
  const powers = ranked.map(({ power }) => power);
  if (!routine) return options;
  const [first, last] = [powers.indexOf(routine), powers.lastIndexOf(routine)];
  const isAtHand = seat.field.hasMap ? atLeast(seat.distance(seat.reach), battle("distance")) : null;
  const openers = ranked.slice(first, last).filter(({ power }) => isOpener(seat, power));
  const followUps = [...new Set(powers)].flatMap((power) => {
    const fresh = last >= 0 && isOpener(seat, power) && isFleeting(power) ? seat.isFresh(power) : null;
    return fresh ? { ...options[last], target: null, if: all(not(fresh), isAtHand), why: "uses its opening" } : [];
  });
  const openings = openers.map(({ option, power }) => {
    const price = (seat.share(power) + seat.share(routine)) * seat.field.pool(seat.me, mainPool);
    const test = all(atLeast(inPool(mainPool), Math.round(price)), isAtHand, option.if);
    return { ...option, target: null, if: test, why: "sets up its attack" };
  });
  options.splice(Math.max(first, 0), 0, ...followUps, ...openings);
  return options;
}

/** Whether it only hampers an enemy, can be used at will, and leaves time for an attack. */
export function isOpener(seat: Seat, power: PowerPlan): boolean {
  const { group, routine } = seat;
  if (!routine || !power.target.enemies || hurts(group, power) || !isAtWill(group, power)) return false;
  return seat.share(power) > 0 && seat.share(power) + seat.share(routine) <= 1;
}

type Test = NonNullable<Candidate["if"]>;

const clauses = (test: Test | null): Test[] =>
  test === null ? [] : test.op === "and" ? [...clauses(test.left), ...clauses(test.right)] : [test];

const wording = perObject((test: Test) => JSON.stringify(test));

/** A test without its thresholds. */
const outline = perObject((test: Test) => wording(test).replace(/"value":[^,}]+/g, ""));

/** Whether one option asks for nothing that the other does not. */
function asksNoMore(option: Candidate, other: Candidate, textOf: (clause: Test) => string): boolean {
  const asked = clauses(other.if);
  return clauses(option.if).every((clause) => asked.some((each) => each === clause || textOf(each) === textOf(clause)));
}
