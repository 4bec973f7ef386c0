// Things that are valid as written, but that nobody who writes them means.
import { mapDice, someNode } from "../../dice/fold.js";
import { perObject } from "../../scenario/memo.js";
import type { WrittenAmount } from "../../scenario/schema/index.js";
import type { Catalogue } from "../catalogue.js";
import { type At, keyOf, type Named, refuse } from "../written.js";
import type { Parsed } from "./formulas.js";

/** `3-10` would be read as minus seven. */
export function refuseSpan({ value, path }: At<WrittenAmount>): void {
  const [, low, high] = /^\+?(\d+) *[-–−] *(\d+)(?: +\p{L}[\p{L} ]*)?$/u.exec(String(value).trim()) ?? [];
  const [least, sides] = [Number(low), Number(high) - Number(low) + 1];
  if (!(least > 0 && sides > 1)) return;
  const dice = `1d${sides}${least > 1 ? `+${least - 1}` : ""}`;
  refuse(path, `${low}-${high} would be read as ${low} minus ${high}`, `Write one number, or dice such as ${dice}.`);
}

const EITHER = "A slash divides. Write one value; for a second case, add a power or a modifier with an if.";

/** `1d8+3/19-20`, `1d8/1d10` and `+5/+3` are printed in books, where they are no divisions. */
export function refuseSlash({ value, path }: At<WrittenAmount>): void {
  const text = String(value);
  const critical = /\/ *((?:1\d *[-–−] *20|20(?= *\/))(?: *\/ *[x×]\d)?|[x×]\d)(?!\d)/i.exec(text)?.[1];
  if (critical)
    refuse(path, `/${critical} would be read as a division`, `Write critical: ${critical} beside the damage.`);
  if (/\/ *(\+|\d*d\d)/i.test(text)) refuse(path, `${text} would be read as a division`, EITHER);
}

const literal = (node: Parsed): number | undefined =>
  node.op === "number" ? node.value : node.op === "ref" && node.ref.is === "distance" ? node.ref.feet : undefined;

/** `hp: 45/45`, `ac: 13/15` and `1d8/20`. A number that is halved or quartered is let be, and so is a factor. */
export function refusePair({ value, path }: At<Parsed>): void {
  if (value.op === "+" || value.op === "-")
    for (const side of [value.left, value.right]) refusePair({ value: side, path });
  if (value.op !== "/" || path.some((key) => key === "multiply" || key === "params" || key === "tables")) return;
  const [above, below] = [literal(value.left), literal(value.right)];
  if (below === undefined || below === 0) return;
  const { left } = value;
  if (left.op === "dice" && below === 20 && (literal(left.sides) ?? below) < below)
    refuse(path, "/20 would be read as a division", "Leave it out: a crit on 20 is the default.");
  if (above !== undefined && (below > 4 || (above > 1 && above === below)))
    refuse(path, `${above}/${below} would be read as ${above} divided by ${below}`, EITHER);
}

/** `attack: 1d20+4` would roll two d20s. */
export function refuseOwnD20({ value, path }: At<Parsed>): void {
  mapDice(value, (dice) => {
    if (dice.sides.op === "number" && dice.sides.value === 20)
      refuse(path, "The d20 is rolled for you, so this would add a second", "Write only the bonus, such as +4.");
    return dice;
  });
}

/** Every stat is whole, so a fraction would be dropped. */
export function refuseFraction({ name, value, path }: Named<WrittenAmount>): void {
  if (typeof value === "number" && !Number.isInteger(value))
    refuse(path, `"${name}" cannot be ${value}`, "Write a whole number.");
}

/** `dex: +2` would be a score of 2, whose modifier is -4. */
export function refuseSignedScore({ name, value, path }: Named<WrittenAmount>): void {
  if (!/^[-+−–]\d+$/.test(String(value))) return;
  const score = Math.max(1, 10 + 2 * Number(String(value).replace(/[−–]/, "-")));
  refuse(path, `${value} looks like a modifier, but these rules take ability scores`, `Write ${name}: ${score}.`);
}

const isHp = (side: Parsed) => side.op === "ref" && side.ref.is === "name" && side.ref.path.at(-1) === "hp";
const isShare = (side: Parsed) => side.op === "number" && side.value > 0 && side.value < 1;

const comparesShare = perObject((test: Parsed): boolean =>
  someNode(
    test,
    (node) =>
      (node.op === "<" || node.op === "<=" || node.op === "==") &&
      [node.left, node.right].some(isHp) &&
      [node.left, node.right].some(isShare),
  ),
);

/** `self.hp < 0.5` would hold only at 0 hit points. */
export function refuseShareOfHp({ value, path }: At<Parsed>): void {
  if (comparesShare(value))
    refuse(
      path,
      "hp is a number of hit points, not a share of them",
      "Compare it with the maximum, as in self.hp < self.maxHp / 2.",
    );
}

/** `{add: 1d6 fire, to: damage}`: a modifier joins damage of whatever type. */
export function refuseTypedBonus(catalogue: Catalogue, { value, path }: At<WrittenAmount>): void {
  const type = /[\d)] +(\p{L}+)$/u.exec(String(value))?.[1];
  if (type && catalogue.damageTypes.has(keyOf(type)))
    refuse(
      path,
      "A modifier cannot have a damage type",
      `Leave out "${type}", or use a power: {action: free, trigger: you would hit, effect: ${value}}.`,
    );
}
