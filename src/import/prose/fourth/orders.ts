// Attacks that a 4e power gives to its user's allies.
import type { Data } from "../../block.js";
import { damageOf, formulaOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { addStep, listAt } from "../steps.js";
import { AMOUNT, DAMAGE } from "../words.js";

const BASIC = "(?:basic(?: melee(?: or ranged)?)?|melee(?: or ranged)? basic) attack";
const FOE =
  "the target|it|that (?:creature|enemy)|the triggering (?:enemy|creature)|the attacker|the creature that made the attack";
const ANYONE = "(?:a|one|an) (?:target|creature|enemy) of (?:its|your) choice";

/** Whom the sentence is about, if those are allies. */
function alliesOf({ scope, power }: Draft): { target?: string } | undefined {
  if (scope.who) return /\ball(?:y|ies)\b/.test(scope.who) ? { target: scope.who } : undefined;
  const isAlly = /\ball(?:y|ies)\b/.test(String(power.target));
  return isAlly && scope.isNamed ? {} : undefined;
}

/** The ally bears a condition whose power makes the attack, as the turn ends. Its enemy, if one is named, bears another. */
function order(draft: Draft, foe: string): boolean {
  const { key, scope, notes, power } = draft;
  // A monster would have the ally's power itself.
  const allies = notes.addressesUser && !scope.rider ? alliesOf(draft) : undefined;
  const isAttacker = /attack|triggering/.test(foe);
  if (
    !allies ||
    notes.order ||
    (isAttacker ? !/ (?:are|is) |damage|drops?$/.test(String(power.trigger)) : foe && !allies.target)
  )
    return false;
  if (foe && !isAttacker && /\ball(?:y|ies)\b/.test(String(power.target))) return false;
  const { who } = scope;
  scope.who = undefined;
  if (foe)
    addStep(draft, {
      apply: { name: `${key}-quarry` },
      ...(isAttacker && { target: "attacker" }),
      until: "end of turn",
    });
  const attack = {
    action: "free",
    trigger: "end of a turn",
    target: "one enemy",
    ...(foe && { requires: `target.${key}-quarry` }),
    effect: [{ use: "basic-attack" }],
  };
  draft.powers[`${key}-attack`] = attack;
  notes.order = { name: `${key}-ordered`, powers: [`${key}-attack`] };
  addStep(draft, { apply: notes.order, ...allies, until: "end of turn" });
  scope.who = who;
  return true;
}

function improve({ notes }: Draft, modifier: Data): boolean {
  if (notes.order) listAt(notes.order, "modifiers").push(modifier);
  return notes.order !== undefined && !String(modifier.add).includes("W");
}

/** Steps for when the ordered attack hits. They are the ally's, so the user's abilities are its creator's. */
function onItsHit({ notes, key, powers }: Draft, trigger: string, step: Data): boolean {
  const name = `${key}-${trigger.includes("would") ? "extra" : "reward"}`;
  if (!notes.order || powers[name]) return false;
  powers[name] = { action: "none", trigger, effect: [step] };
  listAt<string>(notes.order, "powers").push(name);
  return true;
}

const theUsers = (formula: string): string => formula.replace(/\b(?:str|con|dex|int|wis|cha|level)\b/g, "creator.$&");

const EXTRA = `(?:it|the attack) (?:do|does|deals?) (?:an (?:extra|additional) |\\+|(?=\\S+ extra))(${DAMAGE})`;
const IF_IT_HITS = "(?:if (?:it|the attack) hits?|on a hit)";
const ROLLS = "(?:the |its )?(attack(?: rolls?)? and damage|attack|damage)(?: rolls?)?";
const rollsOf = (words: string) => (words.includes(" and ") ? ["attack", "damage"] : words);

export const orderClauses: Clause[] = [
  clause(`${EXTRA} ${IF_IT_HITS}|${IF_IT_HITS}, ${EXTRA}`, (words, draft) =>
    onItsHit(draft, "you would hit", { damage: theUsers(damageOf(words.join(""), draft)) }),
  ),
  clause(`${IF_IT_HITS}, (?:it|the ally) gains? temporary hit points equal to (${AMOUNT})`, ([amount], draft) =>
    onItsHit(draft, "you hit", { tempHp: theUsers(formulaOf(amount, draft)), target: "self" }),
  ),
  clause(
    `(?:(?:can|may) )?(?:each |immediately )?makes? an? ${BASIC}(?: as a free action)?(?: against (?:(${FOE})|${ANYONE}))?(?: as a free action)?`,
    ([foe], draft) => order(draft, foe),
  ),
  clause(`(?:(?:the|that) attack )?(?:can )?add(?:s|ing)? (${AMOUNT}) to ${ROLLS}`, ([amount, rolls], draft) =>
    improve(draft, { add: formulaOf(amount, draft), to: rollsOf(rolls) }),
  ),
  clause(`with a \\+(\\d+) (power )?bonus to ${ROLLS}`, ([amount, type, rolls], draft) =>
    improve(draft, { add: Number(amount), to: rollsOf(rolls), ...(type && { type: "power" }) }),
  ),
  clause("(?:(?:the|that) attack has|with) combat advantage(?=$|,| and )", (_, draft) =>
    improve(draft, { add: 2, to: "attack", type: "combat advantage" }),
  ),
];
