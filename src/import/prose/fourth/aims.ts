// Whom a 4e power aims at and what it needs, wherever its block says so.
import { type Data, keyOf } from "../../block.js";
import type { Context, Draft } from "../draft.js";
import { addTest, aimOnlyAt, allOf, isArea, isBenefit, listAt, mapAt, not, OUTCOMES, stepsIn } from "../steps.js";
import { circumstanceOf, KINDS, testOf } from "../tests.js";
import { readTrigger } from "../triggers.js";
import { COUNT, countOf, FLAVOUR, table } from "../words.js";
import { factOf } from "./facts.js";
import { gearOf } from "./gear.js";
import { farthest } from "./ranges.js";

/** Before the roll there is no event to ask, so what gives combat advantage is tested. */
const FLANKS = "map and count(each able ally within 1 of target) > 0";
const IN_MELEE = ` or target.prone or ${FLANKS}`;
const HAS_ADVANTAGE = `(target.granting-advantage or self.invisible${IN_MELEE})`;
const isMelee = ({ range }: Data): boolean => /^melee/.test(String(range ?? "melee"));
const UNHURT = "target.hp >= target.maxHp";
const EVERYONE = "(?:you|the target|(?:any of )?(?:the target's|its|your) allies)";
const PARTIES = `${EVERYONE}(?:(?:,? (?:and|or|nor) |, )${EVERYONE})*`;
const SO_FAR = "(?:previously |yet )?(?:(?:in|during) )?(?:this|the) encounter";
const IN_AREA = / (?:with)?in (?:the )?(?:burst|blast|area|arc|range|reach)(?: of effect)?/;
const NUMBER = `(each|all|every|(?:one (?:or|to) |one, two,? or |one, two, three,? or |up to )?${COUNT})`;
const GEAR =
  "(?:[a-z]*(?:sword|axe|bow|spear|hammer|staff|club)|shield|dagger|mace|flail|glaive|halberd|scimitar|rapier|scythe|whip|trident|pike|lance|morningstar)";

type Aim = (draft: Draft, context: Context) => unknown;

const aimAt =
  (target: string): Aim =>
  (draft) =>
    Object.assign(draft.current, { target });

function beforeRoll(test: string, power: Data): string {
  const advantage = isMelee(power) ? HAS_ADVANTAGE : HAS_ADVANTAGE.replace(IN_MELEE, "");
  return test.replaceAll("event.advantage", advantage).replaceAll("event.flanking", `(${FLANKS})`);
}

const only = (test: string | undefined): Aim | undefined =>
  test === undefined ? undefined : (draft) => aimOnlyAt(draft, beforeRoll(test, draft.current));

const both = (one: Aim | undefined, other: Aim | undefined): Aim | undefined =>
  one && other && ((draft, context) => one(draft, context) !== false && other(draft, context));

/** Nothing records who was hurt in this fight, so it is asked of hit points, and for a whole side of the round. */
const untouched = (parties: string): Aim | undefined =>
  only(
    allOf([
      /^you\b|, you\b/.test(parties) && "self.hp >= self.maxHp",
      parties.includes("target") && UNHURT,
      parties.includes("allies") && "round <= 1",
    ]),
  );

/** `up to two Medium or smaller creatures`, `living enemies`, `a prone target`. */
function someOf(number: string, whom: string): Aim | undefined {
  const test = only(testOf(whom));
  const noun = /\b(?:creature|target|enem)(s|ies)?/.exec(whom);
  if (!test || !noun) return undefined;
  const most = number ? countOf(number.split(" ").at(-1) ?? "") : 1;
  const isEach = /^(?:each|all|every)$/.test(number) || (!number && noun[1] !== undefined);
  return (draft, context) => {
    const { current } = draft;
    // Beside a melee or ranged attack, a bare plural only says which kinds it can aim at.
    if (isEach && (number || isArea(current)))
      current.target = whom.includes("enem") ? "each enemy" : isArea(current) ? "each creature" : undefined;
    else if (most > 1) current.target = `up to ${most} enemies`;
    else if (isArea(current)) current.target = "one enemy";
    // Without a map, a bare "each enemy" would be all of them.
    if (current.target === "each enemy" && /^melee/.test(String(current.range)))
      current.target = `each enemy within ${current.range === "melee weapon" ? "(1 + main.reach)" : farthest(current)}`;
    return !("target" in current && !current.target) && test(draft, context);
  };
}

