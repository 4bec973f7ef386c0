// Damage reduction, and what gets past it.
import type { Bundle } from "../../engine/program.js";
import type { Defences, WrittenAmount } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import type { Catalogue } from "../catalogue.js";
import { tagIndexes } from "../formula/events.js";
import { bindNumber } from "../formula/formulas.js";
import { readReduction } from "../formula/phrases.js";
import type { Scope } from "../scope.js";
import type { CreatureSheet } from "../sheet.js";
import { type At, at, field, inRules, items, keyOf, wordKeys, words } from "../written.js";
import { bundleAmount, type Owner } from "./modifiers.js";

export const MOST_ENHANCEMENT = 100;

export const MATERIALS = ["silver", "adamantine", "cold-iron"];

/** What stat blocks print as getting past a defence. These are no slips, even where no power has them. */
const USUAL_BYPASSES = ["magic", "magical", ...MATERIALS, "good", "evil", "lawful", "chaotic", "epic"];

const PRINTED = new Map([
  ["silvered", "silver"],
  ["spells", "spell"],
  ["attacks", "attack"],
  ["weapons", "weapon"],
]);

/** The keyword that a stat block's word stands for, unless some power has that very word. */
export function usualWord({ vocabulary }: Catalogue, word: string): string {
  const key = keyOf(word);
  return vocabulary.tags.has(key) ? key : (PRINTED.get(key) ?? key);
}

/** The tags that a defence means by a word. Systems differ on `magic` and `magical`, so each means both. */
export function bypass(build: Build, { value, path }: At<string>): number[] {
  const key = usualWord(build.catalogue, value);
  if (!USUAL_BYPASSES.includes(key)) return tagIndexes(build, at(key, path), USUAL_BYPASSES);
  return (key === "magic" || key === "magical" ? ["magic", "magical"] : [key]).map((tag) => build.tags.add(tag));
}

/** Tags that only reductions and their bearers' powers have, so that no test takes a werewolf's bite for silver. */
const likeTag = (kind: string | number): string => `reduction:${kind}`;

/** A skeleton's 5/bludgeoning names no power of a weapon, and is like nothing. */
const kindsIn = ({ damageTypes }: Catalogue, unless: string[]): string[] =>
  unless.map(keyOf).filter((word) => !damageTypes.has(word));

/** The tags with which a creature's powers get past reductions that are no stronger than its own. */
export function piercingTags({ catalogue }: Build, sheet: CreatureSheet): string[] {
  if (!catalogue.rules.value.reductionPiercesItsLike) return [];
  const owners: At<Defences>[] = [sheet.creature, ...sheet.traits];
  const written = owners.flatMap((owner) => items(field(owner, "reduction")));
  return catalogue.problems
    .each(written, (item) => readReduction(catalogue, item))
    .flatMap(({ unless, enhancement }) => [
      ...kindsIn(catalogue, unless),
      ...Array.from({ length: Math.min(enhancement, MOST_ENHANCEMENT) }, (_, below) => below + 1),
    ])
    .map(likeTag);
}

export function reductions(scope: Scope, written: At<WrittenAmount>, owner: Owner): Bundle["reduction"] {
  const { build } = scope;
  const { catalogue } = build;
  const outranked = wordKeys(field(catalogue.rules, "enhancementBeats"));
  const exempt = words(field(catalogue.rules, "ignoresReduction"));
  // The system's own reductions, as that of the incorporeal, are not the power that a stat block lists.
  const hasLike = catalogue.rules.value.reductionPiercesItsLike && !inRules(written.path);
  return readReduction(catalogue, written).map(({ amount, unless, enhancement: needed }) => {
    const enhancement = unless.some((word) => outranked.includes(keyOf(word))) ? 1 : needed;
    const like = hasLike ? [...kindsIn(catalogue, unless), ...(enhancement > 0 ? [enhancement] : [])] : [];
    return {
      amount: bundleAmount(scope, owner, false, (inner) => bindNumber(inner, amount, written.path)),
      unless: [
        ...[...unless.map((word) => at(word, written.path)), ...exempt].flatMap((word) => bypass(build, word)),
        ...like.map((kind) => build.tags.add(likeTag(kind))),
      ],
      enhancement,
    };
  });
}
