// Common traits and reactions, known by what they say. Patterns are in the spelling of `inOwnWords`.
import type { Data } from "../block.js";
import { DAMAGE_TYPE } from "../fifth-head.js";
import type { Average, Context } from "./draft.js";
import { usablesNamed } from "./features.js";

export interface Feature extends Context {
  key: string;
  /** The uses that the heading allows. A rule that heeds them takes them with `takeUsage`. */
  usage?: unknown;
  averages: Average[];
}

/** A pattern over one or more sentences, and the creature keys that it means; `undefined` if it does not fit after all. */
export type Rule = [pattern: string, read: (groups: string[], feature: Feature) => Data | undefined];

const DAMAGE = `(\\d+(?: \\(\\d+d\\d+(?: ?[+-] ?\\d+)?\\))?(?: (?:${DAMAGE_TYPE}))?) damage`;
const TYPES = `((?:${DAMAGE_TYPE})(?: or (?:${DAMAGE_TYPE}))*)`;
const ABLE = "(?:isn't incapacitated|doesn't have the incapacitated condition)";
const ALLY_NEAR = "count(each ally within 5 ft of target) > 0";
const AREA = "(?:within (\\d+) ft of it|in a (\\d+) ft emanation originating from it)";
const OWN = { action: "none", range: "personal" };

function damageOf(text: string, { averages }: Feature): string {
  const [, printed, dice, type = ""] = /^(\d+)(?: \((.*)\))?( \w+)?$/.exec(text) ?? [];
  const formula = dice?.replace(/ /g, "");
  if (formula) averages.push({ formula, printed: Number(printed) });
  return `${formula ?? printed}${type}`;
}

export function takeUsage(feature: Feature, otherwise?: string): Data {
  const usage = feature.usage ?? otherwise;
  feature.usage = undefined;
  return usage ? { usage } : {};
}

export const power = ({ key }: Feature, data: Data, more: Record<string, Data> = {}) => ({
  powers: { [key]: data, ...Object.fromEntries(Object.entries(more).map(([name, each]) => [`${key}-${name}`, each])) },
});
const modifier = ({ key }: Feature, data: Data) => ({ modifiers: { [key]: data } });
const anyOf = (types: string) =>
  types
    .split(" or ")
    .map((type) => `event.${type}`)
    .join(" or ");
const extra = (feature: Feature, damage: string, requires: string, usage?: string) =>
  power(feature, {
    action: "free",
    ...takeUsage(feature, usage),
    trigger: "you would hit",
    requires,
    effect: damageOf(damage, feature),
  });

