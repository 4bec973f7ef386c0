// Whether a power does its target good or harm, as far as can be told from how its steps are written.
import type { StepPlan } from "../../engine/program.js";
import { perObject } from "../../scenario/memo.js";
import type {
  InlineCondition,
  StepObject,
  WrittenAmount,
  WrittenModifier,
  WrittenPower,
  WrittenStep,
  WrittenZone,
} from "../../scenario/schema/index.js";
import { verbOf } from "../../scenario/schema/step.js";
import { statsMeant } from "../bundle/modifiers.js";
import type { Catalogue } from "../catalogue.js";
import type { GroupBuilder } from "../group-builder.js";
import { MOST_DEPTH } from "../problems.js";
import type { Scope } from "../scope.js";
import { at, keyOf, oneWord, quietly, speaksOf, wordKeys, words } from "../written.js";

/**
 * What a step is to the power's target. `mend` heals or is meant for a friend, `boon` is any other benefit,
 * `cure` ends something bad and `undo` cancels or rerolls. `gain` is for the user, `pay` is a price,
 * `bargain` is a benefit with a drawback, and `aside` goes to somebody else.
 */
type Sign = "mend" | "boon" | "bargain" | "cure" | "undo" | "gain" | "pay" | "aside" | "harm" | "unclear";

/** Above 0 is better or more, below 0 is worse or less, and 0 is mixed or unknown. */
type Way = number;

/** What nobody gives an enemy, even with a drawback, as a rage has. */
const SOUGHT = 2;
/** Such a benefit with its drawback. */
const BARGAIN = 3;
/** What no benefit makes up for. */
const DISABLING = -2;

/** What each kind of step is to the power's target; null where that depends on what it names. */
const SIGNS: Record<StepPlan["do"], Sign | null> = {
  damage: "harm",
  heal: "mend",
  tempHp: "mend",
  lose: "harm",
  cancel: "undo",
  reroll: "undo",
  disrupt: "harm",
  die: "harm",
  stabilise: "mend",
  save: "boon",
  delay: "harm",
  apply: null,
  remove: null,
  gain: "gain",
  spend: "pay",
  push: "harm",
  pull: "unclear",
  slide: "unclear",
  shift: "unclear",
  move: "unclear",
  teleport: "unclear",
  relocate: "unclear",
  use: null,
  zone: "unclear",
  summon: "gain",
};

const BETTER_HIGH =
  /^(attack|damage|checks|initiative|speed|hp|maxhp|healing|concealment|deathsave|dyinglimit|critrange|saves\..*|.*\.score)$/;
const OFFENCE = /^(attack|damage|critrange|str(\.score)?)$/;
/** The stats of a system of which more is not better. */
const NEUTRAL = /^(size|deadat)$|penalty/;
const BETTER_LOW = /^(attacksagainst|savesagainst|damagetaken|misschance)$/;
/** What it is good to be unable to do. */
const SPARED = /^(provoke|die|be-moved|be-reached|be-seen|be-fooled)$/;

const agreed = (ways: Way[]): Way => (ways.length > 0 && ways.every((way) => way === ways[0]) ? ways[0] : 0);

function onBalance(ways: Way[]): Way {
  if (ways.includes(DISABLING)) return DISABLING;
  if (ways.includes(BARGAIN)) return BARGAIN;
  if (!ways.includes(SOUGHT)) return agreed(ways);
  return ways.every((way) => way > 0) ? SOUGHT : BARGAIN;
}

