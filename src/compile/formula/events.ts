// What a formula can ask about the event in progress: the word after `event.`.
import { binary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { EventFact, Expr } from "../../engine/program.js";
import { didYouMean, type KeyPath } from "../../scenario/problem.js";
import type { Build } from "../build.js";
import type { Scope } from "../scope.js";
import { type At, at, inRules, keyOf, refuse, statKey, unknown } from "../written.js";
import { either, leaf, ZERO } from "./expr.js";
import { duringFight } from "./names.js";

const FACTS: EventFact[] = [
  "critical",
  "advantage",
  "disadvantage",
  "natural",
  "margin",
  "dc",
  "damage",
  "hit",
  "missed",
  "saved",
  "half",
  "ongoing",
  "adjacent",
];

const MAP_FACTS: EventFact[] = ["flanking", "opportunity", "cover", "screened", "increments"];

/** What `event.` can say of a power as a number. */
const NUMBERS = ["slot", "level", "threat"];
const LARGEST_NUMBER = 10;

export const numberTag = (word: string, value: number): string => `${word}:${value}`;

const HYPHENATED = new Map(["at-will", "for-half"].map((tag) => [statKey(tag), tag]));

const RANGES = new Set(["melee", "ranged", "area", "close"]);

export const powerTag = (key: string): string => `power:${key}`;

/** The tag of a power that can bring on a condition. */
export const conditionTag = (key: string): string => `applies:${key}`;

/** The tag of a power that lists a damage type among its keywords, rather than only dealing it. */
export const effectTag = (key: string): string => `${key} effects`;

/** The tags that a word stands for: it may be both a keyword and the name of a power. */
export function tagsOf({ catalogue }: Build, { value, path }: At<string>, others: string[] = []): string[] {
  const word = HYPHENATED.get(statKey(value)) ?? keyOf(value);
  // A rule system's own words mean its own things, which also spares most scenarios the search.
  const listed = inRules(path) && (catalogue.keywords.has(word) || catalogue.actions.has(word) || word === "attack");
  if (RANGES.has(word) || (listed && !catalogue.builtIns.has(word))) return [word];
  const { tags, powers } = catalogue.vocabulary;
  const found = [...(tags.has(word) ? [word] : []), ...(powers.has(word) ? [powerTag(word)] : [])];
  if (found.length > 0) return found;
  const ability = catalogue.stats.ability(word);
  if (ability && tags.has(ability)) return [ability];
  const fix = `${didYouMean(value, [...others, ...tags, ...powers])} A new keyword must be on some power, or among the keywords of the rules.`;
  return refuse(path, `Nothing in this scenario is called "${value}"`, fix);
}

export const tagIndexes = (build: Build, word: At<string>, others?: string[]): number[] =>
  tagsOf(build, word, others).map((tag) => build.tags.add(tag));

export function damageType({ catalogue, damageTypes }: Build, { value, path }: At<string>): number {
  const key = catalogue.meaning(keyOf(value));
  if (catalogue.damageTypes.has(key)) return damageTypes.add(key);
  const loss = catalogue.conditions.get(`${catalogue.stats.ability(key)}-damage`);
  if (loss) refuse(path, `Damage to "${value}" is a condition`, `Write, say, {apply: ${loss.name}, value: 1d4}.`);
  return unknown(path, "damage type", value, catalogue.damageTypes);
}

const FACT_BY_KEY = new Map([...FACTS, ...MAP_FACTS].map((fact) => [statKey(fact), fact]));
const FACT_WORDS = [...FACT_BY_KEY.values(), "longRange", ...NUMBERS];

/** A tag for each value makes it a constant wherever the power is known. */
function numberOf(scope: Scope, word: string, path: KeyPath): Expr {
  const terms = Array.from({ length: LARGEST_NUMBER }, (_, i) => {
    const tag = numberTag(word, i + 1);
    if (scope.time === "base" && scope.power) return constant(scope.power.tags.has(tag) ? i + 1 : 0);
    duringFight(scope, `event.${word}`, path);
    return binary("*", constant(i + 1), leaf({ is: "tag", tag: scope.build.tags.add(tag) }));
  });
  return terms.reduce((sum, term) => binary("+", sum, term));
}

export function eventFact(scope: Scope, word: string, path: KeyPath): Expr {
  // Before the fight no die has been rolled, so this is the keyword of natural weapons.
  if (word === "natural" && scope.time !== "fight" && scope.power) return constant(+scope.power.tags.has(word));
  const { build, power } = scope;
  if (statKey(word) === "longrange") return binary("<", ZERO, eventFact(scope, "increments", path));
  if (NUMBERS.includes(word)) return numberOf(scope, word, path);
  const what = FACT_BY_KEY.get(statKey(word));
  if (what) {
    duringFight(scope, `event.${word}`, path);
    const isPossible = what === "cover" ? build.setting.walls : build.setting.map || !MAP_FACTS.includes(what);
    return isPossible ? leaf({ is: "event", what }) : ZERO;
  }
  const { conditions, vocabulary } = build.catalogue;
  const isCondition =
    !inRules(path) && conditions.has(word) && !vocabulary.tags.has(word) && !vocabulary.powers.has(word);
  const tags = isCondition ? [conditionTag(word)] : tagsOf(build, at(word, path), FACT_WORDS);
  if (scope.time === "base" && power) return constant(tags.some((tag) => power.tags.has(tag)) ? 1 : 0);
  duringFight(scope, `event.${word}`, path);
  const tests = tags.map((tag) => leaf({ is: "tag", tag: build.tags.add(tag) }));
  if (build.catalogue.damageTypes.has(word))
    tests.push(leaf({ is: "damageType", type: damageType(build, at(word, path)) }));
  return either(tests);
}
