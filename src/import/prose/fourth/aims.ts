// Whom a 4e power aims at and what it needs, wherever its block says so.
import { type Data, keyOf } from "../../block.js";
import type { Context, Draft } from "../draft.js";
import { addTest, aimOnlyAt, isArea, listAt, mapAt, not } from "../steps.js";
import { circumstanceOf, testOf } from "../tests.js";
import { readTrigger } from "../triggers.js";
import { COUNT, countOf, FLAVOUR, table } from "../words.js";
import { factOf } from "./facts.js";

/** Before the roll there is no event to ask, so the conditions that give combat advantage are tested. */
const HAS_ADVANTAGE = "(target.granting-advantage or self.invisible or target.prone and event.melee)";
const IN_AREA = / (?:with)?in (?:the )?(?:burst|blast|area|arc|range|reach)(?: of effect)?/;
const NUMBER = `(each|all|every|(?:one or |one, two,? or |one, two, three,? or |up to )?${COUNT})`;
const GEAR =
  "(?:[a-z]*(?:sword|axe|bow|spear|hammer|staff|club)|shield|dagger|mace|flail|glaive|halberd|scimitar|rapier|scythe|whip|trident|pike|lance|morningstar)";

type Aim = (draft: Draft, context: Context) => unknown;

const aimAt =
  (target: string): Aim =>
  (draft) =>
    Object.assign(draft.current, { target });

const only = (test: string | undefined): Aim | undefined =>
  test === undefined ? undefined : (draft) => aimOnlyAt(draft, test.replace("event.advantage", HAS_ADVANTAGE));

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
    return !("target" in current && !current.target) && test(draft, context);
  };
}

function near(number: string, far: string, anchor: string): Aim {
  const isEach = /^(?:each|all)/.test(number);
  if (anchor === "you") return aimAt(`${isEach ? "each" : "one"} enemy within ${far || 1}`);
  return aimAt(`${isEach ? "each other" : "another"} enemy within ${far || 1} of target`);
}

/** A block cannot say what lies about, so that is a stat to set. */
const needsMissile: Aim = (draft) => {
  mapAt(draft.trait, "stats").missilesAtHand = 1;
  addTest(draft.current, "requires", "missilesAtHand");
};

const aimOf = table<Aim>([
  ["the triggering (?:enemy|creature)|the (?:same|primary) target|one attack per target", () => () => true],
  ["((?:you or )?one ally|(?:you and )?each ally)", ([whom]) => aimAt(whom)],
  ["(?:one|a) random (?:target|creature|enemy)", () => aimAt("random enemy")],
  [
    "((?:an?|one|another|a second|a different)(?: other)? (?:creature|enemy|target)|each (?:other )?enemy|all enemies) (?:adjacent to|within (\\d+)(?: squares?)? of) (you|the (?:primary |original |first )?target)",
    ([number, far, anchor]) => near(number, far, anchor),
  ],
  [
    "(an?|one|each|all) adjacent (?:enem(?:y|ies)|(?<!each adjacent |all adjacent )(?:creature|target))",
    ([number]) => near(number, "", "you"),
  ],
  ["(?:another|a second|a different) (?:creature|enemy|target)", () => aimAt("another enemy")],
  [
    `(${COUNT}) attacks`,
    ([times]) =>
      ({ current }) =>
        Object.assign(current, { times: countOf(times) }),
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
    .replace(IN_AREA, "");
  const bare = text.replace(/(?<!bloodied) only$/, "");
  const fact = factOf(text);
  const aim = fact ? only(fact) : aimOf(bare);
  return aim !== undefined && aim(draft, context) !== false;
}

export const readLimits = (words: string, draft: Draft, context: Context): boolean =>
  words.split("; ").every((part) => !part || readLimit(part, draft, context));
