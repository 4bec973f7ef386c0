// What a formula can ask about a creature: the words after `self.` or `target.`.

import { binary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Expr, State, Who } from "../../engine/program.js";
import { didYouMean, type KeyPath } from "../../scenario/problem.js";
import type { Build } from "../build.js";
import { mention, mentionMark } from "../bundle/places.js";
import type { Scope } from "../scope.js";
import type { CreatureSheet } from "../sheet.js";
import { at, inRules, namesIn, refuse, statKey } from "../written.js";
import { resourceCounter, resourceSize, usageLimit, usesCounter } from "./counters.js";
import { damageType, tagsOf } from "./events.js";
import { either, leaf } from "./expr.js";
import { duringFight } from "./names.js";
import { ROLL_STATS } from "./stat-names.js";
import { averageHp, stat } from "./stats.js";

export const FACT_NAMES: State[] = [
  "hp",
  "maxHp",
  "tempHp",
  "bloodied",
  "standing",
  "dying",
  "hero",
  "builtInPlayer",
  "concentrating",
  "immuneToCrits",
  "takesOngoing",
  "active",
  "turns",
  "attacks",
  "ally",
  "targeted",
  "threatened",
  "moved",
];

const STATES = new Map(FACT_NAMES.map((state) => [statKey(state), state]));

/** Whether the built-in player chooses for it once no line of its tactics applies. */
export const isLeftToPlayer = ({ scratch }: Build, { creature }: CreatureSheet): boolean =>
  !scratch && (creature.value.tactics?.includes("auto") ?? true);

function state(scope: Scope, which: State, path: KeyPath, type?: number): Expr {
  const { sheet, build } = scope;
  if (sheet && which === "hero") return constant(sheet.creature.value.hero ? 1 : 0);
  if (sheet && which === "builtInPlayer") return constant(+isLeftToPlayer(build, sheet));
  if (sheet && scope.time === "base" && (which === "hp" || which === "maxHp")) return constant(averageHp(build, sheet));
  duringFight(scope, which, path);
  if (!build.setting.map && (which === "threatened" || which === "moved")) return constant(0);
  return leaf({ is: "state", who: scope.bare, state: which, ...(type === undefined ? {} : { type }) });
}

/** A condition, a trait, or a word that some creature or inline condition goes by. */
function borne(scope: Scope, word: string, by: Who | null, path: KeyPath): Expr | undefined {
  const { build, sheet } = scope;
  const shared = build.catalogue.bundle(word);
  if (!shared && !build.catalogue.vocabulary.marks.has(word)) return undefined;
  if (sheet && scope.time === "base" && !build.catalogue.conditions.has(build.catalogue.meaning(word)))
    return constant(sheet.marks.has(word) ? 1 : 0);
  duringFight(scope, word, path);
  const has = (bundle: number) => leaf({ is: "bundle", who: scope.bare, bundle, by });
  if (!shared) return has(mentionMark(build, word));
  const alsoOwn = build.catalogue.ownMarks.has(word);
  return alsoOwn
    ? binary("max", has(mention(build, shared)), has(mentionMark(build, word)))
    : has(mention(build, shared));
}

const HANDS = ["main", "offhand"];

function aboutPowers(scope: Scope, [what, word]: string[], path: KeyPath): Expr | undefined {
  const hand = HANDS.indexOf(statKey(what));
  if (hand < 0 && what !== "has" && what !== "using" && what !== "affected") return undefined;
  const tags = tagsOf(scope.build, at(word, path));
  if (what !== "using" && what !== "affected") {
    if (!scope.sheet)
      refuse(
        path,
        `"${what}" cannot be asked of just any creature`,
        "Use it in the `for` of a power, or of a creature's modifier.",
      );
    return constant((hand < 0 ? scope.sheet.has(word) : scope.sheet.holds(hand, word)) ? 1 : 0);
  }
  duringFight(scope, `${what}.${word}`, path);
  return either(tags.map((tag) => leaf({ is: what, who: scope.bare, tag: scope.build.tags.add(tag) })));
}

/** What is left of a pool or a resource. */
function supply(scope: Scope, word: string, path: KeyPath): Expr | undefined {
  const { build, sheet, bare: who } = scope;
  if (build.catalogue.pools.has(statKey(word))) return leaf({ is: "pool", who, pool: build.pool(statKey(word)) });
  const declared = sheet?.resources.has(word) || build.catalogue.resources.has(word);
  return declared ? leaf({ is: "counter", who, counter: resourceCounter(scope, at(word, path)) }) : undefined;
}

/** What is left of a power's `usage`. */
function usesLeft(scope: Scope, key: string, path: KeyPath): Expr {
  const usage = scope.sheet?.powers.get(key)?.value.usage;
  if (scope.bare !== "self" || usage === undefined || !usageLimit(scope, at(usage, path)))
    refuse(path, `"uses.${key}" names no limited power of its own`, "Ask it of self, and give that power a usage.");
  duringFight(scope, `uses.${key}`, path);
  return leaf({ is: "counter", who: scope.bare, counter: usesCounter(scope.build, key) });
}

/** `scope.bare` is the creature that is asked about. */
export function creatureFact(scope: Scope, parts: string[], by: Who | null, path: KeyPath): Expr | undefined {
  const { build, sheet } = scope;
  const { stats } = build.catalogue;
  const word = parts.length === 2 && parts[0] === "resources" ? parts[1] : parts.join(".");
  if (by !== null) return borne(scope, word, by, path);
  const which = STATES.get(statKey(word));
  if (which) return state(scope, which, path);
  if (parts.length === 2 && STATES.get(statKey(parts[0])) === "takesOngoing")
    return state(scope, "takesOngoing", path, damageType(build, at(parts[1], path)));
  const left = scope.time === "fight" && scope.defining === undefined ? supply(scope, word, path) : undefined;
  if (left) return left;
  if (parts.length === 2 && parts[0] === "uses") return usesLeft(scope, parts[1], path);
  const key = stats.find(parts);
  // Every system has this stat, and a designer may well give its name to a condition.
  const condition = key === "wounded" && !inRules(path) ? borne(scope, word, null, path) : undefined;
  if (condition) return condition;
  if (key !== undefined && !ROLL_STATS.has(key)) {
    if (sheet && !scope.anyone && !stats.isCommon(key) && !sheet.written.has(key))
      refuse(path, `${sheet.name} has no stat "${word}"`, "Give it one under its stats.");
    return stat(scope, key);
  }
  const resource = sheet?.resources.get(word);
  if (resource) return constant(resourceSize(scope, resource).size);
  return parts.length === 2 ? aboutPowers(scope, parts, path) : borne(scope, word, null, path);
}

export function noSuchFact({ build: { catalogue } }: Scope, parts: string[], others: string[], path: KeyPath): never {
  const word = parts.join(".");
  const stats = [...catalogue.stats.labels].filter(([key]) => !ROLL_STATS.has(key)).map(([, label]) => label);
  const known = [
    ...others,
    ...stats,
    ...FACT_NAMES,
    ...namesIn(catalogue.resources, catalogue.conditions, catalogue.traits),
    ...catalogue.vocabulary.marks,
  ];
  const fix = ROLL_STATS.has(statKey(word))
    ? "Only modifiers can name it; for the damage of a blow, write event.damage."
    : didYouMean(word, known);
  refuse(path, `Unknown name "${word}"`, fix);
}
