// Names of figures, of resources and of varied values, as every report words them.
import { oneLine, plain } from "./escape.js";
import { joiningLines } from "./flow.js";
import { whenText } from "./timeline.js";

/** One of the values that a path was given. */
export const givenText = (value: unknown): string =>
  typeof value === "string" ? oneLine(value) : plain(JSON.stringify(value, joiningLines));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Those that apply, as one paragraph. */
export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** `a, b and c`, or `a, b and 3 more` */
export function listText(items: string[], most = 6): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return [shown.slice(0, -1).join(", "), ...shown.slice(-1)].filter(Boolean).join(" and ");
}

/** `the ogre`, but `Brunhild`. */
export const the = (name: string): string => (/^(\p{Lu}\p{Ll}|the )/u.test(name) ? name : `the ${name}`);

/** `ogre's`, `heroes'` */
export const possessive = (name: string): string => (isPlural(name) ? `${name}'` : `${name}'s`);

/** By its ending: `heroes` and `fights`, but not `bonus` or `boss`. */
export const isPlural = (noun: string): boolean => /[^sui']s$/.test(noun);

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

/** `criticalDamage` and `ki-points`, as words. */
const spaced = (key: string): string =>
  key.replace(/(?<=[a-z])[A-Z](?![A-Z])/g, (letter) => ` ${letter.toLowerCase()}`).replace(/(?<=\w)[-_](?=\w)/g, " ");

/** `ki points`, and `1st-level slots` for `slot1`, which is what every system's spells are paid from. */
export function resourceName(name: string): string {
  const [, level] = /^slot(\d+)$/.exec(name) ?? [];
  return level === undefined ? plain(spaced(name)) : `${ordinal(Number(level))}-level slots`;
}

const FIGURES = new Map(
  Object.entries({
    rounds: "number of rounds",
    draw: "chance of a draw",
    win: "win rate",
    anyDropped: "chance that someone drops",
    anyDied: "chance that someone dies",
    hpSpent: "share of hit points spent",
    resourcesSpent: "share of resources spent",
    dropped: "chance of dropping",
    died: "chance of dying",
    hpLeft: "hit points left",
    maxHp: "maximum hit points",
    damagePerRound: "damage a round",
    damage: "damage per target",
    reached: "share of days that get there",
    played: "number of plays",
  }),
);

/** What is measured, without whose it is: `win rate`, `1st-level slots left`. */
export function figureNoun(path: string[]): string {
  const last = path[path.length - 1];
  return last === "left" ? `${resourceName(path[path.length - 2])} left` : (FIGURES.get(last) ?? spaced(last));
}

/** `the heroes' win rate`, `the veteran's hit rate with longsword`, `the number of rounds in ambush` */
export function figureName(path: string[]): string {
  if (path[0] === "encounters") return `${figureName(path.slice(2))} in ${plain(path[1])}`;
  if (path[0] === "start") return `${figureName(path.slice(1))} ${whenText(path)}`;
  if (path[0] === "plays" || path[0] === "rest") return `${figureName(path.slice(2))} ${whenText(path)}`;
  if (path[0] !== "sides") return `the ${figureNoun(path)}`;
  const [, side, , creature = side, group, power] = path.map(plain);
  const tool = group === "powers" ? ` ${path.at(-1) === "uses" ? "of" : "with"} ${power}` : "";
  return `${possessive(the(creature))} ${figureNoun(path)}${tool}`;
}

const bare = (name: string): string => name.replace(/^the /, "");

/** For a heading or an axis: `heroes' win rate`. */
export const figureLabel = (path: string[]): string => bare(figureName(path));

const KEYS = new Map(
  Object.entries({
    hp: "hit points",
    ac: "AC",
    dc: "DC",
    cr: "challenge rating",
    str: "Strength",
    dex: "Dexterity",
    con: "Constitution",
    int: "Intelligence",
    wis: "Wisdom",
    cha: "Charisma",
    attack: "attack bonus",
    repeat: "plays",
    maxRounds: "round limit",
  }),
);

/** Keys that only say what kind of thing the next one names. */
const GROUPS = /^(params|rules|creatures|powers|traits|conditions|modifiers|weapons|spells|stats|abilities)$/;

const plural = (noun: string): string =>
  isPlural(noun)
    ? noun
    : noun
        .replace(/(?<=l)f$/, "ve")
        .replace(/(?<=[^aeiou])y$/, "ie")
        .replace(/(s|x|ch|sh)$/, "$1e")
        .concat("s");

/** What a path of a scenario sets, and whose that is. */
function settingOf(path: string): { noun: string; owner?: string; counted?: string } {
  const keys = plain(path).split(".");
  const [top, name] = keys;
  const [last, before] = keys.toReversed();
  if (keys.at(-3) === "sides") return { noun: plural(last), counted: last, owner: top === "sides" ? undefined : name };
  const hasOwner = keys.length > 2 && /^(creatures|powers|traits|conditions|weapons|spells|encounters)$/.test(top);
  const words = keys
    .slice(hasOwner ? 2 : 0, -1)
    .filter((key) => !GROUPS.test(key) && key !== "resources" && key !== "saves")
    .map(spaced);
  const own = before === "resources" ? resourceName(last) : (KEYS.get(last) ?? spaced(last));
  const noun = [...words, own, ...(before === "saves" ? ["save"] : [])].join(" ");
  return { noun, owner: !hasOwner ? undefined : top === "creatures" ? the(name) : name };
}

/** `params.fights` is `fights`, `creatures.ogre.hp` is `the ogre's hit points`, `sides.monsters.orc` is `the number of orcs`. */
export function pathName(path: string): string {
  const { noun, owner, counted } = settingOf(path);
  if (counted) return `the number of ${noun}${owner ? ` in ${owner}` : ""}`;
  return owner ? `${possessive(owner)} ${noun}` : noun;
}

/** For a heading or an axis: `ogre's hit points`. */
export const pathLabel = (path: string): string => bare(pathName(path));

/** A path at some of its values: `3 fights`, `level 1 and 10`, `59 hit points for the ogre`. */
export function settingText(path: string, values: unknown[], shown = listText(values.map(givenText))): string {
  const { noun, owner, counted } = settingOf(path);
  const whose = owner ? ` ${counted ? "in" : "for"} ${owner}` : "";
  if (values.some((value) => typeof value !== "number")) return `${pathName(path)} set to ${shown}`;
  if (!isPlural(noun)) return `${noun} ${shown}${whose}`;
  const isOne = values.length === 1 && values[0] === 1;
  return `${shown} ${isOne ? (counted ?? noun.slice(0, -1)) : noun}${whose}`;
}

/** `at level 10`, `at 3 fights and AC 15 for the ogre`, `with flanking set to advantage`; nothing for no values. */
export function whereText(values: Record<string, unknown>): string {
  const settings = Object.entries(values).map(([path, value]) => settingText(path, [value]));
  const isNumeric = Object.values(values).every((value) => typeof value === "number");
  return settings.length > 0 ? `${isNumeric ? "at" : "with"} ${settings.join(" and ")}` : "";
}

/** The same for several values of one path: `at level 10 and 20`. */
export function amongText(path: string, values: unknown[], most?: number): string {
  const isNumeric = values.every((value) => typeof value === "number");
  return `${isNumeric ? "at" : "with"} ${settingText(path, values, listText(values.map(givenText), most))}`;
}
