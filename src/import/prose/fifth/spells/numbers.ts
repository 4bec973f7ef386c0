// The DC, attack bonus and ability that a creature's spells go by.
import type { Block, Data } from "../../../block.js";
import type { Shelves } from "../../../shelves.js";
import type { PrintedCasting } from "./wording.js";

export type SpellStats = Record<string, string | number>;

/** A DC is 8 above the attack bonus. Where neither is printed, they follow from the challenge rating. */
export function statsOf({ ability, dc, attack }: PrintedCasting, { head }: Block): SpellStats {
  const stats: SpellStats = ability ? { spellAbility: ability } : {};
  const bonus = attack ?? (dc === undefined ? undefined : dc - 8);
  if (bonus !== undefined) return { ...stats, spellDc: dc ?? bonus + 8, spellAttack: bonus };
  if (!ability) return stats;
  const proficiency = 1 + Math.ceil(challengeOf(head) / 4);
  return { ...stats, spellDc: `${8 + proficiency} + ${ability}`, spellAttack: `${proficiency} + ${ability}` };
}

/** At least 1. It stands in for the caster level of a creature that has none. */
export const challengeOf = (head: Data): number => Math.max(1, Number(head.challenge) || 1);

/** Whether a power or condition that these words lead to matches. */
function leadsTo(pattern: RegExp, data: unknown, shelves: Shelves, seen = new Set<string>()): boolean {
  return (JSON.stringify(data).match(/(?<=")[a-z][a-z\d-]*(?="[^:])/g) ?? []).some((word) => {
    if (seen.has(word)) return false;
    seen.add(word);
    const found = [shelves("powers", word), shelves("conditions", word)].map((each) => each?.definition ?? {});
    return pattern.test(JSON.stringify(found)) || leadsTo(pattern, found, shelves, seen);
  });
}

/** The keys that make a spell go by other numbers than its caster's own, or `undefined` where they cannot reach all of it. */
export function renumbered(spell: Data, wanted: SpellStats, own: SpellStats, shelves: Shelves): Data | undefined {
  const changed = Object.keys(wanted).filter((stat) => wanted[stat] !== own[stat]);
  if (changed.length === 0) return {};
  const pattern = new RegExp(`\\b(?:${changed.join("|")})\\b`);
  if (leadsTo(pattern, spell, shelves)) return undefined;
  const figure = (stat: string) => (String(wanted[stat]).includes(" ") ? `(${wanted[stat]})` : `${wanted[stat]}`);
  const keys = Object.entries(spell).filter(([, value]) => pattern.test(JSON.stringify(value)));
  return JSON.parse(JSON.stringify(Object.fromEntries(keys)).replace(new RegExp(pattern, "g"), figure));
}
