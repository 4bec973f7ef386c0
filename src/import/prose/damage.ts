// Damage, healing and drained hit points.
import type { Data } from "../block.js";
import { addStep, addTest, type Clause, clause, type Draft, mapAt, scopeOf, stepsOf } from "./draft.js";
import { CIRCUMSTANCE, circumstanceOf } from "./tests.js";
import { AMOUNT, DAMAGE, DAMAGE_TYPE, ITS, SELF, SUBJECT, TARGET } from "./words.js";

/** The dice of `7 (1d8 + 3)`. The printed average is noted, to be checked against them. */
export function amountOf(text: string, draft: Draft): string {
  const [printed, dice] = text.replace(/[ )]/g, "").split("(");
  if (dice) draft.averages.push({ formula: dice, printed: Number(printed) });
  return dice ?? printed;
}

/** `1d8+3 fire`, from words that match `DAMAGE`. */
export function damageOf(text: string, draft: Draft): string {
  const [, amount, type = ""] = new RegExp(`^(${AMOUNT}) (?:(${DAMAGE_TYPE}) )?`).exec(text) ?? [];
  return `${amountOf(amount, draft)} ${type}`.trim();
}

const blowsOf = (holder: Data, outcome: string): Data[] =>
  stepsOf(holder, outcome).filter((step): step is Data => typeof step !== "string" && "damage" in step);

/** Damage that takes the place of the sentence's earlier damage while a test holds. */
function instead(draft: Draft, text: string, test: string | undefined): boolean {
  const blows = blowsOf(draft.current, draft.outcome);
  if (!test || !scopeOf(draft).hasDamage || blows.length !== 1) return false;
  addTest(blows[0], "if", `not (${test})`.replace(/\(([\w.]+)\)/, "$1"));
  addStep(draft, { damage: damageOf(text, draft), if: test });
  return true;
}

/** The whole blow is all that a later step can measure, so a named type must be its only one. */
function wholeBlow(draft: Draft, type: string): boolean {
  const blows = blowsOf(draft.power, draft.power.attack ? "hit" : "fail");
  return blows.length > 0 && blows.every(({ damage }) => String(damage).endsWith(type));
}

/** A step that needs the hit's damage stays with the hit, and a failed save leaves a mark for it. */
function afterBlow(draft: Draft, step: Data): void {
  if (draft.current === draft.power) {
    addStep(draft, step);
    return;
  }
  const name = `${draft.key}-failed`;
  addStep(draft, { apply: { name }, until: "end of turn" });
  stepsOf(draft.power, "hit").push({ ...step, if: `target.${name}` }, { remove: name });
}

const drain = (amount: string): Data => ({
  modifier: { add: `-(${amount})`, to: "maxHp" },
  stacks: true,
  until: "end of day",
});

export const damageClauses: Clause[] = [
  clause(`(?:-? ?plus |${SUBJECT}(?:takes?|taking) (?:an extra )?)?(${DAMAGE})`, ([text], draft) => {
    scopeOf(draft).hasDamage = true;
    // Damage under `while ...` recurs, and must say when.
    return !scopeOf(draft).isBound && !scopeOf(draft).until && addStep(draft, { damage: damageOf(text, draft) });
  }),
  clause(`-? ?plus (${DAMAGE}) if (${CIRCUMSTANCE})`, ([text, when], draft) =>
    addStep(draft, { damage: damageOf(text, draft), if: circumstanceOf(when) }),
  ),
  clause(`-? ?or (${DAMAGE}) if (${CIRCUMSTANCE})`, ([text, when], draft) =>
    instead(draft, text, circumstanceOf(when)),
  ),
  clause(`or (${DAMAGE}) if (?:used|wielded) with two hands(?: to make a melee attack| in melee)?`, ([text], draft) => {
    // A block does not say whether a hand is free, so that is a stat to set.
    mapAt(draft.trait, "stats").twoHanded = 0;
    return instead(draft, text, draft.notes.thrown ? "twoHanded and event.melee" : "twoHanded");
  }),
  clause(`plus (${AMOUNT} ${DAMAGE_TYPE}) or ${DAMAGE_TYPE} damage \\([a-z ]+'s choice\\)`, ([first], draft) =>
    addStep(draft, { damage: damageOf(`${first} damage`, draft) }),
  ),
  clause(`in melee,? or (${DAMAGE}) at range`, ([text], draft) => instead(draft, text, "event.ranged")),
  clause(`if ${SELF} scores a critical hit, it rolls damage dice three times, instead of twice`, (_, draft) => {
    const dice = blowsOf(draft.power, "hit").map(({ damage }) => String(damage).replace(/[+-]\d+/, ""));
    draft.power.onCrit = dice.filter((each) => /^\d+d/.test(each));
  }),
];

export const healthClauses: Clause[] = [
  clause(`${SELF} regains (${AMOUNT}) hit points`, ([amount], draft) =>
    addStep(draft, { heal: amountOf(amount, draft), target: "self" }),
  ),
  clause(
    `${SELF} regains hit points equal to (?:that amount|the (?:(${DAMAGE_TYPE}) )?damage (?:dealt|taken))`,
    ([type], draft) => wholeBlow(draft, type) && afterBlow(draft, { heal: "event.damage", target: "self" }),
  ),
  clause(
    `(?:${ITS} hit point maximum (?:is reduced|decreases)|have its hit point maximum reduced) by an amount equal to the (?:(${DAMAGE_TYPE}) )?damage (?:taken|it takes)`,
    ([type], draft) => {
      if (!wholeBlow(draft, type)) return false;
      afterBlow(draft, drain("event.damage"));
      draft.notes.drains = true;
      return delete draft.lasting;
    },
  ),
  clause(
    `${TARGET} dies if (?:this (?:effect|attack) reduces its hit point maximum|its hit point maximum is reduced) to 0`,
    (_, draft) =>
      draft.notes.drains === true &&
      stepsOf(draft.power, draft.power.attack ? "hit" : "fail").push({ do: "die", if: "target.maxHp <= 0" }),
  ),
  clause(
    `(?:this|the) reduction lasts until (?:${TARGET} finishes a long rest|removed by [a-z ]+ magic)`,
    (_, draft) => draft.notes.drains === true,
  ),
  clause(`${ITS} strength score (?:is reduced|decreases) by (${AMOUNT})`, ([amount], draft) => {
    const modifier = { add: `-(${amountOf(amount, draft)})`, to: "str" };
    draft.notes.saps = addStep(draft, { modifier, stacks: true, until: "short rest" });
  }),
  clause(
    `${TARGET} dies if this reduces (?:its strength|that score) to 0`,
    (_, draft) => Boolean(draft.notes.saps) && addStep(draft, { do: "die", if: "target.str.score <= 0" }),
  ),
  clause(`otherwise, the reduction lasts until ${TARGET} finishes a short or long rest`, (_, draft) =>
    Boolean(draft.notes.saps),
  ),
  clause(`${TARGET} dies(?: and turns to dust)? if(?: it is)? reduced to 0 hit points by this attack`, (_, draft) =>
    addStep(draft, { do: "die", if: "target.hp <= 0" }),
  ),
  clause(`${SUBJECT}(?:drops?|is reduced) to 0 hit points`, (_, draft) => addStep(draft, { lose: "target.hp" })),
  clause(`${SUBJECT}dies?`, (_, draft) => addStep(draft, { do: "die" })),
];
