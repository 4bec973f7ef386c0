import { binary, hasDice, unary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Expr } from "../../engine/program.js";
import { perObject } from "../../scenario/memo.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { Weapon, WrittenAmount, WrittenPower } from "../../scenario/schema/index.js";
import type { Catalogue } from "../catalogue.js";
import { outsidePower, type Scope } from "../scope.js";
import type { CreatureSheet } from "../sheet.js";
import { type At, at, field, keyOf, type Named, namesIn, refuse, unknown, walk, wordKeys, words } from "../written.js";
import { ZERO } from "./expr.js";
import { bindNumber, number } from "./formulas.js";
import { readDamage, readRange } from "./phrases.js";

const WEAPON_DICE = /\[ *w *\]|[\d)] *w\b/i;
const KEYWORD_WITH_DIE = /^([a-z]+)[ (-]+(\d*d\d+)\)?$/i;
const MOST_HANDFULS = 20;

export const rollsWeaponDice = perObject((power: WrittenPower): boolean => {
  let found = false;
  walk(power, (key, value) => {
    found ||= key !== "description" && typeof value === "string" && WEAPON_DICE.test(value);
  });
  return found;
});

/** The die under this key, or in a keyword as books print it: `deadly d10`, `versatile (1d10)`. */
export function dieOf(
  owner: At<Weapon | WrittenPower>,
  key: "deadly" | "fatal" | "versatile",
): At<WrittenAmount> | undefined {
  const own = field<Weapon, typeof key>(owner, key);
  if (own) return own;
  for (const { value, path } of words(field(owner, "keywords"))) {
    const match = KEYWORD_WITH_DIE.exec(value);
    if (match?.[1].toLowerCase() === key) return at(match[2], path);
  }
  return undefined;
}

/** The one that the power names, or else the first that fits it. */
export function weaponOf(
  catalogue: Catalogue,
  sheet: CreatureSheet,
  power: At<WrittenPower>,
): Named<Weapon> | undefined {
  const weapons = [...sheet.weapons.values()];
  const named = field(power, "weapon");
  if (named) {
    const key = keyOf(named.value);
    const weapon = sheet.weapons.get(key) ?? sheet.hands[["main", "off-hand"].indexOf(key)];
    if (weapon) return weapon;
    if (key !== "main" && key !== "off-hand") unknown(named.path, "weapon", named.value, namesIn(sheet.weapons));
    return refuse(named.path, `${sheet.name} has no ${key} weapon`, "Add one under its weapons.");
  }
  if (weapons.length === 0) return undefined;
  const keywords = wordKeys(field(power, "keywords"));
  const isImplement = (weapon: Named<Weapon>) => wordKeys(field(weapon, "keywords")).includes("implement");
  if (keywords.includes("implement")) return weapons.find(isImplement);
  const range = field(power, "range");
  const phrase = range && readRange(catalogue, range);
  if (!keywords.includes("weapon") && !phrase?.weapon && !rollsWeaponDice(power.value)) return undefined;
  const kindOf = (weapon: Named<Weapon>) => {
    const own = field(weapon, "range");
    return own ? readRange(catalogue, own).kind : "melee";
  };
  const armed = weapons.filter((weapon) => weapon.value.damage !== undefined);
  if (phrase?.kind !== "melee" && phrase?.kind !== "ranged") return armed[0];
  return armed.find(
    (weapon) => kindOf(weapon) === phrase.kind || wordKeys(field(weapon, "keywords")).includes("thrown"),
  );
}

/** The first part of a weapon's damage is its [W]; any others, as of a flaming sword, come on top once. */
export function weaponDamage({ build, power }: Scope) {
  const damage = power?.weapon && field(power.weapon, "damage");
  return damage && { parts: readDamage(build.catalogue, damage), path: damage.path };
}

function times(count: Expr, dice: Expr): Expr {
  if (dice.op === "dice" && !dice.rules.select) return { ...dice, count: binary("*", count, dice.count) };
  if (dice.op === "+" || dice.op === "-") return binary(dice.op, times(count, dice.left), times(count, dice.right));
  if (dice.op === "table")
    return { ...dice, rows: dice.rows.map(({ from, formula }) => ({ from, formula: times(count, formula) })) };
  // Dice that are kept or dropped must be rolled as separate handfuls.
  const separate = count.op === "number" && count.value > 1 && count.value <= MOST_HANDFULS && hasDice(dice);
  return separate ? binary("+", dice, times(constant(count.value - 1), dice)) : binary("*", count, dice);
}

export function weaponDice(scope: Scope, count: Expr, path: KeyPath): Expr {
  const weapon = scope.power?.weapon;
  const damage = weaponDamage(scope);
  if (!weapon || !damage)
    refuse(
      path,
      `[W] needs a weapon${scope.sheet ? `, and ${scope.sheet.name} has none that fits` : ""}`,
      "Give the creature one, such as weapons: {sword: {damage: 1d8 slashing}}.",
    );
  const unarmed = outsidePower(scope);
  const twoHanded = weapon.value.hands === 2 ? dieOf(weapon, "versatile") : undefined;
  return times(
    unary("floor", count),
    twoHanded ? number(unarmed, twoHanded) : bindNumber(unarmed, damage.parts[0].amount, damage.path),
  );
}

export function weaponNumber(scope: Scope, word: string, path: KeyPath): Expr {
  const { power } = scope;
  if (word === "enhancement") return constant(power?.enhancement ?? 0);
  if (word === "hands") return constant(power?.weapon ? (power.weapon.value.hands ?? 1) : 0);
  if (word !== "proficiency") unknown(path, "number of a weapon", word, ["proficiency", "enhancement", "hands"]);
  const written = power?.weapon && field(power.weapon, "proficiency");
  return written ? number(outsidePower(scope), written) : ZERO;
}
