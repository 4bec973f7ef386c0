// Regeneration: what most weapons do is healed, and does not kill.
import { ENERGY } from "../words.js";
import type { SpecialReader } from "./special.js";

const HARMFUL = new RegExp(`\\b(?:${ENERGY}|good|evil|lawful|chaotic|silver|cold iron|adamantine)`, "g");
const OWN = { action: "none", range: "personal" };

export const regeneration: SpecialReader = ({ text, creature, key }) => {
  const [amount, bracket] = text.take("^(\\d{1,3})\\b(?: \\((.*)\\))?") ?? [];
  if (!amount) return false;
  const told =
    bracket ??
    text.takeAny("^(.*) deals? (?:normal|lethal) damage", "takes (?:normal |lethal )?damage from (.*)")?.[0] ??
    "";
  const harms = [...new Set(told.match(HARMFUL))].map(
    (word) => `event.${word.replace(" energy", "").replace(" ", "-")}`,
  );
  if (harms.length === 0 || /epic|silver|cold iron/.test(told))
    creature.unmodelled.add(
      `Regeneration: ${told ? `exactly what gets past it (${told})` : "what gets past it was not found"}`,
    );
  text.take("^.*(?:regrows|reattach).*$");
  // In Pathfinder such damage stops it for a round. Before that, such damage is itself beyond healing.
  const isStopped = creature.isPathfinder && harms.length > 0;
  const working = isStopped ? "not self.regeneration-stopped" : "self.maxHp > 0";
  const harm = isStopped
    ? { apply: { name: "regeneration-stopped" }, until: "end of its next turn" }
    : { modifier: { add: "-event.damage", to: "maxHp" }, until: "end of encounter" };
  creature.modifiers[key] = { atMost: -1000, to: "deadAt", if: working };
  creature.powers.set(key, {
    ...OWN,
    trigger: "start of your turn",
    requires: working,
    effect: { heal: Number(amount) },
  });
  if (harms.length > 0)
    creature.powers.set(`${key}-overcome`, {
      ...OWN,
      trigger: "you take damage",
      requires: harms.join(" or "),
      effect: harm,
    });
  return true;
};
