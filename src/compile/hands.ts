// Which of a creature's weapons it holds when it fights with two.
import type { Weapon } from "../scenario/schema/index.js";
import type { Catalogue } from "./catalogue.js";
import { readRange } from "./formula/phrases.js";
import { field, inRules, type Named, quietly, wordKeys } from "./written.js";

const has = (weapon: Named<Weapon> | undefined, ...keywords: string[]): boolean =>
  wordKeys(weapon && field(weapon, "keywords")).some((word) => keywords.includes(word));

const isLight = (weapon: Named<Weapon> | undefined): boolean => has(weapon, "light", "natural");

/** Stat blocks seldom say that a bow takes two hands, so a ranged weapon must be light or thrown. */
function fitsOneHand(catalogue: Catalogue, weapon: Named<Weapon>): boolean {
  if (weapon.value.damage === undefined || weapon.value.hands === 2 || has(weapon, "two-handed")) return false;
  const range = field(weapon, "range");
  const [kind] = range ? quietly(() => [readRange(catalogue, range).kind]) : ["melee"];
  return kind === "melee" || has(weapon, "light", "thrown");
}

/** The main weapon, and that of the off hand. The rule system's weapons, such as fists, fill a hand that is left empty. */
export function inHands(catalogue: Catalogue, weapons: Named<Weapon>[]): (Named<Weapon> | undefined)[] {
  const named = weapons.find((weapon) => has(weapon, "off-hand"));
  const rest = weapons.filter((weapon) => weapon !== named);
  const fitting = rest.filter((weapon) => fitsOneHand(catalogue, weapon));
  const own = fitting.filter(({ path }) => !inRules(path));
  const double = rest.findLast((weapon) => has(weapon, "double"));
  if (!named && double && double !== rest[0]) return [rest[rest.indexOf(double) - 1], double];
  const main = own.length >= (named ? 1 : 2) ? own[0] : rest[0];
  const others = fitting.filter((weapon) => weapon !== main);
  const light = isLight(main) ? own.find((weapon) => weapon !== main && isLight(weapon)) : undefined;
  return [main, named ?? light ?? others[0] ?? rest[1]];
}
