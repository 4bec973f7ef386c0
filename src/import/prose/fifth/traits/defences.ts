// Traits and reactions that keep a creature alive.
import type { Data } from "../../../block.js";
import { FIFTH_CONDITION, finder } from "../../words.js";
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

const CONDITION = `(?:(?:being |knocked )*(?:${FIFTH_CONDITION}|prone)|poison)`;
const conditionsIn = finder(`(?:${FIFTH_CONDITION}|prone|poison)\\b`);

function resolve([, list, sleep]: string[], feature: Feature): Data | undefined {
  const slumber = feature.shelves("conditions", "magical slumber");
  if (sleep && !slumber) return undefined;
  const words = conditionsIn(list).flatMap((word) => (word === "poison" ? [word, "poisoned"] : word));
  const advantage = modifier(feature, { advantage: "saves", if: anyOf([...new Set(words)].join(" or ")) });
  return sleep ? { ...advantage, immune: [slumber?.key] } : advantage;
}

/** A ready-made trait, where the rules have it. */
function shelved(name: string, { shelves }: Feature): Data | undefined {
  const trait = shelves("traits", name);
  return trait && { traits: [trait.key] };
}

export const DEFENCE_RULES: Rule[] = [
  [
    "it has advantage on (?:all )?saving throws against spells? (?:and|or) (?:other )?magical effects?",
    () => ({ traits: ["magic-resistance"] }),
  ],
  [
    "(?:if|when) (?:(?:it is )?subject(?:ed)? to (?:an )?effect that allows (?:it to make )?|it makes )(?:a )?dexterity saving throw (?:to take only half damage|for half damage|against an effect that deals half damage on a success),? (?:it )?(?:instead )?takes no damage (?:if it succeeds(?: on the (?:saving throw|save))?|on a success),? and (?:only )?half(?: damage)? (?:if it fails|on a failure)$",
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
    "(?:if|when) it fails a saving throw,? it can (?:choose to succeed|count it as a success) instead|choose to succeed (?:on a )?failed save",
    (_, f) =>
      f.usage ? power(f, { ...OWN, ...takeUsage(f), trigger: "you would fail a save", effect: "cancel" }) : undefined,
  ],
  [
    "it has advantage on (?:all )?intelligence, wisdom, and charisma saving throws against magic",
    (_, f) =>
      modifier(f, { advantage: ["saves.int", "saves.wis", "saves.cha"], if: "event.magical and not event.weapon" }),
  ],
  [
    `it regains (\\d+) hit points at the start of (?:its turn|each of its turns)(?: if it has at least 1 hit points?)?(?:\\. if (?:it|the creature) takes ${TYPES}(?: damage)?,? this (?:trait )?doesn't function (?:at the start of|on) its next turn)?(\\. it dies only if it starts its turn (?:with|at) 0 hit points and doesn't regenerate)?`,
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
    "if it takes (\\d+) (?:damage or less|or less damage) that would reduce it to 0 hit points,? it is (?:instead )?reduced to 1 hit points?(?: instead)?",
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
    `it has advantage on (perception checks and on )?saving throws (?:against|made to resist) (${CONDITION}(?:,? (?:or |and )?${CONDITION})*)(,? and magic can't put (?:it|its) to sleep|; immune: magic sleep)?`,
    resolve,
  ],
  [
    "it has advantage on saving throws against (?:(?:any )?effects? that turns? undead|turn undead effects|being turned)",
    (_, f) => shelved("turn resistance", f),
  ],
  ["it can't regain hit points or gain temporary hit points", (_, f) => shelved("swarm of creatures", f)],
];
