import { damageOf } from "../../amounts.js";
import { DAMAGE, type Feature, modifier, OWN, power, type Rule, takeUsage } from "./rule.js";

const ABLE = "(?:(?:isn't|not) incapacitated|doesn't have the incapacitated condition|is capable of attacking)";
const ALLY_NEAR = "count(each able ally within 5 ft of target) > 0";

export const extra = (feature: Feature, damage: string, requires: string, usage?: string) =>
  power(feature, {
    action: "free",
    ...takeUsage(feature, usage),
    trigger: "you would hit",
    requires,
    effect: damageOf(damage, feature),
  });

export const ATTACK_RULES: Rule[] = [
  [
    `it has advantage on (?:an |its )?attack(?: rolls?|s) against (?:a |the )?(?:creature|target) if (?:at least one of its allies is within 5 ft of the (?:creature|target) and (?:the ally )?${ABLE}|1\\+ unincapacitated (?:attacker )?ally is within 5 ft of (?:the )?target)`,
    () => ({ traits: ["pack-tactics"] }),
  ],
  [
    "it has advantage on (melee )?attack rolls against any creature that (?:doesn't have all (?:of )?its|isn't at maximum) hit points",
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
    `(once per turn, )?it deals an extra ${DAMAGE} (?:when|if) it hits (?:a target )?with a weapon attack (?:and|while|when|that) (?:it )?ha[sd] advantage(?: on the attack(?: roll)?)?,? or (?:when|if) (?:the|its) target is within 5 ft of (?:an ally of it|one of its allies) that ${ABLE} and it doesn't have disadvantage on the attack(?: roll)?`,
    ([once, damage], f) =>
      extra(f, damage, `event.advantage or (${ALLY_NEAR} and not event.disadvantage)`, once && "1/turn"),
  ],
  [
    `it deals an extra ${DAMAGE} when it hits with a weapon attack while it has advantage on the attack, or when its target is within 5 ft of an ally of it while it doesn't have disadvantage on the attack`,
    ([damage], f) =>
      extra(f, damage, "event.advantage or (count(each ally within 5 ft of target) > 0 and not event.disadvantage)"),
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
];
