// A power's worth beside the library's of its level and usage, all in the same hands.
import { median } from "simple-statistics";
import type { Compiled } from "../../compile/compile.js";
import type { Share } from "../../run/batch.js";
import { collecting, didYouMean, refuseAt } from "../../scenario/problem.js";
import { keyIn } from "../../scenario/references.js";
import type { WrittenPower } from "../../scenario/schema/index.js";
import { toData } from "../../scenario/tree.js";
import type { MeasuredPower } from "../../stats/rating.js";
import {
  BEARER,
  classesFor,
  DAMAGING,
  type Hands,
  type Held,
  type PowerPurpose,
  powerDay,
  purposeIn,
} from "./bearer.js";
import { type Danger, over, withInterval } from "./danger.js";
import { measure, measureEach, type Playing } from "./measure.js";
import { least, spread } from "./pick.js";
import type { RatedThing } from "./subject.js";

const DAYS = 120;
const CLOSER = 3;
const MOST_PEERS = 7;
/** With fewer for the same purpose, others join them. */
const FEWEST_PEERS = 3;
const LADDER = { steps: 2, powers: 2 };
/** A power is out of line past these multiples of the least and the most that a peer is worth. Weak ones do less harm. */
const SLACK = { low: 0.5, high: 1.15 };
/** Used less often than this in a fight, it is also tried with its bearers told to use it. */
const SELDOM = 0.25;

export interface PowerSettings {
  /** The class that bears a power. Default: a member of the party that it suits. */
  class?: string;
  /** A power's level. Default: its own. */
  level?: number;
}

interface Candidate extends Held {
  level: number;
  usage: string;
}

/** A spell's slot, or its cost, becomes one use in each fight. */
function candidateOf(name: string, level: number, { usage = "", cost }: WrittenPower, isSpell: boolean): Candidate {
  const written = `${usage}`;
  const isFree = written === "" ? !cost && !(isSpell && level > 0) : /^at.?will/i.test(written);
  const limited = isSpell ? "spell" : /\b(daily|day|long rest)\b/i.test(written) ? "daily" : "encounter";
  const changes = { ...(!isFree && written === "" && { usage: "encounter" }), ...(cost && { cost: null }) };
  return { name, level, usage: isFree ? "at-will" : limited, changes };
}

function groupName({ level, usage }: Candidate, purpose: string, isSpell: boolean): string {
  const kind = isSpell ? (level === 0 ? "cantrip" : "spell") : `${usage} power`;
  return [level > 0 && `level ${level}`, purpose, kind].filter(Boolean).join(" ");
}

/** A class that has it would have the ability that it attacks with as its best. */
function abilitiesFor(
  { attack = "", ability = "" }: WrittenPower,
  scores: Record<string, unknown> = {},
  all: string[],
) {
  const named = all.filter((name) => `${attack} ${ability}`.toLowerCase().split(/\W+/).includes(name));
  const best = `max(${Object.values(scores).join(", ")})`;
  return named.length > 0 ? Object.fromEntries(named.map((name) => [name, best])) : undefined;
}

/** The power as it is written, and the hands that it is tried in. */
function prepare({ stage, key, name, section }: RatedThing, settings: PowerSettings) {
  const { suite } = stage;
  const known = [...suite.classes, ...stage.own("creatures").map(keyIn)];
  if (settings.class !== undefined && !known.includes(keyIn(settings.class)))
    refuseAt("--class", `There is no class "${settings.class}"`, didYouMean(keyIn(settings.class), suite.classes));
  const cast = Object.fromEntries([settings.class ?? suite.parties[0]].flat().map((each) => [each, 1]));
  const { scenario, locate } = stage.load({ sides: { heroes: cast } });
  const power = scenario[section === "spells" ? "spells" : "powers"][key];
  const level = settings.level ?? power.level;
  if (level === undefined)
    refuseAt(
      locate([section, key]),
      `${name} has no level to be compared at`,
      "Give it one, as in level: 3, or add --level",
    );
  const isSpell = scenario.rules.powerLevels === "spell";
  const own = candidateOf(key, level, power, isSpell);
  const [lowest, highest] = [suite.levels[0], suite.levels.at(-1) as number];
  const heroLevel = Math.min(highest, Math.max(lowest, isSpell ? 2 * level - 1 : level));
  const classes = settings.class === undefined ? classesFor(suite.parties[0], power, isSpell) : [keyIn(settings.class)];
  const choices = classes.map((each): Hands => {
    const scores = isSpell ? undefined : scenario.creatures[each]?.abilities;
    return {
      class: each,
      level: heroLevel,
      abilities: scores && abilitiesFor(power, scores, [scenario.rules.abilities].flat()),
    };
  });
  const fits = (hands: Hands) => collecting([], () => purposeIn(stage.program(powerDay(stage, hands, own)), key));
  const hands = choices.find(fits) ?? choices[0];
  const program = stage.program(powerDay(stage, hands, own));
  const purpose =
    purposeIn(program, key) ??
    refuseAt(
      locate([section, key, "for"]),
      `A level ${heroLevel} ${hands.class} does not have ${name}`,
      "Name a class that does with --class",
    );
  return { own, hands, program, purpose, isSpell };
}

