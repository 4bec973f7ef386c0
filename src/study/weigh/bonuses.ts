// A creature with a bonus to one of its numbers.

import { entries, field, statKey, walk } from "../../compile/written.js";
import { binary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Program } from "../../engine/program.js";
import { Contents, partsOf } from "../../engine/program.js";
import type { Subject } from "./subject.js";

export interface Bonus {
  name: string;
  /** The baseline itself where nothing in the fight reads the stat. */
  of(amount: number): Program;
}

export const TO_HIT = "to hit";
export const SAVE_DCS = "save DCs";

function withModifier(subject: Subject, to: string, add: number): Program {
  const { modifiers = [] } = subject.sheet.creature.value;
  const bonus = { add, to };
  return subject.changed({
    modifiers: Array.isArray(modifiers) ? [...modifiers, bonus] : { ...modifiers, [`${add} to ${to}, weighed`]: bonus },
  });
}

/** No modifier reaches a DC, so this changes the compiled powers. */
function withDcs(subject: Subject, amount: number): Program {
  const { baseline, group } = subject;
  const powers = structuredClone(group.powers);
  const rolled = powers.map(({ roll }) => (roll?.kind === "save" ? roll : null));
  const ending = new Contents().addPowers(powers).steps.map((step) => partsOf(step).until?.save);
  for (const save of new Set([...rolled, ...ending]))
    if (save && save.stat >= 0) save.dc = binary("+", save.dc, constant(amount));
  return { ...baseline, groups: baseline.groups.map((each) => (each === group ? { ...group, powers } : each)) };
}

/** A plain "save ends" is against the rule system's DC, and is not the creature's. */
function setsDcs({ sheet }: Subject): boolean {
  let found = false;
  walk(
    [...sheet.powers.values()].map(({ value }) => value),
    (key, value) => {
      found ||= key === "save" && typeof value === "string" && !/^\s*flat\b/i.test(value);
    },
  );
  return found;
}

/** Those that can be the scale come first. */
export function bonusesOf(subject: Subject): Bonus[] {
  const { baseline, catalogue } = subject;
  const { stats, rules } = catalogue;
  const shared = entries(field(rules, "shares")).map(({ value }) => stats.find(value.from.split(".")));
  const read = new Set([...baseline.stats.map(statKey), ...shared]);
  const bonus = (name: string, to: string): Bonus => ({
    name,
    of: (amount) => (read.has(to) ? withModifier(subject, to, amount) : baseline),
  });
  const label = (key: string) => (stats.labels.get(key) ?? key).replace(/^saves\./, "");
  return [
    bonus(TO_HIT, "attack"),
    ...(setsDcs(subject) ? [{ name: SAVE_DCS, of: (amount: number) => withDcs(subject, amount) }] : []),
    bonus("damage", "damage"),
    ...stats.defenses.map((key) => bonus(key === "ac" ? "AC" : label(key), key)),
    ...stats.saves.map((key) =>
      bonus(stats.saves.length > 1 ? `${label(`saves.${key}`)} saves` : "saves", `saves.${key}`),
    ),
    bonus("hit point", "hp"),
  ];
}
