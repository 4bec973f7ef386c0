// What a creature's type, subtypes and alignment bring with them.
import type { ThirdCreature } from "./creature.js";
import { ALIGNMENTS, plain, unbracketed } from "./words.js";

const NO_NERVES = ["poison", "sleep", "paralyzed", "stunned", "critical hits"];
const ABILITY_LOSS = ["str", "dex", "con", "int", "wis", "cha"].flatMap((each) => [`${each}-damage`, `${each}-drain`]);
const IMMUNITIES = new Map([
  ["dragon", ["sleep", "paralyzed"]],
  ["elemental", NO_NERVES],
  ["ooze", [...NO_NERVES, "mind-affecting", "blinded"]],
  ["plant", [...NO_NERVES, "mind-affecting"]],
  ["swarm", ["critical hits", "grappled", "prone"]],
  ["incorporeal", ["grappled", "prone"]],
  [
    "construct",
    [
      ...NO_NERVES,
      "mind-affecting",
      "disease",
      "death",
      "necromancy",
      "subdual",
      "fatigued",
      "exhausted",
      "negative-level",
      ...ABILITY_LOSS,
    ],
  ],
]);
const TYPES =
  /\b(?:monstrous humanoid|magical beast|aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|ooze|outsider|plant|undead|vermin)\b/;
const SUBTYPES = /^(?:elf|giant|elemental|swarm|incorporeal|fire|cold|good|evil)$/;

export const subtypesOf = (kind: string): string[] => (/\((.*?)(?:\)|$)/.exec(plain(kind))?.[1] ?? "").split(/, ?/);

export function makeVulnerable(creature: ThirdCreature, energy: string): void {
  creature.modifiers[`vulnerable-to-${energy}`] = { multiply: 1.5, to: "damageTaken", if: `event.${energy}` };
}

function readUndead(creature: ThirdCreature): void {
  const immune = creature.shelves("traits", "undead")?.definition.immune;
  if (!creature.gain("undead")) creature.keywords.add("undead");
  else if (creature.isPathfinder && Array.isArray(immune))
    creature.traits.set("undead", { extends: "undead", immune: immune.filter((each) => each !== "critical hits") });
}

export function readType(creature: ThirdCreature): void {
  const { kind, fields } = creature.sheet;
  const type = TYPES.exec(unbracketed(plain(kind)))?.[0].replace(" ", "-");
  for (const word of [...(type ? [type] : []), ...subtypesOf(kind).filter((each) => SUBTYPES.test(each))]) {
    if (word === "undead") readUndead(creature);
    else if (word === "fire" || word === "cold") {
      creature.immune.add(word);
      makeVulnerable(creature, word === "fire" ? "cold" : "fire");
    } else if (word === "incorporeal") creature.conditions.add(word);
    else creature.keywords.add(word);
    // In Pathfinder, constructs and plants have weak spots.
    const hasWeakSpots = creature.isPathfinder && /construct|plant/.test(word);
    for (const each of IMMUNITIES.get(word) ?? [])
      if (!hasWeakSpots || each !== "critical hits") creature.immune.add(each);
  }
  if (type === "construct") {
    creature.stats.deadAt = 0;
    creature.modifiers.construct = { succeed: "saves.fortitude" };
  }
  if (creature.keywords.has("swarm")) creature.unmodelled.add("Swarm: what weapons, areas and aimed spells do to it");
  const initials = /\b[LNC]([GE])\b/.exec(`${kind} ${fields.alignment}`)?.[1];
  const alignment = initials ? { G: "good", E: "evil" }[initials] : unbracketed(plain(fields.alignment ?? ""));
  const named = ALIGNMENTS.slice(0, 2).filter((word) => alignment?.includes(word));
  if (named.length === 1 && !/ or |non/.test(alignment ?? "")) creature.keywords.add(named[0]);
}
