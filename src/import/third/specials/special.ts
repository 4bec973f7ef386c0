// What the reader of one special ability is given, and the facts that many of them print.
import type { Data } from "../../block.js";
import type { Attacks } from "../attacks.js";
import type { ThirdCreature, ThirdStep } from "../creature.js";
import type { PrintedAttack } from "../weapons.js";
import { AMOUNT, COUNT, compact, countOf, DAMAGE_TYPE, DICE, damageType, SIZE, saveNamed, singular } from "../words.js";
import type { Text } from "./text.js";

export interface Special {
  /** In lower case, without its figures. */
  name: string;
  key: string;
  text: Text;
  creature: ThirdCreature;
  attacks: Attacks;
  /** Its own DC, where that is not the one in a paragraph that it shares. */
  dc?: number;
  isSupernatural: boolean;
}

/** Gives whether the ability is played. One that is not must leave the creature as it was. */
export type SpecialReader = (special: Special) => boolean;

const SAVE = "(fort(?:itude)?|ref(?:lex)?|will)\\b";
const THROW = "(?: sav(?:e|ing throw)s?)?";
const OUTCOME = "(?:,? (?:for |to )?(half|halves?|negates?)(?: the)?(?: damage)?)?";

export function takeSave({ text, dc: own }: Special, usual?: string): { save: string; isHalf: boolean } | undefined {
  const after = text.take(`\\b${SAVE}${THROW}${OUTCOME},? \\(?dc (\\d{1,2})\\b(?! ?\\+)\\)?${OUTCOME}`);
  const before = after ? undefined : text.take(`\\bdc (\\d{1,2}) ${SAVE}${THROW}${OUTCOME}`);
  const kind = after?.[0] ?? before?.[1] ?? text.take(`\\b${SAVE} sav(?:e|ing throw)`)?.[0] ?? usual;
  const printed = after?.[2] ?? before?.[0] ?? text.take("\\bdc (\\d{1,2})\\b(?! ?\\+)")?.[0];
  const dc = own ?? printed;
  if (!kind || !dc) return undefined;
  text.take(`\\bdc (?:${dc}|${printed})\\b`);
  text.take("the save dc varies[^.]*");
  const isHalf = /hal/.test([after, before].join()) || text.take("\\bfor half(?: damage)?") !== undefined;
  return { save: `${saveNamed(kind)} vs ${dc}`, isHalf };
}

/** Such as "2d8+8 points of bludgeoning damage and 8 points of acid damage". */
export function takeDamage({ text }: Special, usual = ""): string | undefined {
  const other =
    "(?! ?(?:\\+|\\d|rounds?|minutes?|hours?|days?|ft|(?:points? of )?(?:temporary |permanent )?(?:str|dex|con|int|wis|cha)))";
  const amount = `(${DICE}|\\d{1,3}(?= (?:points? of )?(?:(?:${DAMAGE_TYPE})|damage)))${other}`;
  const part = `${amount}(?: points?)?(?: of)?(?: (${DAMAGE_TYPE}))?(?: damage)?`;
  const found = text.take(`(?<![\\d+-])${part}(?:,? (?:and|plus) ${part})?`);
  if (!found) return undefined;
  const parts = [found.slice(0, 2), found.slice(2)].filter(([dice]) => dice);
  return parts.map(([dice, type]) => `${compact(dice)} ${type ? damageType(type) : usual}`.trim()).join(" plus ");
}

export const DURATION = `(${AMOUNT}) (round|minute|hour)s?`;

export function durationOf([amount, unit]: string[]): string {
  if (unit === "round") return `${compact(amount)} ${amount === "1" ? "round" : "rounds"}`;
  if (unit === "hour") return "end of encounter";
  return /d/.test(amount) ? `(10 * (${compact(amount)})) rounds` : `${10 * Number(amount)} rounds`;
}

/** The test for the sizes that it works on. */
export function takeSizeLimit({ text }: Special): string | undefined {
  // The first that it names: a later one tells how many fit inside.
  const [any, named, upTo, alone, same, count, way] =
    text.take(
      `(of any size)|(${SIZE})(?:-size)? or smaller|up to (${SIZE})(?:-size| size)?|^\\(?(${SIZE})\\)?$|((?:its own|the same) size or smaller|up to its own size)|` +
        `(${COUNT})(?: or more)? sizes?(?: categor(?:y|ies))? (smaller|larger)`,
    ) ?? [];
  if (any) return "true";
  if (same) return "target.size <= size";
  if (count) return `target.size <= size ${way === "smaller" ? "-" : "+"} ${countOf(count)}`;
  const size = named ?? upTo ?? alone;
  return size && `target.size <= ${size}`;
}

export const allOf = (...tests: (string | undefined | false)[]): string | undefined =>
  tests.filter((test) => test && test !== "true").join(" and ") || undefined;

export function blowsNamed({ attacks }: Special, text: string): PrintedAttack[] {
  const words = new Set(text.split(/[^a-z]+/).map(singular));
  return [...attacks.blows.values()].filter(({ weapon }) =>
    weapon.split(" ").some((word) => word.length > 2 && word !== "attack" && words.has(singular(word))),
  );
}

const isRider = (rider: string, { name }: Special) =>
  name === rider || name.endsWith(` ${rider}`) || rider.startsWith(`${name} `);

/** The attacks that bring it: those that say "plus" its name, and those that its text names. */
export function carriersOf(
  special: Special,
  wording = /\b(?:hits?|struck|blow|bitten)\b[^.]*|^[a-z ,]+-+ ?(?:injury|contact)|^[a-z]+,/,
): PrintedAttack[] {
  const marked = [...special.attacks.blows.values()].filter(({ riders }) =>
    riders.some((rider) => isRider(rider, special)),
  );
  // What follows the verb is its effect, which may speak of other attacks.
  const [told] = (wording.exec(special.text.whole)?.[0] ?? "").split(/ (?:can|may|must|it|takes?|gains?|receives?) /);
  return [...new Set([...marked, ...blowsNamed(special, told)])];
}

export function settle(special: Special, blow: PrintedAttack, ...steps: ThirdStep[]): void {
  blow.hit.push(...steps);
  blow.riders = blow.riders.filter((rider) => !isRider(rider, special));
}

/** Makes a power that these attacks use when they hit. */
export function ride(special: Special, blows: PrintedAttack[], power: Data): boolean {
  if (blows.length === 0) return false;
  special.creature.powers.set(special.key, { target: "target", ...power });
  for (const blow of blows) settle(special, blow, { use: special.key });
  return true;
}
