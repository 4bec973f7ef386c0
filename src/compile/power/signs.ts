// Whether a power does its target good or harm, as far as can be told from how its steps are written.
import type { Amount, InlineCondition, Modifier, Power, Step, StepObject, Zone } from "../../scenario/schema/index.js";
import { statsMeant } from "../bundle/modifiers.js";
import type { Catalogue } from "../catalogue.js";
import { at, keyOf, quietly, wordKeys, words } from "../written.js";
import { ROLLS } from "./profile.js";

/**
 * What a step is to the power's target. `mend` heals, `boon` is any other benefit, `cure` ends something bad and
 * `undo` cancels or rerolls. `gain` is for the user, `pay` is a price, and `aside` goes to somebody else.
 */
type Sign = "mend" | "boon" | "cure" | "undo" | "gain" | "pay" | "aside" | "harm" | "unclear";

/** 1 is better or more, -1 is worse or less, and 0 is mixed or unknown. */
type Way = number;

const WORDS = new Map<string, Sign>([
  ["stabilise", "mend"],
  ["stabilize", "mend"],
  ["save", "boon"],
  ["cancel", "undo"],
  ["reroll", "undo"],
]);

const BETTER_HIGH =
  /^(attack|damage|checks|initiative|speed|hp|maxhp|healing|concealment|deathsave|saves\..*|.*\.score)$/;
const BETTER_LOW = /^(attacksagainst|damagetaken|misschance)$/;
/** What it is good to be unable to do. */
const SPARED = /^(provoke|die|be-moved)$/;

const agreed = (ways: Way[]): Way => (ways.length > 0 && ways.every((way) => way === ways[0]) ? ways[0] : 0);

const listed = <T>(value: T | T[] | undefined): T[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

function wayOfAmount({ params }: Catalogue, amount: Amount): Way {
  const text = String(amount).replace(/[−–]/g, "-");
  const names = text.match(/\p{L}[\p{L}\d_-]*/gu) ?? [];
  if (names.some((name) => /^\s*-/.test(String(params.get(keyOf(name))?.value)))) return 0;
  if (/^[\s(]*(0\s*)?-/.test(text)) return -1;
  return /^[\s(+]*\d+\s*-|[(,*]\s*-/.test(text) ? 0 : 1;
}

function wayOfChange(catalogue: Catalogue, modifier: Modifier): Way {
  const { add, multiply, set, atLeast, advantage, succeed, critical, ignore } = modifier;
  if (add !== undefined) return wayOfAmount(catalogue, add);
  if (multiply !== undefined) {
    const [above, below = 1] = String(multiply).split("/").map(Number);
    return Math.sign(above / below - 1) || 0;
  }
  if (set !== undefined || ignore !== undefined) return Number(set) === 0 ? -1 : 0;
  return (atLeast ?? advantage ?? succeed ?? critical) === undefined ? -1 : 1;
}

function wayOfModifier(catalogue: Catalogue, modifier: Modifier): Way {
  const { to, advantage, disadvantage, succeed, fail, critical } = modifier;
  const named = words(at(to ?? advantage ?? disadvantage ?? succeed ?? fail ?? critical ?? [], []));
  const isBetterHigh = (key: string) =>
    BETTER_HIGH.test(key) || catalogue.stats.defenses.includes(key) || catalogue.pools.has(key);
  const ways = named.map((word) => {
    // `saves` may bring in stats that only one system has.
    const [key = ""] = quietly(() => statsMeant(catalogue, word));
    return BETTER_LOW.test(key) ? -1 : Number(isBetterHigh(key));
  });
  return agreed(ways) * wayOfChange(catalogue, modifier);
}

function wayOfName(catalogue: Catalogue, key: string, seen: Set<unknown>): Way[] {
  const condition = (catalogue.bundle(key) ?? catalogue.bundle(key.replace(/-\d.*/, "")))?.value;
  if (!condition) return [0];
  return seen.has(condition) ? [] : [wayOfCondition(catalogue, condition, seen.add(condition))];
}

function wayOfCondition(catalogue: Catalogue, condition: Omit<InlineCondition, "powers">, seen: Set<unknown>): Way {
  const { modifiers = [], includes = [], resist, immune, reduction, vulnerable, cannot = [] } = condition;
  return agreed([
    ...Object.values<Modifier>(modifiers).map((modifier) => wayOfModifier(catalogue, modifier)),
    ...wordKeys(at(includes, [])).flatMap((key) => wayOfName(catalogue, key, seen)),
    ...((resist ?? immune ?? reduction) === undefined ? [] : [1]),
    ...(vulnerable === undefined ? [] : [-1]),
    ...wordKeys(at(cannot, [])).map((key) => (SPARED.test(key) ? 1 : -1)),
  ]);
}

function wayOfLasting(catalogue: Catalogue, conditions: StepObject["apply"], modifiers: Modifier[]): Way {
  const seen = new Set();
  return agreed([
    ...listed(conditions).flatMap((each) =>
      typeof each === "string"
        ? wordKeys(at(each, [])).flatMap((key) => wayOfName(catalogue, key, seen))
        : wayOfCondition(catalogue, each, seen),
    ),
    ...modifiers.map((modifier) => wayOfModifier(catalogue, modifier)),
  ]);
}

function signOf(catalogue: Catalogue, step: Step): Sign {
  if (typeof step !== "object") return WORDS.get(keyOf(String(step))) ?? "harm";
  const isAside = step.target !== undefined && !/^\s*(the\s+)?(target|it)\s*$/i.test(step.target);
  if ((step.heal ?? step.tempHp) !== undefined)
    return isAside && !/\btarget\b/i.test(`${step.target}`) ? "gain" : "mend";
  if ((step.gain ?? step.summon) !== undefined) return "gain";
  if (step.spend !== undefined) return "pay";
  if (isAside) return "aside";
  if (step.do) return signOf(catalogue, step.do);
  if ((step.damage ?? step.ongoing ?? step.lose ?? step.push) !== undefined) return "harm";
  if (step.remove !== undefined) return wayOfLasting(catalogue, step.remove, []) < 0 ? "cure" : "unclear";
  const way = wayOfLasting(catalogue, step.apply, listed(step.modifier));
  return way > 0 ? "boon" : way < 0 ? "harm" : "unclear";
}

export type Help = Extract<Sign, "mend" | "boon" | "cure" | "undo" | "gain">;

/** The kind of help that a power without a roll gives; null if it harms, or if that cannot be told. */
export function helpOf(catalogue: Catalogue, power: Power): Help | null {
  if (ROLLS.some((roll) => power[roll] !== undefined)) return null;
  const signs = new Set(listed(power.effect).map((step) => signOf(catalogue, step)));
  if (signs.has("harm")) return null;
  if (signs.has("mend")) return "mend";
  if (signs.has("unclear")) return null;
  const help = (["boon", "cure", "undo"] as const).find((sign) => signs.has(sign));
  return help ?? (signs.has("gain") && !signs.has("aside") ? "gain" : null);
}

export const isOnlyBenefit = (
  catalogue: Catalogue,
  { startOfTurn, endOfTurn, onEnter, modifiers, terrain }: Zone,
): boolean => {
  const signs = [startOfTurn, endOfTurn, onEnter].flatMap(listed).map((step) => signOf(catalogue, step));
  if (modifiers) signs.push(wayOfLasting(catalogue, undefined, Object.values(modifiers)) > 0 ? "boon" : "unclear");
  return terrain === undefined && signs.length > 0 && signs.every(isBenefit);
};

export const isBenefit = (help: Sign | null): boolean => help === "mend" || help === "boon" || help === "cure";
