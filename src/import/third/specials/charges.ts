// Special attacks on the move: pounce, powerful charge and trample.
import type { Data } from "../../block.js";
import { blowsNamed, type SpecialReader, takeDamage, takeSave, takeSizeLimit } from "./special.js";

/** Without a map nothing would stop a charge in every round. */
const chargeWith = (...steps: Data[]): Data => ({
  action: "full-round",
  keywords: ["running"],
  requires: "map or round <= 1",
  charge: { speeds: 2, least: "10 ft", straight: true },
  effect: [
    { apply: "charging", target: "self", if: "not self.charging" },
    { modifier: { add: 2, to: "attack" }, until: "end of event", target: "self" },
    ...steps,
  ],
});

export const pounce: SpecialReader = ({ text, creature, attacks, key }) => {
  if (!attacks.routines.has("full-attack")) return false;
  text.take("can make a full attack");
  const rakes = creature.powers.has("rake")
    ? [{ apply: { name: "pouncing" }, until: "end of turn", target: "self" }]
    : [];
  creature.powers.set(key, chargeWith(...rakes, { use: "full-attack" }));
  return true;
};

export const powerfulCharge: SpecialReader = (special) => {
  const { text, creature, attacks, key } = special;
  const [blow] = [...blowsNamed(special, text.whole), ...attacks.blows.values()];
  const damage = takeDamage(special, /bludgeoning|piercing|slashing/.exec(String(blow?.hit[0]))?.[0]);
  if (!blow || !damage || /extra|additional/.test(text.whole)) return false;
  // A printed bonus has the charge's +2 in it.
  const [bonus] = text.take("\\+(\\d{1,2}) attack bonus") ?? [];
  const attack = bonus ? `+${Number(bonus) - 2}` : blow.power.attack;
  creature.powers.set(`${key}-blow`, {
    ...blow.power,
    target: "target",
    requires: "self.charging",
    attack,
    hit: damage,
  });
  creature.powers.set(key, chargeWith({ use: `${key}-blow` }));
  return true;
};

export const trample: SpecialReader = (special) => {
  const size = takeSizeLimit(special) ?? "target.size < size";
  const damage = takeDamage(special, "bludgeoning");
  const save = takeSave(special, "reflex")?.save;
  if (!damage || !save) return false;
  special.creature.powers.set(special.key, {
    action: "full-round",
    range: "close burst 5 ft",
    target: "each enemy",
    requires: size,
    save,
    fail: { damage, if: size },
    success: { damage: "half", if: size },
  });
  return true;
};
