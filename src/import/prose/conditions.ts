// Conditions, hindrances with no name, and damage that recurs.
import type { Data } from "../block.js";
import { amountOf, damageOf } from "./damage.js";
import { addStep, append, type Clause, clause, type Draft, scopeOf } from "./draft.js";
import { guestStep, lastingStep, namesIn, ownCondition } from "./lasting.js";
import { ABILITY, AMOUNT, AND, allIn, CONDITION, DAMAGE, ITS, SELF, SUBJECT, TARGET } from "./words.js";

/** A power that reaches, at the start of its owner's turn, all who pass its `requires`. */
export const EACH_TURN = {
  action: "none",
  trigger: "start of your turn",
  range: "ranged 120 ft",
  target: "each enemy",
};

const CONDITIONS = `${CONDITION}(?:${AND}${CONDITION})*`;
const GAINS = `${SUBJECT}(?:(?:is|be|becomes?|falls?|has the|have the) )?(?:also |instead |magically )?`;
const WHILE = `(?:while (?:it is )?(${CONDITION}|grappled|cursed)(?: in this way)?|until (?:this|the) (grapple|poison|curse) ends)`;
const HOSTS: Record<string, string> = { grapple: "grappled", poison: "poisoned", curse: "cursed" };

// The engine's attacks do not carry their ability, so this picks those that would use Strength.
const USES_STRENGTH =
  "(event.melee or event.thrown) and not event.spell and not (event.finesse and self.dex > self.str)";
const WEAKNESS: Data[] = [
  { disadvantage: "attack", if: USES_STRENGTH },
  { disadvantage: "checks", if: "self.athletics >= self.acrobatics" },
  { disadvantage: "saves.str" },
];

function isHost(draft: Draft, state: string, noun: string): boolean {
  return draft.lasting !== undefined && namesIn(draft.lasting).includes(state || HOSTS[noun]);
}

function addConditions(step: Data | undefined, words: string): boolean {
  if (step) append(step, "apply", ...allIn(words, CONDITION));
  return step !== undefined;
}

function hindrance(pattern: string, key: string, read: (groups: string[], draft: Draft) => unknown[]): Clause {
  return clause(pattern, (groups, draft) => {
    const step = lastingStep(draft);
    if (!step) return false;
    const condition = ownCondition(step, draft);
    condition[key] = [condition[key] ?? [], read(groups, draft)].flat();
    return true;
  });
}

const cannot = (pattern: string, ...what: string[]): Clause => hindrance(`${SUBJECT}${pattern}`, "cannot", () => what);
const modifier = (pattern: string, read: (groups: string[], draft: Draft) => Data[]): Clause =>
  hindrance(pattern, "modifiers", read);

/** Burning goes on until its bearer spends an action on it. */
function ignite(draft: Draft, ongoing: string): Data {
  const host = addStep(draft, { apply: { name: "burning", shakeOff: "action" }, until: "end of encounter" });
  Object.assign(guestStep(draft) ?? {}, { ongoing });
  return host;
}