/** Each comparison is with one peer over the same combats, so the luck that they share does not blur it. */
function verdictOf(own: Danger, without: Danger, best: Danger, worst: Danger) {
  const against = (peer: Danger, slack: number) => {
    const worth = without.mean / peer.mean - 1;
    // The limit, as a multiple of the party's strength with that peer.
    const limit = (1 + (worth > 0 ? slack * worth : worth)) / (1 + worth);
    return { ...withInterval(over(peer, own)), limit };
  };
  const [top, bottom] = [against(best, SLACK.high), against(worst, SLACK.low)];
  if (top.mean > top.limit && top.low > 1) return { kind: "above", isClear: top.low > top.limit } as const;
  if (bottom.mean < bottom.limit && bottom.high < 1)
    return { kind: "below", isClear: bottom.high < bottom.limit } as const;
  const isWorstNothing = withInterval(over(without, worst)).low <= 1;
  return { kind: "within", isClear: top.high <= top.limit && (bottom.low >= bottom.limit || isWorstNothing) } as const;
}

export async function ratePower(subject: RatedThing, settings: PowerSettings, playing: Playing) {
  const { stage, name } = subject;
  const { own, hands, program, purpose, isSpell } = prepare(subject, settings);
  const combats = playing.combats ?? DAYS;
  const library = [...stage.readyMade("spells"), ...stage.readyMade("powers")].flatMap(([each, node]) => {
    const power = toData(node) as WrittenPower;
    const isFit = power.level !== undefined && power.unmodelled === undefined && each !== keyIn(name);
    const candidate = isFit ? candidateOf(each, power.level as number, power, isSpell) : undefined;
    return candidate?.usage === own.usage ? candidate : [];
  });
  const levels = [...new Set(library.map(({ level }) => level))].sort((a, b) => a - b);
  if (levels.length === 0)
    refuseAt(null, `The library has no ${own.usage} power to compare ${name} with`, "Put it in a fight, and use weigh");

  type Entry = { power: Candidate; program: Compiled };
  const peersAt = (level: number, most: number): { entries: Entry[]; label: string } => {
    const all = library
      .filter((power) => power.level === level)
      .flatMap((power) => {
        const program = collecting([], () => stage.program(powerDay(stage, hands, power)));
        const use = program && purposeIn(program, power.name);
        return program && use ? { power, program, use } : [];
      });
    const harms = (use: PowerPurpose) => DAMAGING.includes(use);
    const circles = [
      { label: purpose, entries: all.filter(({ use }) => use === purpose) },
      { label: harms(purpose) ? "damaging" : "", entries: all.filter(({ use }) => harms(use) === harms(purpose)) },
      { label: "", entries: all },
    ];
    const { label, entries } = circles.find((it) => it.entries.length >= Math.min(most, FEWEST_PEERS)) ?? circles[2];
    return { label, entries: spread(entries, most) };
  };

  const fights = stage.suite.day(hands.level).map((fight) => fight.name);
  const play = async (program: Compiled, power: string, days: number, share: Share) => {
    const measured = await measure(program, days, playing.seed, share);
    const reached = fights.reduce((sum, fight) => sum + measured.at("encounters", fight, "reached").mean, 0);
    const uses = measured.at("sides", "heroes", "creatures", BEARER, "powers", power, "uses").mean / reached;
    return { power, danger: measured.danger, uses, isTold: false };
  };
  const tryOut = async ({ power, program }: Entry, days: number, share: Share) => {
    const chosen = await play(program, power.name, days, share);
    const told = chosen.uses < SELDOM && collecting([], () => stage.program(powerDay(stage, hands, power, true)));
    const forced = told ? await play(told, power.name, days, share) : chosen;
    return forced.danger.mean < chosen.danger.mean ? { ...forced, isTold: true } : chosen;
  };

  const level = least(levels, (each) => Math.abs(each - own.level));
  const group = peersAt(level, MOST_PEERS);
  if (group.entries.length === 0)
    refuseAt("--class", `A ${hands.class} can use none of the library's powers of that level`, "Name another class");
  const trial = async (entries: Entry[], days: number) => {
    const [without, found, ...others] = await measureEach(
      [null, { power: own, program }, ...entries],
      playing,
      (entry, share) =>
        entry ? tryOut(entry, days, share) : play(stage.program(powerDay(stage, hands)), "", days, share),
    );
    playing.signal?.throwIfAborted();
    const worthOf = ({ power, danger, uses }: typeof found): MeasuredPower => {
      const { mean, low, high } = withInterval(over(without.danger, danger));
      return { power, worth: { mean: mean - 1, low: low - 1, high: high - 1 }, uses };
    };
    others.sort((a, b) => a.danger.mean - b.danger.mean);
    const verdict = verdictOf(found.danger, without.danger, others[0].danger, others[others.length - 1].danger);
    return { days, found, worthOf, verdict, peers: others.map(worthOf) };
  };
  const first = await trial(group.entries, combats);
  // A close call is played again, for longer, against the peer that it turns on.
  const isClose = !first.verdict.isClear && playing.combats === undefined;
  const gap = ({ worth }: MeasuredPower) => Math.abs(worth.mean - first.worthOf(first.found).worth.mean);
  const rival = least([first.peers[0], first.peers[first.peers.length - 1]], gap);
  const isRival = ({ power }: Entry) => power.name === rival.power;
  const last = isClose ? await trial(group.entries.filter(isRival), CLOSER * combats) : first;
  const { found } = last;
  const { worth, uses } = last.worthOf(found);
  const peers = first.peers
    .map((peer) => last.peers.find(({ power }) => power === peer.power) ?? peer)
    .sort((a, b) => b.worth.mean - a.worth.mean);
  const band = { low: peers[peers.length - 1].worth.mean, high: peers[0].worth.mean };
  // The rival may have turned out not to be the best or the worst.
  const isInside = worth.mean >= band.low && worth.mean <= band.high;
  const verdict =
    isClose && isInside
      ? { kind: "within" as const, isClear: last.verdict.kind !== "within" || last.verdict.isClear }
      : last.verdict;
  const { worthOf } = first;

  const rungOf = (at: number, powers: MeasuredPower[]) => ({
    level: at,
    worth: median(powers.map((each) => each.worth.mean)),
    powers: powers.map((each) => each.power),
  });
  const ladder = [rungOf(level, peers)];
  const way = { above: 1, within: 0, below: -1 }[verdict.kind];
  const isPassed = () => ladder.some((rung) => way * rung.worth >= way * worth.mean);
  const further = way > 0 ? levels.filter((it) => it > level) : levels.filter((it) => it < level).reverse();
  // Each step is twice as long as the last, to reach far with few.
  for (let step = 0; step < LADDER.steps && !isPassed() && further[2 ** step - 1] !== undefined; step++) {
    const at = further[Math.min(further.length, 2 ** (step + 1) - 1) - 1];
    const tried = await measureEach(peersAt(at, LADDER.powers).entries, playing, (entry, share) =>
      tryOut(entry, combats, share),
    );
    if (tried.length > 0) ladder.push(rungOf(at, tried.map(worthOf)));
  }
  const [near, far] = [ladder.at(-2), ladder.at(-1) as (typeof ladder)[0]];
  const between =
    near && isPassed()
      ? near.level + ((far.level - near.level) * (worth.mean - near.worth)) / (far.worth - near.worth)
      : far.level;
  const playsAs =
    way === 0 ? own.level : further.length > 0 ? least(further, (each) => Math.abs(each - between)) : level;
  const beyond = verdict.kind !== "within" && !isPassed() ? verdict.kind : undefined;

  return {
    fight: powerDay(stage, hands, own, found.isTold),
    notes: [
      ...(level === own.level
        ? []
        : [`The library has none of level ${own.level}, so it is compared with level ${level}.`]),
      ...(found.isTold ? ["The built-in player seldom chose it, so its bearers were told to use it."] : []),
      ...(uses === 0 ? ["It was never used in these fights, so its worth elsewhere is not known."] : []),
    ],
    rating: {
      combats: last.days,
      level: own.level,
      peerGroup: groupName({ ...own, level }, group.label, isSpell),
      bearer: { creature: hands.class, level: hands.level },
      worth,
      uses,
      peers,
      band,
      verdict: { ...verdict, playsAs, ...(beyond && { beyond }) },
      ladder: ladder.sort((a, b) => a.level - b.level),
    },
  };
}