export const listed = <T>(value: T | T[] | undefined): T[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

function wayOfAmount({ params }: Catalogue, amount: WrittenAmount): Way {
  const text = String(amount).replace(/[−–]/g, "-");
  const names = text.match(/\p{L}[\p{L}\p{M}\d_-]*/gu) ?? [];
  if (names.some((name) => /^\s*-/.test(String(params.get(keyOf(name))?.value)))) return 0;
  if (/^[\s(]*(0\s*)?-/.test(text)) return -1;
  return /^[\s(+]*\d+\s*-|[(,*]\s*-/.test(text) ? 0 : 1;
}

function wayOfChange(catalogue: Catalogue, modifier: WrittenModifier): Way {
  const { add, multiply, set, atLeast, advantage, succeed, critical, ignore } = modifier;
  if (add !== undefined) return wayOfAmount(catalogue, add);
  if (multiply !== undefined) {
    const [above, below = 1] = String(multiply).split("/").map(Number);
    return Math.sign(above / below - 1) || 0;
  }
  if (set !== undefined || ignore !== undefined) return Number(set) === 0 ? -1 : 0;
  return (atLeast ?? advantage ?? succeed ?? critical) === undefined ? -1 : 1;
}

function wayOfModifier(catalogue: Catalogue, modifier: WrittenModifier): Way {
  const { to, advantage, disadvantage, succeed, fail, critical } = modifier;
  const named = words(at(to ?? advantage ?? disadvantage ?? succeed ?? fail ?? critical ?? [], []));
  const { stats, pools } = catalogue;
  const isBetterHigh = (key: string) =>
    BETTER_HIGH.test(key) ||
    stats.defenses.includes(key) ||
    stats.abilities.includes(key) ||
    pools.has(key) ||
    (stats.formulas.has(key) && !NEUTRAL.test(key));
  // `saves` may bring in stats that only one system has.
  const keys = named.map((word) => quietly(() => statsMeant(catalogue, word))[0] ?? "");
  const ways = keys.map((key) => (BETTER_LOW.test(key) ? -1 : Number(isBetterHigh(key))));
  const way = agreed(ways) * wayOfChange(catalogue, modifier);
  if (way <= 0 || modifier.atLeast !== undefined) return way;
  const isSought = (key: string) => OFFENCE.test(key) || (stats.defenses.includes(key) && modifier.if === undefined);
  return keys.some(isSought) ? SOUGHT : 1;
}

function wayOfName(catalogue: Catalogue, key: string, seen: Set<unknown>): Way[] {
  const condition = (catalogue.bundle(key) ?? catalogue.bundle(key.replace(/-\d.*/, "")))?.value;
  if (!condition) return [0];
  return seen.has(condition) ? [] : [wayOfCondition(catalogue, condition, seen.add(condition))];
}

function wayOfCondition(catalogue: Catalogue, condition: Omit<InlineCondition, "powers">, seen: Set<unknown>): Way {
  const { modifiers = [], includes = [], resist, immune, reduction, vulnerable, cannot = [] } = condition;
  return onBalance([
    ...Object.values<WrittenModifier>(modifiers).map((modifier) => wayOfModifier(catalogue, modifier)),
    ...wordKeys(at(includes, [])).flatMap((key) => wayOfName(catalogue, key, seen)),
    ...((resist ?? immune ?? reduction) === undefined ? [] : [1]),
    ...(vulnerable === undefined ? [] : [-1]),
    ...wordKeys(at(cannot, [])).map((key) => (SPARED.test(key) ? 1 : key === "act" ? DISABLING : -1)),
  ]);
}

function wayOfLasting(catalogue: Catalogue, conditions: StepObject["apply"], modifiers: WrittenModifier[]): Way {
  const seen = new Set();
  return onBalance([
    ...listed(conditions).flatMap((each) =>
      typeof each === "string"
        ? wordKeys(at(each, [])).flatMap((key) => wayOfName(catalogue, key, seen))
        : wayOfCondition(catalogue, each, seen),
    ),
    ...modifiers.map((modifier) => wayOfModifier(catalogue, modifier)),
  ]);
}

const FRIENDS = /\b(you|self|all(y|ies)|master|companion)\b/i;

/** What has been found of each power that a group's steps use. */
const helps = perObject((_: GroupBuilder) => new Map<WrittenPower, Help | null>());

/** A `use` step is what the power that it uses is. */
function signOfUse(scope: Scope, name: string, depth: number): Sign {
  const { builder } = scope;
  const used = builder?.find(builder.keyFor(name))?.value;
  if (!builder || !used) return "unclear";
  const known = helps(builder);
  // A circle, or a chain past the limit, is refused when its powers are compiled.
  if (!known.has(used) && depth < MOST_DEPTH) known.set(used, null).set(used, helpOf(scope, used, depth));
  const help = known.get(used);
  if (!help || help === "undo") return "unclear";
  if (/^\s*(self|personal|you)\s*$/i.test(String(used.target ?? used.range))) return "gain";
  if (used.target !== undefined) return FRIENDS.test(used.target) && !/enem/i.test(used.target) ? "mend" : "unclear";
  return used.range === undefined || help === "gain" ? help : "mend";
}

export function signOf(scope: Scope, step: WrittenStep, depth = 0): Sign {
  const { catalogue } = scope.build;
  if (typeof step !== "object") return SIGNS[oneWord(step) ?? "damage"] ?? "harm";
  const sign = step.ongoing === undefined ? SIGNS[verbOf(step)] : "harm";
  const isAside = step.target !== undefined && !/^\s*(the\s+)?(target|it)\s*$/i.test(step.target);
  if (sign === "mend" && !step.do) return isAside && !speaksOf(step.target, "target") ? "gain" : "mend";
  if (sign === "gain" || sign === "pay") return sign;
  if (isAside) return "aside";
  if (sign) return sign;
  if (step.use !== undefined) return signOfUse(scope, step.use, depth);
  // What speaks of its creator is borne by another.
  if (speaksOf([step.each, step.modifier, step.apply], "creator"))
    return wayOfLasting(catalogue, step.apply, listed(step.modifier)) < 0 ? "harm" : "unclear";
  if (step.remove !== undefined) return wayOfLasting(catalogue, step.remove, []) < 0 ? "cure" : "unclear";
  const way = wayOfLasting(catalogue, step.apply, listed(step.modifier));
  if (way === BARGAIN) return "bargain";
  return way > 0 ? "boon" : way < 0 ? "harm" : "unclear";
}

export type Help = Extract<Sign, "mend" | "boon" | "cure" | "undo" | "gain">;

/** The kind of help that a power gives; null if it harms, if its target resists it, or if that cannot be told. */
export function helpOf(scope: Scope, power: WrittenPower, depth = 0): Help | null {
  if ((power.attack ?? power.save ?? power.opposed) !== undefined) return null;
  const steps = [power.hit, power.effect].flatMap(listed);
  const signs = new Set(steps.map((step) => signOf(scope, step, depth + 1)));
  if (signs.has("harm")) return null;
  if (signs.has("mend")) return "mend";
  // A benefit beside a step of its user's, such as a shift, is still a benefit.
  if (steps.some((step) => !isOwnMove(step) && signOf(scope, step, depth + 1) === "unclear")) return null;
  if (signs.has("bargain")) return "boon";
  const help = (["boon", "cure", "undo"] as const).find((sign) => signs.has(sign));
  return help ?? (signs.has("gain") && !signs.has("aside") && !signs.has("unclear") ? "gain" : null);
}

/** An enemy is pushed or made to flee; it does not shift or stroll. */
export const isOwnMove = (step: WrittenStep): boolean =>
  typeof step === "object" && (step.shift !== undefined || (step.move !== undefined && step.direction === undefined));

export function isOnlyBenefit(
  scope: Scope,
  { startOfTurn, endOfTurn, onEnter, modifiers, terrain }: WrittenZone,
): boolean {
  const signs = [startOfTurn, endOfTurn, onEnter].flatMap(listed).map((step) => signOf(scope, step));
  if (modifiers)
    signs.push(wayOfLasting(scope.build.catalogue, undefined, Object.values(modifiers)) > 0 ? "boon" : "unclear");
  return terrain === undefined && signs.length > 0 && signs.every(isBenefit);
}

export const isBenefit = (help: Sign | null): boolean => help === "mend" || help === "boon" || help === "cure";
