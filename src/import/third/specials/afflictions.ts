// Poison, disease and burning.
import { stepsOf, type ThirdStep } from "../creature.js";
import { abilityLoss } from "../weapons.js";
import { ABILITY, AMOUNT, compact, DICE } from "../words.js";
import { carriersOf, DURATION, durationOf, ride, type SpecialReader, settle, takeSave } from "./special.js";

const LOSS = `${AMOUNT} (?:points? of )?(?:temporary |permanent )?(?:${ABILITY})\\b(?: damage| drain)?`;
const STATE = `(?:paralysis|unconsciousness|sleep|death|none)(?: for ${AMOUNT} (?:round|minute|hour)s?)?`;
const EFFECTS = `((?:${LOSS}|${STATE})(?: (?:and|plus) (?:${LOSS}|${STATE})){0,5})`;

function effectsOf(text: string): ThirdStep[] {
  return text.split(/ (?:and|plus) /).flatMap((part): ThirdStep[] => {
    const lasts = new RegExp(DURATION).exec(part)?.slice(1);
    if (/^(?:death|none)/.test(part)) return part === "none" ? [] : ["die"];
    const state = {
      apply: part.startsWith("paralysis") ? "paralyzed" : "unconscious",
      until: lasts && durationOf(lasts),
    };
    return [abilityLoss(part) ?? state];
  });
}

export const poison: SpecialReader = (special) => {
  const { text, key } = special;
  const blows = carriersOf(special);
  const save = takeSave(special, "fortitude")?.save;
  if (!save || blows.length === 0) return false;
  const keywords = ["poison"];
  const [rounds] = text.take("frequency 1/round for (\\d{1,2}) rounds") ?? [];
  if (rounds) {
    const steps = effectsOf(text.take(`\\beffect ${EFFECTS}`)?.[0] ?? "none");
    if (steps.length === 0) return false;
    text.take("cure 1 save");
    // The first save is not one of the frequency's.
    const lasting = {
      apply: { name: `${key}-lingering` },
      until: ["save ends", `${rounds} rounds`],
      save,
      onFailedSave: stepsOf(steps),
    };
    return ride(special, blows, { keywords, save, fail: [...steps, lasting] });
  }
  const both = text.take(`initial and secondary damage:? ${EFFECTS}`)?.[0];
  const first = both ?? text.take(`initial damage:? ${EFFECTS}`)?.[0];
  const second = both ?? text.take(`secondary damage:? ${EFFECTS}`)?.[0];
  if (!first) return false;
  // The second save comes a minute after the first dose, whatever came of the first save.
  const name = `${key}-at-work`;
  const later = stepsOf(effectsOf(second ?? "none"));
  const effect = later && { apply: { name }, value: "round + 10", if: `not target.${name}` };
  if (later)
    special.creature.powers.set(`${key}-secondary`, {
      action: "none",
      trigger: "start of an enemy's turn",
      range: "ranged 1000 ft",
      requires: `target.${name} by you and round >= target.${name}`,
      keywords,
      save,
      fail: later,
      effect: { remove: name, target: "target" },
    });
  return ride(special, blows, { keywords, ...(first !== "none" && { save, fail: stepsOf(effectsOf(first)) }), effect });
};

/** One that takes a day to show does nothing in a fight. */
export const disease: SpecialReader = (special) => {
  if (!special.text.take(`^.*(?:incubation period|onset):? ${AMOUNT} days?.*$`)) return false;
  for (const blow of special.attacks.blows.values()) settle(special, blow);
  return true;
};

export const burn: SpecialReader = (special) => {
  const { text } = special;
  const [dice] = text.take(`^\\(?(${DICE})(?: fire)?,`) ?? [];
  const save = takeSave(special, "reflex")?.save;
  const blows = carriersOf(special).filter(({ reach }) => reach > 0);
  if (!save || blows.length === 0) return false;
  const lasts = text.take(`burns for ${DURATION}`) ?? ["1d4", "round"];
  text.take("take a move action to put out|deals bludgeoning damage plus fire damage");
  if (dice) for (const blow of blows) blow.hit.push({ damage: `${compact(dice)} fire`, bonusDice: true });
  const fail = {
    apply: { name: "on-fire", shakeOff: "move" },
    ongoing: `${compact(dice ?? "1d6")} fire`,
    until: durationOf(lasts),
  };
  return ride(special, blows, { requires: "not target.on-fire", save, fail });
};