export const conditionClauses: Clause[] = [
  clause(`${GAINS}(?:knocked prone|prone(?: condition)?)`, (_, draft) => {
    const { lasting } = draft;
    addStep(draft, { apply: "prone" });
    draft.lasting = lasting;
  }),
  clause(
    `${GAINS}(${CONDITIONS})(?: conditions?)? ${WHILE}`,
    ([words, state, noun], draft) => isHost(draft, state, noun) && addConditions(guestStep(draft), words),
  ),
  clause(`${GAINS}(${CONDITIONS})(?: conditions?)?`, ([words], draft) => addConditions(lastingStep(draft), words)),
  clause(`${GAINS}cursed(?: with [a-z]+ rot)?`, (_, draft) => {
    const step = lastingStep(draft);
    return step !== undefined && append(step, "apply", { name: "cursed" });
  }),
  clause(`${SUBJECT}(?:gains?|suffers?) (?:1|one) (?:exhaustion level|level of exhaustion)`, (_, draft) => {
    addStep(draft, { apply: "exhaustion" });
    delete draft.lasting;
  }),
  clause(`${WHILE},`, ([state, noun], draft) => {
    scopeOf(draft).isBound = true;
    return isHost(draft, state, noun);
  }),
  clause(`${SUBJECT}begins to turn to stone`),
  clause(`${SUBJECT}takes (${DAMAGE}) at the start of each of its turns`, ([text], draft) => {
    const step = lastingStep(draft);
    return step !== undefined && append(step, "ongoing", damageOf(text, draft));
  }),
  clause(`${SUBJECT}takes (${DAMAGE}) at the start of each of ${SELF}'s turns`, ([text], draft) => {
    if (!scopeOf(draft).isBound || !draft.lasting) return false;
    draft.powers[`${draft.key}-each-turn`] = {
      ...EACH_TURN,
      requires: `target.${namesIn(draft.lasting)[0]} by you`,
      effect: damageOf(text, draft),
    };
    return true;
  }),
  clause(`${SUBJECT}starts burning`, (_, draft) => append(ignite(draft, "1d4 fire"), "onEnd", { apply: "prone" })),
  clause(`${SUBJECT}(?:ignites|catches fire)`, (_, draft) => {
    draft.notes.ignites = true;
    draft.notes.isUnfinished = true;
  }),
  clause(
    `until (?:a creature|a target|someone) takes an action to douse the fire, ${TARGET} takes (${DAMAGE}) at the start of each of its turns`,
    ([text], draft) => {
      delete draft.notes.isUnfinished;
      return draft.notes.ignites === true && ignite(draft, damageOf(text, draft));
    },
  ),

  cannot("can't (?:take|use) reactions", "react"),
  cannot("can't take a bonus action or (?:a )?reaction", "bonus", "react"),
  cannot("can't regain hit points", "be healed"),
  cannot(
    "can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both",
    // Given the choice, it takes the action.
    "bonus",
  ),
  cannot("can move or take one action on its turn, not both", "move"),
  clause(`${SUBJECT}has disadvantage on saving throws to maintain concentration`, (_, draft) => {
    const step = lastingStep(draft);
    if (!step) return false;
    // No test can tell that save from others, but it is the one that a blow itself brings.
    draft.powers[`${draft.key}-distracts`] = {
      action: "none",
      trigger: "an enemy would take damage",
      range: "ranged 500 ft",
      requires: `event.target.${ownCondition(step, draft).name} by you and event.target.concentrating`,
      effect: { modifier: { disadvantage: "saves.con" }, until: "end of event", target: "event.target" },
    };
    return true;
  }),
  cannot("can't make opportunity attacks", "make opportunity attacks"),
  modifier(`${SUBJECT}can't make more than one attack on its turn`, () => [
    { fail: "attack", if: "self.active and self.attacks > 1" },
  ]),
  modifier(`${ITS} speed is halved`, () => [{ multiply: 0.5, to: "speed" }]),
  modifier(`${ITS} speed (?:is|becomes|is reduced to) 0`, () => [{ atMost: 0, to: "speed" }]),
  modifier(`${ITS} speed (?:decreases|is reduced) by (\\d+) ft`, ([by]) => [{ add: -Number(by), to: "speed" }]),
  modifier(`${SUBJECT}takes a -(\\d+) penalty to ac`, ([by]) => [{ add: -Number(by), to: "ac" }]),
  modifier(
    `${SUBJECT}ha(?:s|ve) disadvantage on strength-based (?:d20 tests|attack rolls, strength checks, and strength saving throws)`,
    () => structuredClone(WEAKNESS),
  ),
  modifier(
    `${SUBJECT}ha(?:s|ve) disadvantage on (${ABILITY}) saving throws( and all ability checks)?`,
    ([save, all]) => [{ disadvantage: [`saves.${save.slice(0, 3)}`, ...(all ? ["checks"] : [])] }],
  ),
  modifier(`${SUBJECT}ha(?:s|ve) disadvantage on attack rolls( and ability checks)?`, ([checks]) => [
    { disadvantage: checks ? ["attack", "checks"] : "attack" },
  ]),
  modifier(`${SUBJECT}subtracts (${AMOUNT}) from its damage rolls`, ([amount], draft) => [
    { add: `-(${amountOf(amount, draft)})`, to: "damage" },
  ]),
  modifier(
    `${SUBJECT}rolls (\\d+d\\d+) whenever it makes an ability check or attack roll and subtracts the number rolled from the d20 test`,
    ([dice]) => [{ add: `-${dice}`, to: ["attack", "checks"] }],
  ),
  clause(`${SUBJECT}has disadvantage on the next attack roll it makes before the end of its next turn`, (_, draft) =>
    addStep(draft, { modifier: { disadvantage: "attack" }, until: ["end of its next turn", "it hits or misses"] }),
  ),
];
