// Attacks that a 4e power gives to its user's allies.
import type { Data } from "../../block.js";
import { amountOf, damageOf, formulaOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import { GROUP, groupOf, nameSubject } from "../clauses/subjects.js";
import type { Draft } from "../draft.js";
import { addStep, allOf, listAt, stepsIn } from "../steps.js";
import { AMOUNT, DAMAGE } from "../words.js";
import { CHARGE_BONUS } from "./charges.js";

const BASIC = "(?:basic(?: melee(?: or ranged)?)?|melee(?: or ranged)? basic) attack(?: \\(melee or ranged\\))?";
const FOE =
  "the target|it|that (?:creature|enemy)|the triggering (?:enemy|creature)|the attacker|the creature that made the attack";
const ANYONE =
  "(?:a|one|an|any) (?:(?:target|creature|enemy) of (?:its|your) choice|(?:adjacent )?enemy(?: (?:with)?in reach)?)";
const SURGE = "spends? a healing surge(?: to heal(?: its recovery value)?)?";
/** Where a melee attack is on offer, a ranged one is passed over. */
const OR_SHOT = `(?:,? or (?:makes? )?an? (?:basic ranged|ranged basic) attack(?: against (?:the target of your attack|${FOE}))?)?`;
const DEED = `(?:(?:makes? an? )?charge(?: attack)?|(?:makes? )?an? (?:free |immediate )?${BASIC}|${SURGE})`;
const DEEDS = `${DEED}(?:(?:,? or |, )${DEED}){0,2}`;
const CHOOSES = "(?:choose to )?(?:(?:perform|do) (?:any )?one of the following: |either )?";
const WHILE_MOVED =
  "(?:at (?:some|any) point )?during (?:its|the|this|that) (?:forced )?(?:move(?:ment)?|push|pull|slide)";

/** Whom the sentence is about, if those are allies. */
function alliesOf({ scope, power }: Draft): { target?: string } | undefined {
  if (scope.who) return /\ball(?:y|ies)\b/.test(scope.who) ? { target: scope.who } : undefined;
  const isAlly = /\ball(?:y|ies)\b/.test(String(power.target));
  return isAlly && scope.isNamed ? {} : undefined;
}

/** With a plain attack on offer too, it charges only an enemy that it must walk to. */
function charging(isForced: boolean): Data[] {
  return [
    { ...CHARGE_BONUS, ...(!isForced && { if: "map and distance > 2" }) },
    { move: "speed", direction: "toward", target: "self", if: "map and distance > 1" },
  ];
}

/** The ally bears a condition whose power makes the attack, as the turn ends. Its enemy, if one is named, bears another. */
function order(draft: Draft, foe: string, deeds: string): boolean {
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
  const [charges, heals] = [deeds.includes("charge"), deeds.includes("surge")];
  const mustCharge = charges && !deeds.includes("basic");
  const requires = allOf([foe && `target.${key}-quarry`, mustCharge && "not map or distance > 2"]);
  draft.powers[`${key}-attack`] = {
    action: "free",
    trigger: "end of a turn",
    ...(charges && { range: "melee 1 + speed" }),
    target: "one enemy",
    ...(requires && { requires }),
    effect: [...(charges ? charging(mustCharge) : []), { use: "basic-attack" }],
  };
  notes.order = { name: `${key}-ordered`, powers: [`${key}-attack`] };
  if (heals) {
    // The choice is made once, before the healing changes it.
    const choice = `${key}-choice`;
    draft.powers[choice] = {
      range: "melee 100",
      target: "you or one ally",
      effect: [
        { apply: notes.order, until: "end of turn", if: "not target.bloodied or target.surges < 1" },
        { use: "healing-surge", if: `not target.${key}-ordered` },
      ],
    };
    addStep(draft, { use: choice, ...allies });
  } else addStep(draft, { apply: notes.order, ...allies, until: "end of turn" });
  scope.who = who;
  return true;
}

/** The forced move goes a square at a time. The allies answer each signal, and so strike as the target passes. */
function strikeInPassing(draft: Draft): boolean {
  const { key, powers, notes } = draft;
  const steps = listAt(draft.current, draft.outcome);
  const moved = steps.at(-1) ?? {};
  const verb = ["push", "pull", "slide"].find((each) => moved[each]);
  if (!verb || moved.target || moved.if || notes.order || !notes.addressesUser) return false;
  const [signal, square, done, quarry] = ["signal", "square", "done", "quarry"].map((part) => `${key}-${part}`);
  const briefly = (name: string) => ({ apply: { name }, until: "end of turn" });
  powers[signal] = { range: "melee 100", effect: [briefly(quarry)] };
  powers[square] = { range: "melee 100", effect: [{ [verb]: 1 }, { use: signal }] };
  powers[`${key}-attack`] = {
    action: "free",
    trigger: "an ally uses a power",
    target: "one enemy",
    requires: `event.${signal} and target.${quarry} and not self.${done}`,
    effect: [{ ...briefly(done), target: "self" }, { use: "basic-attack" }],
  };
  notes.order = { name: `${key}-ordered`, powers: [`${key}-attack`] };
  steps.pop();
  steps.push(
    { apply: notes.order, target: "each ally within 100", until: "end of turn" },
    briefly(quarry),
    { use: signal },
    { use: square, times: moved[verb], if: "map" },
    { remove: quarry },
  );
  return true;
}

/** The target answers a signal, and so attacks at once. */
function turnOnAlly(draft: Draft): boolean {
  const { key, powers, scope, notes, power } = draft;
  const [signal, turned] = [`${key}-signal`, `${key}-turned`];
  if (scope.who || !scope.isNamed || scope.rider || scope.until || scope.when || !notes.addressesUser) return false;
  if (powers[signal] || notes.zone || /\ball(?:y|ies)\b/.test(String(power.target))) return false;
  const condition = { name: turned, powers: [`${key}-betrayal`] };
  powers[signal] = { range: "melee 100", effect: [{ apply: { name: `${key}-signalled` }, until: "end of event" }] };
  powers[`${key}-betrayal`] = {
    action: "free",
    trigger: "an enemy uses a power",
    requires: `event.${signal}`,
    range: "personal",
    effect: [
      { use: "basic-attack", target: "weakest ally", if: "not map" },
      { use: "basic-attack", target: "nearest ally", if: "map" },
    ],
  };
  for (const step of [{ apply: condition, until: "end of turn" }, { use: signal }, { remove: turned }])
    addStep(draft, step);
  return true;
}

/** Weapon dice are their wielder's, so a bonus of them is a power that it is lent. */
export function lendDice({ key, powers }: Draft, damage: string, trigger: string): Data {
  const name = `${key}-empowered`;
  powers[`${key}-dice`] = {
    action: "none",
    trigger,
    requires: "event.attack and not event.ongoing",
    effect: [{ damage: theUsers(damage) }, { remove: name, target: "self" }],
  };
  return { name, powers: [`${key}-dice`] };
}

function improve({ notes }: Draft, modifier: Data): boolean {
  if (notes.order) listAt(notes.order, "modifiers").push(modifier);
  return notes.order !== undefined && !String(modifier.add).includes("W");
}

/** Steps for when the ordered attack hits. They are the ally's, so the user's abilities are its creator's. */
function onItsHit({ notes, key, powers }: Draft, trigger: string, step: Data): boolean {
  const name = `${key}-${trigger.includes("would") ? "extra" : "reward"}${powers[`${key}-retry`] ? "-again" : ""}`;
  if (!notes.order || powers[name]) return false;
  powers[name] = { action: "none", trigger, effect: [step] };
  listAt<string>(notes.order, "powers").push(name);
  return true;
}

const theUsers = (formula: string): string => formula.replace(/\b(?:str|con|dex|int|wis|cha|level)\b/g, "creator.$&");

/** The second attack has a condition of its own, so that it neither gains what the first does nor brings on a third. */
function tryAgain(draft: Draft): boolean {
  const { notes, key, powers } = draft;
  const first = notes.order;
  if (!first || first.modifiers || powers[`${key}-retry`] || !alliesOf(draft)) return false;
  notes.order = { name: `${key}-retrying` };
  powers[`${key}-retry`] = {
    action: "none",
    trigger: "you miss",
    effect: [
      { remove: first.name, target: "self" },
      { apply: notes.order, target: "self", until: "end of turn" },
      { use: "basic-attack" },
    ],
  };
  listAt<string>(first, "powers").push(`${key}-retry`);
  return true;
}

/** The attack comes after the move, which therefore heads for the enemy. */
function closeIn({ notes, current, outcome }: Draft): boolean {
  const steps = stepsIn(current, outcome);
  const [move, ordered] = steps.slice(-2);
  if (!notes.order || ordered?.apply !== notes.order) return false;
  if ((move.target ?? "target") !== (ordered.target ?? "target")) return false;
  return Boolean(move.shift ?? move.move) && Boolean(Object.assign(move, { direction: "toward" }));
}

const EXTRA = `(?:(?:it|the attack) (?:do|does|deals?)|dealing) (?:an (?:extra|additional) |\\+|(?=\\S+ extra))(${DAMAGE})`;
const IF_IT_HITS = "(?:if (?:it|the attack) hits?|on a hit)";
const ROLLS = "(?:the |its )?(attack(?: rolls?)? and damage|attack|damage)(?: rolls?)?";
const rollsOf = (words: string) => (words.includes(" and ") ? ["attack", "damage"] : words);

export const orderClauses: Clause[] = [
  clause(
    `(?:must )?(?:immediately )?makes? an? ${BASIC}(?: as a free action)? against (?:(?:a|one|another) (?:creature|target|enemy) of your choice|(?:one of its allies|an ally|its nearest ally|an adjacent ally)(?: of your choice)?)(?: as a free action)?`,
    (_, draft) => turnOnAlly(draft),
  ),
  clause(
    `(?:you )?(?:can )?grants? (?:the target|${GROUP}) an? (?:free )?${BASIC}(?: against (${FOE}))?`,
    (groups, draft) => {
      const who = groups[4] ? groupOf(groups, draft) : undefined;
      return (
        (!groups[4] || who !== undefined) &&
        !draft.scope.until &&
        nameSubject(draft, who) &&
        order(draft, groups.at(-1) ?? "", "basic")
      );
    },
  ),
  clause(`${EXTRA} ${IF_IT_HITS}|${IF_IT_HITS}, ${EXTRA}`, (words, draft) =>
    onItsHit(draft, "you would hit", { damage: theUsers(damageOf(words.join(""), draft)) }),
  ),
  clause(`${IF_IT_HITS}, (?:it|the ally) gains? temporary hit points equal to (${AMOUNT})`, ([amount], draft) =>
    onItsHit(draft, "you hit", { tempHp: theUsers(formulaOf(amount, draft)), target: "self" }),
  ),
  clause(
    `(?:(?:can|may) )?(?:each |immediately |then )*${CHOOSES}(?!an? )(${DEEDS})(?: as a free action)?(?: (?:against |(?<=charge ))(?:(${FOE})|${ANYONE}))?${OR_SHOT}(?: as a free action)?`,
    ([deeds, foe], draft) => /charge|basic/.test(deeds) && !draft.scope.until && order(draft, foe, deeds),
  ),
  clause("(?:before or )?after (?:the|that|this|its) (?:move(?:ment)?|shift)(?=$|,)", (_, draft) => closeIn(draft)),
  clause(
    `if (?:the target|the ally|it|(?:the|that) attack) misses, (?:it|the target|the ally) (?:can|may) make (?:a second|another) ${BASIC}`,
    (_, draft) => nameSubject(draft, undefined) && tryAgain(draft),
  ),
  clause("each ally(?: in range)? (?:selects|chooses) one target$", (_, draft) =>
    stepsIn(draft.current, draft.outcome).some((step) => step.push ?? step.pull ?? step.slide),
  ),
  clause(
    `(?:(?:each|any) ally (?:(?:that|who) is (?:(?:with)?in reach of|adjacent to) the target|(?:that|whom) the target (?:passes|moves past))(?: ${WHILE_MOVED})?|if (?:that|the) target passes within (?:its )?reach, it) (?:can|may) make an? (?:${BASIC}|opportunity attack) against (?:${FOE})(?: ${WHILE_MOVED})?`,
    (_, draft) => strikeInPassing(draft),
  ),
  clause(
    "(?:gains?|gets?) (?:an? )?\\+?(\\d ?(?:dw|\\[w\\])) (?:damage bonus|bonus damage|extra damage|bonus to damage) (?:to|on) (?:its|your) next (?:hit|successful attack)",
    ([dice], draft) =>
      (draft.scope.who === "self" || alliesOf(draft) !== undefined) &&
      !draft.scope.until &&
      addStep(draft, { apply: lendDice(draft, formulaOf(dice, draft), "you would hit"), until: "end of encounter" }),
  ),
  clause(`(?:(?:the|that) attack )?(?:can )?add(?:s|ing)? (${AMOUNT}) to ${ROLLS}`, ([amount, rolls], draft) =>
    improve(draft, { add: formulaOf(amount, draft), to: rollsOf(rolls) }),
  ),
  clause(`with a \\+(\\d+) (power )?bonus to ${ROLLS}`, ([amount, type, rolls], draft) =>
    improve(draft, { add: Number(amount), to: rollsOf(rolls), ...(type && { type: "power" }) }),
  ),
  clause(
    `(?:gains?|gets?|with) a (?:\\+(\\d+) )?(power )?bonus to ${ROLLS} (?:for|on|with|of) (?:the|that|this) attack(?: equal to (${AMOUNT}))?`,
    ([fixed, type, rolls, amount], draft) =>
      Boolean(fixed) !== Boolean(amount) &&
      alliesOf(draft) !== undefined &&
      improve(draft, { add: amountOf(fixed + amount, draft), to: rollsOf(rolls), ...(type && { type: "power" }) }),
  ),
  clause("(?:(?:the|that) attack has|with) combat advantage(?=$|,| and )", (_, draft) =>
    improve(draft, { add: 2, to: "attack", type: "combat advantage" }),
  ),
];
