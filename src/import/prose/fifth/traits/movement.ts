// Charges, and other traits of a creature on the move.

import type { Data } from "../../../block.js";
import { usablesLike } from "../features.js";
import { extra } from "./attacks.js";
import { always, DAMAGE, type Feature, power, type Rule } from "./rule.js";

function charge([feet, name, damage, dc, push, follow]: string[], feature: Feature): Data | undefined {
  const [[attack], [second]] = [name, follow].map((each) => (each ? usablesLike(each, feature) : []));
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

export const MOVEMENT_RULES: Rule[] = [
  [
    `if it moves at least (\\d+) ft (?:straight|in a straight line) (?:toward|to) (?:a |the )?(?:target|creature|foe) and (?:then )?hits (?:it )?with (?:an? |its )?([a-z ]+?)(?: attack)? on (?:the same|same|that) turn,?(?: the target takes an extra ${DAMAGE})?(?:(?:\\. if the target is a creature,? it| and| th(?:at|e) target) must (?:succeed on|make) a dc (\\d+) strength saving throw or be (?:pushed up to (\\d+) ft away(?: from it)? and )?knocked prone)?(?:\\. if (?:the target|it) is (?:knocked )?prone,? it can make (?:one|another) (?:attack with its )?([a-z ]+?)(?: attack)? against it as a bonus action)?`,
    charge,
  ],
  [
    "when it reduces a creature to 0 hit points with a melee attack on its turn, it can take a bonus action to move up to half its speed and make an? ([a-z ]+) attack",
    ([name], f) => {
      const [attack] = usablesLike(name, f);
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
  [
    "it doesn't provoke (?:an )?opportunity attacks? when it flies out of (?:an enemy|a creature)'?s reach",
    (_, f) => power(f, always(f, "flight", "provoke")),
  ],
  [
    "as a bonus action, it can move up to its speed toward an? (?:hostile creature|enemy)(?: that)? it can see",
    (_, f) =>
      power(f, {
        action: "bonus",
        requires: "map and nearest > 5",
        range: "personal",
        effect: { move: "speed", direction: "toward" },
      }),
  ],
];
