// Traits and reactions that keep a creature alive.
import type { Data } from "../../../block.js";
import { always, anyOf, type Feature, modifier, OWN, power, type Rule, TYPES, takeUsage } from "./rule.js";

/** A power that gives its user an effect, until the end of its next turn, when it takes damage of these types. */
function whenDamagedBy(types: string, effect: Data): Data {
  const until = "end of its next turn";
  return { ...OWN, trigger: "you take damage", requires: anyOf(types), effect: { ...effect, until } };
}

function regeneration([amount, types, lingers]: string[], feature: Feature): Data {
  const stopped = `${feature.key}-stopped`;
  const tests = [...(lingers ? [] : ["self.hp > 0"]), ...(types ? [`not self.${stopped}`] : [])];
  const heal = { heal: Number(amount), ...(tests.length > 0 ? { if: tests.join(" and ") } : {}) };
  const start = {
    ...OWN,
    trigger: "start of your turn",
    effect: lingers ? [heal, { do: "die", if: "self.hp <= 0" }] : heal,
  };
  const stop = whenDamagedBy(types, { apply: { name: stopped } });
  return power(feature, start, {
    ...(types ? { stop } : {}),
    ...(lingers ? { linger: always(feature, "lingering", "die") } : {}),
  });
}

function parry([bonus]: string[], feature: Feature): Data {
  return power(feature, {
    action: "reaction",
    ...takeUsage(feature),
    trigger: "you would be hit",
    requires: `event.melee and not event.critical and event.margin < ${bonus} and not self.blinded`,
    range: "personal",
    effect: { modifier: { add: Number(bonus), to: "ac" }, until: "end of event" },
  });
}

export const DEFENCE_RULES: Rule[] = [
  [
    "it has advantage on saving throws against spells and other magical effects",
    () => ({ traits: ["magic-resistance"] }),
  ],
  [
    "if it is subjected to an effect that allows it to make a dexterity saving throw to take only half damage, it instead takes no damage if it succeeds on the (?:saving throw|save),? and only half damage if it fails$",
    () => ({ traits: ["evasion"] }),
  ],
  [
    "if it is subjected to an effect that allows it to make a dexterity saving throw to take only half damage, it instead takes no damage if it succeeds on the save and only half damage if it fails\\. it can't use this trait if it has the incapacitated condition",
    (_, { key }) => {
      const able = "event.dex and event.forHalf and not self.incapacitated";
      const half = { multiply: 0.5, to: "damageTaken", if: `${able} and not event.saved and not event.ongoing` };
      return {
        modifiers: { [key]: { multiply: 0, to: "damageTaken", if: `${able} and event.saved` }, [`${key}-half`]: half },
      };
    },
  ],
  [
    "if it fails a saving throw, it can choose to succeed instead",
    (_, f) =>
      f.usage ? power(f, { ...OWN, ...takeUsage(f), trigger: "you would fail a save", effect: "cancel" }) : undefined,
  ],
  [
    "it has advantage on (?:all )?intelligence, wisdom, and charisma saving throws against magic",
    (_, f) =>
      modifier(f, { advantage: ["saves.int", "saves.wis", "saves.cha"], if: "event.magical and not event.weapon" }),
  ],
  [
    `it regains (\\d+) hit points at the start of (?:its turn|each of its turns)(?: if it has at least 1 hit point)?(?:\\. if it takes ${TYPES} damage, this trait doesn't function (?:at the start of|on) its next turn)?(\\. it dies only if it starts its turn with 0 hit points and doesn't regenerate)?`,
    regeneration,
  ],
  [
    `if damage reduces it to 0 hit points, it (?:must make|makes) a constitution saving throw (?:with a dc of|\\(dc) (\\d+) (?:\\+|plus) the damage taken\\)?,? unless the damage is ${TYPES} or from a critical hit\\. on a success(?:ful save)?, it drops to 1 hit point instead`,
    ([dc, types], f) =>
      power(f, {
        ...OWN,
        trigger: "you would drop",
        requires: `not (${anyOf(types)} or event.critical)`,
        save: `con vs ${dc} + event.damage`,
        success: "cancel",
      }),
  ],
  [
    "if it takes (\\d+) damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead",
    ([most], f) =>
      power(f, {
        ...OWN,
        ...takeUsage(f),
        trigger: "you would drop",
        requires: `event.damage <= ${most}`,
        effect: "cancel",
      }),
  ],
  [
    `if it takes ${TYPES} damage, it has disadvantage on attack rolls and ability checks until the end of its next turn`,
    ([types], f) => power(f, whenDamagedBy(types, { modifier: { disadvantage: ["attack", "checks"] } })),
  ],
  ["it (?:is invisible|has the invisible condition)", () => ({ conditions: ["invisible"] })],
  [
    "it adds (\\d+) to its ac against one melee attack that would hit it\\. to do so, it must see the attacker and be wielding a melee weapon",
    parry,
  ],
  [
    "trigger: it is hit by a melee attack roll while holding a weapon\\. response: it adds (\\d+) to its ac against that attack, possibly causing it to miss",
    parry,
  ],
];
