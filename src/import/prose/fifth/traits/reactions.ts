// Reactions to an attack: a parry, a dodge, a blow in return.
import type { Data } from "../../../block.js";
import { usablesNamed } from "../features.js";
import { type Feature, power, type Rule, takeUsage } from "./rule.js";

const ARMED = "(?:wielding|holding) (?:an? |its )?(?:melee )?[a-z]+";
const SEES = "(?:be able to |can )?see (?:the |its )?attacker";
const CAN_PARRY = `(?:${SEES} and (?:must )?(?:be |is )?${ARMED}|is ${ARMED} and ${SEES}|${SEES})`;
const FOE = "(?:a creature|an attacker|an enemy)";

function react(feature: Feature, keys: Data): Data | undefined {
  return feature.isReaction ? power(feature, { action: "reaction", ...takeUsage(feature), ...keys }) : undefined;
}

function parry(bonus: string, isMelee: boolean, feature: Feature): Data | undefined {
  return react(feature, {
    trigger: "you would be hit",
    requires: `${isMelee ? "event.melee and " : ""}not event.critical and event.margin < ${bonus} and not self.blinded`,
    range: "personal",
    effect: { modifier: { add: Number(bonus), to: "ac" }, until: "end of event" },
  });
}

function riposte(name: string, feature: Feature, { sees = "", feet = "", misses = "", weapon = "" }): Data | undefined {
  const [attack, ...others] = usablesNamed(name, feature).filter(({ key }) => !key.endsWith("-ranged"));
  if (!attack?.power.attack || attack.power.usage || others.length > 0) return undefined;
  return react(feature, {
    ...(sees && { keywords: ["sight"] }),
    trigger: misses ? ["you are hit", "you are missed"] : "you are hit",
    requires: weapon ? "event.melee and not event.spell" : "event.melee",
    ...(feet && { range: `melee ${feet} ft` }),
    effect: { use: attack.key },
  });
}

const STRIKES = "it (?:makes|can make) (?:an?|one) ([a-z -]+?) attack against (?:it|the attacker|that creature)";

export const REACTION_RULES: Rule[] = [
  [
    `(?:if it ${CAN_PARRY}, )?it (?:adds (\\d+) to its ac|raises its ac by (\\d+)) against one (melee )?attack that would hit it(?:\\. to do so,? it must ${CAN_PARRY}|,? if it ${CAN_PARRY})?`,
    ([one, other, melee], f) => parry(one || other, melee !== "", f),
  ],
  [
    "trigger: it is hit by a melee attack roll while holding a weapon\\. response: it adds (\\d+) to its ac against that attack, possibly causing it to miss",
    ([bonus], f) => parry(bonus, true, f),
  ],
  [
    `when ${FOE}( (?:that )?it can see)?(?: within (\\d+) ft(?: of it)?)? hits it with a melee (weapon )?attack,? ${STRIKES}`,
    ([sees, feet, weapon, name], f) => riposte(name, f, { sees, feet, weapon }),
  ],
  [
    "when an attacker (?:that )?it can see hits (?:it|them) with an attack,? it (?:halves|can halve) the attack'?s damage(?: against it)?",
    (_, f) => {
      const dodge = f.shelves("powers", "uncanny dodge");
      return dodge && react(f, { extends: dodge.key });
    },
  ],
  [
    `when (?:it is )?hit( or missed)? (?:by|with) a melee (weapon )?attack( made by a creature it can see)?,? ${STRIKES}`,
    ([misses, weapon, sees, name], f) => riposte(name, f, { sees, misses, weapon }),
  ],
];
