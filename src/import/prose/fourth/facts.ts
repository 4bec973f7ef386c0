// What no map or block records, such as water and metal. Each is a keyword that a user can give to a creature.
import { table } from "../words.js";

const IN_WATER = "(?:swimming|underwater|submerged|in (?:the )?water)";
const MATERIALS = new Map([
  ["creatures of stone or metal", "target.stone or target.metal"],
  ["creatures of stone", "target.stone"],
  ["creatures of metal", "target.metal"],
  ["creatures wearing metal armor", "target.metal-armor"],
]);

function materialsOf(words: string): string | undefined {
  // A fight has no loose objects.
  const kinds = words
    .split(", ")
    .map((part) => part.replace(/^all /, ""))
    .filter((part) => !/^loose [a-z ]+ objects$/.test(part))
    .map((part) => MATERIALS.get(part));
  return kinds.length > 0 && kinds.every(Boolean) ? kinds.join(" or ") : undefined;
}

export const factOf = table<string>([
  [`(?:(?:usable )?(?:only )?(?:while )?|(?:you )?must be )${IN_WATER}(?: only)?`, () => "self.in-water"],
  [`(?:all )?creatures ${IN_WATER} without a swim speed`, () => "target.in-water and not target.swimmer"],
  [`(?:all )?creatures ${IN_WATER}|the target must be ${IN_WATER}`, () => "target.in-water"],
  [
    "if the target (?:breathes|can breathe) (?:under)?water, it is immune to this (?:attack|power)",
    () => "not target.breathes-water and not target.aquatic",
  ],
  ["(?:one |a )?non-?aquatic (?:creature|target)s?(?: only)?", () => "not target.aquatic"],
  ["(.+)", ([words]) => materialsOf(words)],
]);