function near(number: string, far: string, anchor: string): Aim {
  const isEach = /^(?:each|all)/.test(number);
  if (isEach && number.includes("creature"))
    return aimAt(`each other creature within ${far || 1}${anchor === "you" ? "" : " of target"}`);
  const around = `${isEach ? "each" : /another|second|different|other/.test(number) ? "another" : "one"} enemy within ${far || 1}`;
  if (anchor === "you")
    return (draft, context) => {
      if (around.startsWith("one")) pickAfresh(draft, around);
      return aimAt(around)(draft, context);
    };
  return aimAt(`${isEach ? "each other" : "another"} enemy within ${far || 1} of target`);
}

function alliesOf(you: string, most: number | undefined): string {
  if (most === undefined) return `${you}each ally`;
  const all = you.includes("and") ? most + 1 : most;
  return `${you && "you or "}${all > 1 ? `up to ${all} allies` : "one ally"}`;
}

const triggeringAlly: Aim = ({ current }) => {
  const trigger = String(current.trigger);
  current.target = /^an ally (?:hits|misses|attacks)/.test(trigger) ? "attacker" : "event.target";
  return trigger.startsWith("an ally");
};

/** The step that leads to this attack picks its target afresh, as the first may have dropped. */
function pickAfresh({ power, powers, current, notes }: Draft, target: string): boolean {
  const steps = OUTCOMES.flatMap((outcome) => stepsIn(notes.striker ?? power, outcome));
  const step = steps.find(({ use }) => powers[String(use)] === current);
  return step !== undefined && Boolean(Object.assign(step, { target }));
}

const anyone: Aim = (draft) => {
  const first = draft.notes.striker ?? draft.power;
  const isKnown = /^melee|\d/.test(String(first.range));
  return pickAfresh(draft, isKnown ? `one enemy within ${farthest(first)}` : "one enemy");
};

/** A block cannot say what lies about, so that is a stat to set. */
const needsMissile: Aim = (draft) => {
  mapAt(draft.trait, "stats").missilesAtHand = 1;
  addTest(draft.current, "requires", "missilesAtHand");
};

