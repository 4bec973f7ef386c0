// Bonuses that are already in a creature's numbers, as worn armour is in its AC, and that have a type all the same.
import { binary } from "../../dice/fold.js";
import { beyond } from "../../engine/formulas/beyond.js";
import type { Modifier } from "../../engine/program.js";
import type { TypedBonus } from "../../scenario/schema/rules.js";
import type { Build } from "../build.js";
import type { Catalogue } from "../catalogue.js";
import { ZERO } from "../formula/expr.js";
import { stat } from "../formula/stats.js";
import { fightScope } from "../scope.js";
import { type At, at, entries, field, keyOf, unknown, wordKeys, words } from "../written.js";

const typesOf = (bonus: At<TypedBonus>): string[] => wordKeys(field(bonus, "type"));

const statOf = ({ stats }: Catalogue, { value, path }: At<string>): string =>
  stats.find(value.split(".")) ?? unknown(path, "stat", value, [...stats.labels.values()]);

const partOf = (catalogue: Catalogue, bonus: At<TypedBonus>): string[] =>
  words(field(bonus, "to")).map((word) => statOf(catalogue, word));

const typedStats = (catalogue: Catalogue, type: string) =>
  entries(field(catalogue.rules, "typedStats"))
    .filter((bonus) => typesOf(bonus).includes(type))
    .map((bonus) => ({
      key: statOf(catalogue, at(bonus.name, bonus.path)),
      to: partOf(catalogue, bonus),
      type: typesOf(bonus)[0],
    }));

/** One key for all the spellings of a type. */
export const bonusType = (catalogue: Catalogue, written = "untyped"): string =>
  typedStats(catalogue, keyOf(written))[0]?.type ?? keyOf(written);

/** An armour bonus to the stat `armour` is an armour bonus to AC, where it meets its rivals. */
export const typedAim = (catalogue: Catalogue, key: string, type: string): string[] =>
  typedStats(catalogue, type).find((each) => each.key === key)?.to ?? [key];

/** What a modifier to the stat `key` comes to beside the bonuses of its type that are already in that stat. */
export function besideTyped(build: Build, modifier: Modifier, key: string, type: string): Modifier[] {
  const { catalogue } = build;
  const own = typedStats(catalogue, type).find(({ to }) => to.includes(key));
  const had = own && binary("max", ZERO, stat(fightScope(build), own.key));
  if (had && modifier.kind === "ignore") {
    const source = build.sources.add(`#without ${type}`);
    const untyped = build.modifierTypes.add("untyped");
    return [modifier, { ...modifier, kind: "add", amount: binary("-", ZERO, had), source, type: untyped }];
  }
  if (modifier.kind !== "add" || modifier.bonusStacks) return [modifier];
  const enhancement = field(catalogue.rules, "enhancementBonus");
  const rivalsEnhancement =
    enhancement !== undefined && typesOf(enhancement).includes(type) && partOf(catalogue, enhancement).includes(key);
  return [{ ...modifier, amount: had ? beyond(modifier.amount, had) : modifier.amount, rivalsEnhancement }];
}
