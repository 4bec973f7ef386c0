import { hasDice, refsOf } from "../../dice/fold.js";
import type { Damage } from "../../engine/program.js";
import type { DamagePart } from "../../scenario/phrases/index.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { WrittenAmount } from "../../scenario/schema/index.js";
import { damageType } from "../formula/events.js";
import { bindNumber } from "../formula/formulas.js";
import { readDamage } from "../formula/phrases.js";
import { statsNamed } from "../formula/stats.js";
import { weaponDamage } from "../formula/weapons.js";
import { outsidePower, type Scope } from "../scope.js";
import { type At, at } from "../written.js";

/** The damage whose formula names no stat, and so has its ability already in it. */
export const writtenOut = new WeakSet<Damage>();

function compilePart(scope: Scope, { amount, types }: DamagePart, path: KeyPath): Damage {
  const { build } = scope;
  const damage: Damage = {
    amount: bindNumber(scope, amount, path),
    types: build.problems.each(
      types.map((type) => at(type, path)),
      (type) => damageType(build, type),
    ),
    onCrit: "normal",
    if: null,
  };
  if (statsNamed(scope, amount, path).length === 0) writtenOut.add(damage);
  return damage;
}

/** Dice that come on top of a blow, as a flaming sword's do. A flat amount is multiplied with the rest. */
const asExtra = (damage: Damage): Damage =>
  Object.assign(damage, { onCrit: hasDice(damage.amount) ? "bonus dice" : "normal" });

export function damageOf(scope: Scope, written: At<WrittenAmount>): Damage[] {
  return readDamage(scope.build.catalogue, written).flatMap((part, position) => {
    const damage = compilePart(scope, part, written.path);
    const weapon = refsOf(part.amount).some(({ is }) => is === "weapon") ? weaponDamage(scope) : undefined;
    if (!weapon) return position === 0 ? damage : asExtra(damage);
    const [main, ...extras] = weapon.parts.map((each) => compilePart(outsidePower(scope), each, weapon.path));
    if (damage.types.length === 0) damage.types = main.types;
    return [damage, ...extras.map(asExtra)];
  });
}