const aimOf: (words: string) => Aim | undefined = table<Aim>([
  // An area would otherwise catch everyone.
  [
    "the triggering (?:enemy|creature)",
    () =>
      ({ current }) =>
        !isArea(current) || Object.assign(current, { target: "one enemy" }),
  ],
  ["the (?:same|primary) target|one attack per target", () => () => true],
  ["the triggering ally", () => triggeringAlly],
  [
    `(?:neither )?(${PARTIES}) (?:ha(?:ve|s) not|ha(?:ve|s)n't|must not have|can't have) (?:been damaged|taken (?:any )?damage) ${SO_FAR}|(?:this power can't be used|you can't use this power) if (${PARTIES}) ha(?:ve|s) (?:been damaged|taken (?:any )?damage) ${SO_FAR}`,
    (parties) => untouched(parties.join("")),
  ],
  [
    `(.+?) (?:that |whom |who )?you (?:have not|haven't) (?:yet )?(?:damaged|attacked|hit) ${SO_FAR}`,
    ([whom]) => both(aimOf(whom), only(`${UNHURT} or self.turns <= 1 and self.attacks = 0`)),
  ],
  [
    "(.+?) (?:that (?:is|are) )?not (?:adjacent to|within (\\d+)(?: squares?)? of) you",
    ([whom, far]) => both(aimOf(whom), only(`not map or distance > ${far || 1}`)),
  ],
  ["the same or a different (?:target|creature)|the same target or a different one", () => anyone],
  [
    `(you (?:or|and) )?(?:(each|all)|(?:up to |one or )?(${COUNT})) all(?:y|ies)(?: you can see| (?:that|who) can (?:see|hear|see or hear) you)?`,
    ([you, each, count]) => aimAt(alliesOf(you, each ? undefined : countOf(count))),
  ],
  [
    "(.+) (and|or) (?:you|yourself)|yourself (and|or) (.+)",
    ([first, joint, other, last]) => aimOf(`you ${joint + other} ${first + last}`),
  ],
  [
    `(${NUMBER}) (?:([a-z ]+) (all(?:y|ies))|(all(?:y|ies)) (?:(?:that|who) (?:is|are)|suffering from(?: any of the following conditions:)?) (.+))`,
    ([number, _, before, noun, otherNoun, after]) =>
      // Only healing looks for an ally who is down.
      /unconscious|helpless|dying/.test(before + after)
        ? undefined
        : both(aimOf(`${number} ${noun + otherNoun}`), only(testOf(before + after))),
  ],
  ["(?:the )?nearest (enemy|ally)", ([whom]) => aimAt(`nearest ${whom}`)],
  ["any(?: number of)?(?: enemies| creatures)?(?: of your choice)?", () => aimAt("each enemy")],
  ["you|yourself", () => aimAt("self")],
  [
    "(?:with (?:your|the) )?(main|off)[ -](?:hand(?: weapon)?|weapon)",
    ([hand]) =>
      ({ current }, { block }) =>
        block.name === "you" && Object.assign(current, { weapon: hand === "off" ? "off-hand" : "main" }),
  ],
  [`(?:all|each) (${KINDS})`, ([kinds]) => someOf("each", `${kinds} creature`)],
  [
    "(?:one |an? )?(?:object or )?(?:unoccupied )?(?:square|space)|one object",
    () => (draft) => Object.assign(draft.notes, { aimsAtPlace: true }),
  ],
  [
    "one (?:creature|enemy|target) (up to )?(?:1|one) square (?:beyond|out of) (?:your )?reach",
    ([orLess]) =>
      ({ current }) => {
        addTest(current, "requires", orLess ? "" : "not map or distance > 1");
        return current.range === "melee weapon" && Object.assign(current, { range: "melee 2" });
      },
  ],
  [
    `(?:up to |one or )?(?!one|an? )(${COUNT}) (?:other )?(?:creatures|enemies) (?:adjacent to|within (\\d+)(?: squares?)? of) (you|the (?:primary |original |first )?target)`,
    ([count, far, anchor]) =>
      aimAt(
        `up to ${countOf(count)} ${anchor === "you" ? `enemies within ${far || 1}` : `other enemies within ${far || 1} of target`}`,
      ),
  ],
  ["minimum(?: range)? (\\d+)(?: squares)?", ([least]) => only(`not map or distance >= ${least}`)],
  ["(?:one|a) random (?:target|creature|enemy)", () => aimAt("random enemy")],
  [
    "((?:an?|one|another|a second|a different)(?: other)? (?:creature|enemy|target)|each (?:other )?(?:enemy|creature)|all enemies) (?:adjacent to|within (\\d+)(?: squares?)? of) (you|the (?:primary |original |first )?target)",
    ([number, far, anchor]) => near(number, far, anchor),
  ],
  [
    "(an?|one|each|all) adjacent (?:enem(?:y|ies)|(?<!each adjacent |all adjacent )(?:creature|target))",
    ([number]) => near(number, "", "you"),
  ],
  ["(?:another|a second|a different) (?:creature|enemy|target)", () => aimAt("another enemy")],
  [
    `(${COUNT}) attacks?( per target)?`,
    ([times, isForEach]) =>
      ({ current }) => {
        // Attacks that may be shared among several targets go to one until it drops.
        if (!isForEach && /^up to \d enemies$/.test(String(current.target))) delete current.target;
        if (countOf(times) > 1) current.times = countOf(times);
      },
  ],
  [`there must be a suitable ${FLAVOUR}`, () => needsMissile],
  // A monster has its own gear.
  [
    `requires (?:an? )?(${GEAR})`,
    () =>
      (_, { block }) =>
        block.name !== "you",
  ],
  [
    "requires ([a-z -]+)",
    ([name]) =>
      /advantage/.test(name)
        ? undefined
        : (_, { block }) => block.entries.some((entry) => keyOf(entry.name) === keyOf(name) && / vs/.test(entry.text)),
  ],
  ["requires combat advantage(?: against the target)?", () => only("event.advantage")],
  ["(?:usable )?(?:only )?(?:while|when) bloodied(?: only)?|bloodied only", () => only("self.bloodied")],
  ["(?:usable )?(?:only )?while (.+)|only if (.+)", (words) => only(circumstanceOf(words.join("")))],
  [
    "(?:(you|(?:the )?target) )?must (be|have|grant) (.+)",
    ([who, verb, words]) =>
      only(
        circumstanceOf(
          `${who.includes("target") ? "the target" : "you"} ${{ be: "is", have: "has" }[verb] ?? verb} ${words}`,
        ),
      ),
  ],
  [
    "(.+) (?:are|is) (?:immune|unaffected)(?: to this (?:attack|power|effect))?",
    ([whom]) => {
      const test = testOf(whom);
      return only(test ? not(test) : undefined);
    },
  ],
  [
    "(?:automatically hits|automatic hit against) (.+)",
    ([whom]) => {
      const test = testOf(whom);
      return test ? ({ current }) => listAt(current, "modifiers").push({ succeed: "attack", if: test }) : undefined;
    },
  ],
  [
    "can't target (?:creatures|enemies|a creature) within (\\d+)(?: squares?)?",
    ([least]) =>
      ({ current }) => {
        addTest(current, "requires", `not map or distance > ${least}`);
        return /^ranged/.test(String(current.range));
      },
  ],
  [`(?:${NUMBER} )?(.+)`, ([number, whom]) => someOf(number, whom)],
]);