function charge([feet, name, damage, dc, push, follow]: string[], feature: Feature): Data | undefined {
  const [[attack], [second]] = [name, follow].map((each) => (each ? usablesNamed(each, feature) : []));
  if (!attack || (follow && !second) || !(damage || dc)) return undefined;
  const requires = `self.using.${attack.key} and self.moved >= ${feet}`;
  // One run-up serves one attack.
  const onHit = { action: "free", usage: "1/turn", trigger: "you hit", requires };
  const powers: Record<string, Data> = damage ? extra(feature, damage, requires, "1/turn").powers : {};
  const fail = [...(push ? [{ push: `${push} ft` }] : []), { apply: "prone" }];
  if (dc) powers[`${feature.key}-save`] = { ...onHit, save: `str vs ${dc}`, fail };
  if (second)
    powers[`${feature.key}-then`] = {
      ...onHit,
      action: "bonus",
      requires: `${requires} and target.prone`,
      effect: { use: second.key },
    };
  return { powers };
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
  const stop = {
    ...OWN,
    trigger: "you take damage",
    requires: anyOf(types),
    effect: { apply: { name: stopped }, until: "end of its next turn" },
  };
  const lasting = {
    ...OWN,
    trigger: "start of combat",
    effect: { apply: { name: `${feature.key}-lingering`, cannot: ["die"] } },
  };
  return power(feature, start, { ...(types ? { stop } : {}), ...(lingers ? { linger: lasting } : {}) });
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

export const TRAIT_RULES: Rule[] = [
  [
    `it has advantage on (?:an attack roll|attack rolls) against a creature if at least one of its allies is within 5 ft of the (?:creature|target) and the ally ${ABLE}`,
    () => ({ traits: ["pack-tactics"] }),
  ],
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
    "it has advantage on (melee )?attack rolls against any creature that doesn't have all its hit points",
    ([melee], f) =>
      modifier(f, { advantage: "attack", if: `${melee ? "event.melee and " : ""}target.hp < target.maxHp` }),
  ],
  [
    "(?:while bloodied, it has advantage on (melee )?attack rolls( and saving throws)?|it has advantage on (melee )?attack rolls while (?:it is )?bloodied)",
    ([melee, saves, alsoMelee], f) =>
      melee && saves
        ? undefined
        : modifier(f, {
            advantage: saves ? ["attack", "saves"] : "attack",
            if: `self.bloodied${melee || alsoMelee ? " and event.melee" : ""}`,
          }),
  ],
  [
    "during its first turn, it has advantage on attack rolls against any creature that hasn't taken a turn\\. any hit it scores against a surprised creature is a critical hit",
    (_, { key }) => ({
      modifiers: {
        [key]: { advantage: "attack", if: "self.active and self.turns = 1 and target.turns = 0" },
        [`${key}-critical`]: { critical: "attack", if: "target.surprised" },
      },
    }),
  ],
  [
    "(?:in the first round of (?:a )?combat, )?it has advantage on attack rolls against any creature it (?:has )?surprised",
    (_, f) => modifier(f, { advantage: "attack", if: "target.surprised" }),
  ],
  [
    `if it surprises a creature and hits it with an attack during the first round of combat, the target takes an extra ${DAMAGE} from the attack`,
    ([damage], f) => extra(f, damage, "target.surprised"),
  ],
  [
    `(once per turn, )?it deals an extra ${DAMAGE} when it hits a target with a weapon attack and has advantage on the attack roll, or when the target is within 5 ft of an ally of it that ${ABLE} and it doesn't have disadvantage on the attack roll`,
    ([once, damage], f) =>
      extra(f, damage, `event.advantage or (${ALLY_NEAR} and not event.disadvantage)`, once && "1/turn"),
  ],
  [
    `once per turn, it can deal an extra ${DAMAGE} to a creature it hits with a weapon attack if that creature is within 5 ft of an ally of it that ${ABLE}`,
    ([damage], f) => extra(f, damage, ALLY_NEAR, "1/turn"),
  ],
  [
    "at the start of its turn, it can gain advantage on all melee weapon attack rolls (?:it makes )?during that turn, but attack rolls against it have advantage until the start of its next turn",
    (_, f) => {
      const both = [{ advantage: "attack", if: "event.melee and self.active" }, { advantage: "attacksAgainst" }];
      return power(f, {
        ...OWN,
        action: "free",
        trigger: "start of your turn",
        effect: { modifier: both, until: "start of your next turn" },
      });
    },
  ],
  [
    `if it moves at least (\\d+) ft straight toward a (?:target|creature) and then hits it with (?:an?|its) ([a-z ]+?)(?: attack)? on the same turn,(?: the target takes an extra ${DAMAGE})?(?:(?:\\. if the target is a creature, it| th(?:at|e) target) must succeed on a dc (\\d+) strength saving throw or be (?:pushed up to (\\d+) ft away and )?knocked prone)?(?:\\. if the target is prone, it can make (?:one|another) (?:attack with its )?([a-z ]+?)(?: attack)? against it as a bonus action)?`,
    charge,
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
    `a creature that (?:touches it or )?hits it with a melee attack(?: roll)?( while within 5 ft of it)? takes ${DAMAGE}`,
    ([near, damage], f) => ({
      powers: {
        [`${f.key}-touch`]: {
          action: "none",
          trigger: "you are hit",
          requires: `event.melee${near ? " and event.adjacent" : ""}`,
          effect: damageOf(damage, f),
        },
      },
    }),
  ],
  [
    `at the (start|end) of each of its turns, each creature( of its choice)? ${AREA} takes ${DAMAGE}(?:, and flammable objects [^.]* ignite)?( unless it has the incapacitated condition)?`,
    ([when, chosen, within, emanation, damage, able], f) =>
      power(f, {
        action: able ? "free" : "none",
        trigger: `${when} of your turn`,
        requires: "self.standing",
        range: `close burst ${within || emanation} ft`,
        target: chosen ? "each enemy" : "each creature",
        effect: damageOf(damage, f),
      }),
  ],
  [
    `if it takes ${TYPES} damage, it has disadvantage on attack rolls and ability checks until the end of its next turn`,
    ([types], f) =>
      power(f, {
        ...OWN,
        trigger: "you take damage",
        requires: anyOf(types),
        effect: { modifier: { disadvantage: ["attack", "checks"] }, until: "end of its next turn" },
      }),
  ],
  [
    "when it reduces a creature to 0 hit points with a melee attack on its turn, it can take a bonus action to move up to half its speed and make an? ([a-z ]+) attack",
    ([name], f) => {
      const [attack] = usablesNamed(name, f);
      const effect = attack && [
        { move: "speed / 2", direction: "toward", target: "self" },
        { use: attack.key, target: "one enemy" },
      ];
      return (
        effect &&
        power(f, {
          action: "bonus",
          trigger: "you drop an enemy",
          requires: "event.melee and self.active",
          range: "personal",
          effect,
        })
      );
    },
  ],
  ["it (?:is invisible|has the invisible condition)", () => ({ conditions: ["invisible"] })],
  [
    "it doesn't provoke (?:an )?opportunity attacks? when it flies out of an enemy's reach",
    (_, f) =>
      power(f, {
        ...OWN,
        trigger: "start of combat",
        effect: { apply: { name: `${f.key}-flight`, cannot: ["provoke"] } },
      }),
  ],
  [
    "it adds (\\d+) to its ac against one melee attack that would hit it\\. to do so, it must see the attacker and be wielding a melee weapon",
    parry,
  ],
  [
    "trigger: it is hit by a melee attack roll while holding a weapon\\. response: it adds (\\d+) to its ac against that attack, possibly causing it to miss",
    parry,
  ],
];
