import { damageOf } from "../../amounts.js";
import { FLAVOUR } from "../../words.js";
import { DAMAGE, power, type Rule } from "./rule.js";

const AREA = "(?:within (\\d+) ft of it|in a (\\d+) ft emanation originating from it)";

export const AURA_RULES: Rule[] = [
  [
    `a creature that (?:touches it or )?hits it with (?:a )?melee attack(?: roll)?( while within 5 ft(?: of it)?)? takes ${DAMAGE}`,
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
    `at the (start|end) of each of its turns, each creature( of its choice)? ${AREA} takes ${DAMAGE}(?:, and flammable objects ${FLAVOUR} ignite)?( unless it has the incapacitated condition)?`,
    ([when, chosen, within, emanation, damage, able], f) =>
      power(f, {
        action: able ? "free" : "none",
        trigger: `${when} of your turn`,
        requires: able ? "self.standing and not self.incapacitated" : "self.standing",
        range: `close burst ${within || emanation} ft`,
        target: chosen ? "each enemy" : "each creature",
        effect: damageOf(damage, f),
      }),
  ],
];