export const awaitsTrigger = (power: Data): boolean =>
  !power.trigger && /^(?:immediate|opportunity|free|none)$/.test(String(power.action));

function readLimit(words: string, draft: Draft, context: Context): boolean {
  const { current } = draft;
  // "When bloodied" is an event if the power needs one.
  if (awaitsTrigger(current) && readTrigger(words, current)) return true;
  const text = words
    .replace(/^(?:targets?(?! must)|affects|you attacks?|against|only(?! while| if| when)) /, "")
    .replace(IN_AREA, "")
    .replace(/(?<=creature) or object$/, "");
  const bare = text.replace(/(?<!bloodied) only$/, "");
  const gear = context.block.name === "you" ? gearOf(text) : undefined;
  if (gear) return Boolean(Object.assign(current, { for: allOf([current.for, gear]) }));
  const fact = factOf(text);
  const aim = fact ? only(fact) : aimOf(bare);
  return aim !== undefined && aim(draft, context) !== false;
}

/** Whom a power is for, where only its steps can tell. `false` if they do not fit its target. */
export function settleAim({ power, notes }: Draft, { block }: Context): boolean {
  // A monster's heading may ask for combat advantage before its range is known.
  if (power.requires && !isMelee(power)) power.requires = String(power.requires).replaceAll(IN_MELEE, "");
  const own = OUTCOMES.flatMap((outcome) => stepsIn(power, outcome)).filter(({ target, zone }) => !target && !zone);
  if (notes.aimsAtPlace) return !power.attack && own.length === 0;
  if (block.name !== "you" || power.attack || power.trigger || power.range === "personal") return true;
  // "One creature" is a friend where the power only helps it.
  const namesSide = /\b(?:enem|all(?:y|ies)|you\b(?! can))/i.test(
    /^Targets?: .*/m.exec(block.entries[0].text)?.[0] ?? "enemy",
  );
  if (namesSide || own.length === 0 || !own.every(isBenefit) || power.target === "each creature") return true;
  const most = Number(/\d+/.exec(String(power.target))?.[0] ?? 1);
  power.target = alliesOf("you or ", most);
  return true;
}

export const readLimits = (words: string, draft: Draft, context: Context): boolean =>
  words.split("; ").every((part) => !part || readLimit(part, draft, context));
