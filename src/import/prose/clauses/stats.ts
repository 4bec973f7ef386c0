// What a bonus or a penalty is to, and against whom.
import type { Data } from "../../block.js";
import type { Draft } from "../draft.js";
import { tagTarget } from "../lasting.js";
import { testOf } from "../tests.js";
import { AND, DAMAGE_TYPE, table } from "../words.js";

/** Skills that 4e rolls in a fight, and those that it never does. */
const ROLLED = "athletics|acrobatics|bluff|insight|stealth|perception";
const IDLE = "arcana|diplomacy|dungeoneering|history|intimidate|nature|religion|streetwise";
const KIND = "(?:melee|ranged|weapon|opportunity)";
const NAME = `(?:attacks?|damage|defenses|(?:death )?(?:saving throws|saves)|ac|armor class|fortitude|reflex|will|speed|skill|${ROLLED}|${IDLE})`;
const STAT = `(?:all (?:of )?)?(?:its |your |the )?(?:${KIND} )?${NAME}(?: rolls?| defenses?| checks?)?`;
export const STATS = `${STAT}(?:${AND}${STAT})*`;

const PARTS = new RegExp(`^(?:all (?:of )?)?(?:its |your |the )?(?:(${KIND}) )?(.+?)( rolls?| defenses?| checks?)?$`);
const SYNONYMS: Record<string, string> = {
  attacks: "attack",
  "saving throws": "saves",
  "death saving throws": "deathSave",
  "death saves": "deathSave",
  "armor class": "ac",
  skill: "checks",
};

export const namesSkill = (list: string): boolean => new RegExp(`${ROLLED}|${IDLE}`).test(list);

/** The `to` and `if` of a modifier for each run of stats in words that match `STATS`. */
export function statsOf(list: string): Data[] {
  const runs: { to: string[]; kind?: string }[] = [];
  let shared: string | undefined;
  for (const item of list.split(/,? and |, /)) {
    const [, own, name, noun] = PARTS.exec(item) ?? [];
    const kind = own ?? shared;
    // In "melee attack and damage rolls", both are melee.
    shared = name === "attack" && !noun ? kind : undefined;
    if (IDLE.split("|").includes(name)) continue;
    if (runs.length === 0 || runs.at(-1)?.kind !== kind) runs.push({ to: [], kind });
    runs.at(-1)?.to.push(SYNONYMS[name] ?? name);
  }
  return runs.map(({ to, kind }) => ({ to: to.length > 1 ? to : to[0], ...(kind && { if: `event.${kind}` }) }));
}

/** The test of a modifier, if the words make sense for the sentence's subject. */
export type Foe = (draft: Draft) => string | undefined;

const ATTACK_KIND = "(?:melee|ranged|opportunity)";

/** The test of a modifier that only the target can bear. */
const onTarget =
  (test: string): Foe =>
  ({ scope, section }) =>
    scope.who || scope.modifiersOf || section === "trait" ? undefined : test;

export const foeOf = table<Foe>([
  ["a group without you", () => onTarget("not creator.targeted")],
  [
    "your allies|(?:anyone|any creature|creatures|targets) (?:other than|but|except) you",
    () => onTarget("target is not creator"),
  ],
  [
    "you|your attacks",
    () =>
      ({ scope }) =>
        scope.who === "self" ? undefined : "target is creator",
  ],
  [
    "(?:attacks (?:made )?(?:by|from) )?(?:the (?:same )?target|it|that (?:target|creature|enemy)|the triggering (?:enemy|creature))|(?:the target's|its) attacks",
    () => tagTarget,
  ],
  [
    `(${ATTACK_KIND}(?: (?:and|or) ${ATTACK_KIND})?|${DAMAGE_TYPE}|fear|charm) attacks`,
    ([kinds]) =>
      () =>
        `event.${kinds.replace(/ (?:and|or) /, " or event.")}`,
  ],
  [
    "(?:any )?(.+)",
    ([words]) => {
      const test = testOf(words);
      // In a lasting effect "by you" would ask about its bearer.
      return test ? ({ scope }) => (scope.who === "self" || !test.includes(" by you") ? test : undefined) : undefined;
    },
  ],
]);
