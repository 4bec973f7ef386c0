// What 4e effects do that is no condition of the rules: concealment, regeneration, momentum, lost actions.
import { amountOf, damageOf } from "../amounts.js";
import { type Clause, clause, ofTarget, ofUser } from "../clause.js";
import { against, modify, modifyAgainst } from "../clauses/bonuses.js";
import { mayBenefit } from "../clauses/health.js";
import { moveSelf } from "../clauses/movement.js";
import { GROUP, groupOf, nameSubject, turnToSubject } from "../clauses/subjects.js";
import type { Draft } from "../draft.js";
import { addEffect, tagTarget } from "../lasting.js";
import { addStep, allOf, detour, isArea, listAt, stepsIn } from "../steps.js";
import { AMOUNT, DAMAGE, TARGET } from "../words.js";
import { apply } from "./lasting.js";
import { farthest } from "./ranges.js";

const GAINS = "(?:gains?|has|have|gets?)";
const COMMAND =
  /(?:gain|spend|regain|heal|stand up|become|lose(?= (?:your )?momentum)|make(?= a saving throw)|take(?! an? (?:additional|extra))|double) /y;

/** In a power's text, a verb with no subject is said to its user. */
export const command: Clause = (text, at) => {
  COMMAND.lastIndex = at;
  if (!COMMAND.test(text)) return [];
  const apply = (draft: Draft) => {
    const { scope, notes } = draft;
    return (
      Boolean(notes.addressesUser) &&
      !scope.isNamed &&
      !scope.who &&
      scope.said.every((step) => step.damage ?? step.push ?? step.pull ?? step.slide) &&
      nameSubject(draft, "self")
    );
  };
  return [{ end: at, apply }];
};

/** Does something to those whom the object of a verb names, and turns back to the subject. */
function toGroup(groups: string[], draft: Draft, act: () => unknown): boolean {
  const { who } = draft.scope;
  const others = groupOf(groups, draft);
  const isDone = others !== undefined && turnToSubject(draft, others) && act() !== false;
  draft.scope.who = who;
  return isDone;
}

/** A save that avoids something is a power of its own. */
function saveOr(draft: Draft): boolean {
  const key = `${draft.key}-unless-saved`;
  if (draft.powers[key] || draft.scope.until) return false;
  draft.powers[key] = { range: "melee 100", save: "savingThrow vs 10" };
  addStep(draft, { use: key });
  detour(draft, draft.powers[key], "fail");
  Object.assign(draft.scope, { tests: [], isPending: true });
  return true;
}

/** Momentum is lost last, so that the rest of its sentence can still ask for it. */
export function settleMomentum({ current, outcome, scope }: Draft): boolean {
  const steps = stepsIn(current, outcome);
  const loss = scope.steps.find((step) => step.remove === "has-momentum" && steps.includes(step));
  if (loss) listAt(current, outcome).push(...listAt(current, outcome).splice(steps.indexOf(loss), 1));
  return true;
}

function regenerate(draft: Draft, heal: string | number, onlyBloodied: boolean): boolean {
  const { key, notes, scope } = draft;
  const name = `${key}-regeneration`;
  // A monster's power is its own, and a hero's comes with the condition.
  if (!mayBenefit(draft) || draft.section === "trait" || (!notes.addressesUser && scope.who !== "self")) return false;
  // An ally would work out a formula by its own abilities.
  if (typeof heal === "string" && scope.who !== "self") return false;
  const requires = allOf([`self.${key}-regenerating and self.hp > 0`, onlyBloodied && "self.bloodied"]);
  draft.powers[name] = {
    action: "none",
    trigger: "start of your turn",
    requires,
    range: "personal",
    effect: [{ heal }],
  };
  return apply(draft, "apply", { name: `${key}-regenerating`, ...(notes.addressesUser && { powers: [name] }) });
}

/** What comes with entering a stance is a power of its own, so that it does not end with the stance. */
function onEntering(draft: Draft): boolean {
  const key = `${draft.key}-entering`;
  if (![draft.power.keywords].flat().includes("stance") || draft.power.attack || draft.powers[key]) return false;
  draft.powers[key] = { range: "personal" };
  addStep(draft, { use: key, target: "self" });
  detour(draft, draft.powers[key], "effect");
  draft.scope.isPending = true;
  return true;
}

/** A step under a hit happens for each target. */
const isOnce = ({ current, outcome }: Draft): boolean => outcome === "effect" || !(isArea(current) || current.target);

export const stateClauses: Clause[] = [
  ...against(`${GAINS} (?:partial |(total |superior ))?(concealment|cover)`, ([more, source], draft, foe) => {
    const test = source === "concealment" && { if: "not event.area" };
    return modifyAgainst(draft, { add: more ? -5 : -2, to: "attacksAgainst", source, ...test }, foe);
  }),
  clause(
    `(?:${GAINS} )?regeneration (?:equal to )?(${AMOUNT})( while (?:you are |it is )?bloodied)?`,
    ([amount, bloodied], draft) => regenerate(draft, amountOf(amount, draft), bloodied !== ""),
  ),
  clause("takes? half damage from (?:all )?(?:(melee|ranged) )?attacks", ([kind], draft) =>
    modify(draft, { multiply: 0.5, to: "damageTaken", if: `event.${kind || "attack"} and not event.ongoing` }),
  ),
  clause(
    "(?:does|do|deals?) half damage (?:to you|(on any attack that doesn't include you(?: as a target)?))",
    ([others], draft) =>
      !draft.scope.who &&
      modify(draft, { multiply: 0.5, to: "damage", if: others ? "not creator.targeted" : "target is creator" }),
  ),
  ...against(
    "(?:can )?scores? (?:a )?critical hits? on an? (?:natural )?(?:roll of )?(1[5-9])(?:, 1[6-9])*(?:,? or | ?- ?)20",
    ([least], draft, foe) => modifyAgainst(draft, { add: 20 - Number(least), to: "critRange" }, foe),
  ),
  clause(
    "(?:can )?scores? (?:a )?critical hits? against the target on an? (?:natural )?(?:roll of )?(1[5-9])(?:, 1[6-9])*(?:,? or | ?- ?)20",
    ([least], draft) => modifyAgainst(draft, { add: 20 - Number(least), to: "critRange" }, tagTarget),
  ),
  ofUser("gains? momentum", (_, draft) =>
    addEffect(draft, { apply: "has-momentum", target: "self", until: "it is hit" }),
  ),
  ofTarget(
    `takes? (?:an extra (\\d+)|(\\d+) extra) damage from (your|all|every|each|any) attacks?`,
    ([one, other, whose], draft) => {
      const test = allOf(["event.attack and not event.ongoing", whose === "your" && "target is creator"]);
      return modify(draft, { add: Number(one + other), to: "damageTaken", if: test });
    },
  ),
  clause("double your speed", (_, draft) => draft.scope.who === "self" && modify(draft, { multiply: 2, to: "speed" })),
  ofUser("(?:loses?|spend) (?:your )?momentum", (_, draft) =>
    addStep(draft, { remove: "has-momentum", target: "self" }),
  ),
  ofTarget("loses? (?:any|all)(?: of)?(?: its)? temporary hit points(?: it has)?", (_, draft) =>
    addStep(draft, { remove: "temporary hit points" }),
  ),
  ofUser(
    `lose (${AMOUNT}) hit points`,
    ([amount], draft) => isOnce(draft) && addStep(draft, { lose: amountOf(amount, draft), target: "self" }),
  ),
  ofUser(
    "lose (?:a|one) healing surge",
    (_, draft) => isOnce(draft) && addStep(draft, { spend: { surges: 1 }, target: "self", if: "self.surges > 0" }),
  ),
  ofTarget("loses? its next (standard|move|minor) action", ([action], draft) =>
    addEffect(draft, { modifier: { add: -1, to: action }, until: "end of its next turn" }),
  ),
  ofTarget(
    "must (?:save|(?:make|succeed on) a saving throw) or(?= (?:fall|be|become|take) (?:(?! and )[^,;])+$)",
    (_, draft) => saveOr(draft),
  ),
  clause(
    `(?:can |may )?marks? (the target and )?${GROUP}`,
    ([also, ...groups], draft) =>
      (!also || (turnToSubject(draft) && apply(draft, "apply", "marked"))) &&
      toGroup(groups, draft, () => apply(draft, "apply", "marked")),
  ),
  clause(`(?:can |may )?knocks? ${GROUP} prone`, (groups, draft) =>
    toGroup(groups, draft, () => addStep(draft, { apply: "prone" })),
  ),
  clause(
    `(?:(?:does|do|deals?|inflicts?) )?(${DAMAGE}) to ${GROUP}`,
    ([words, ...groups], draft) =>
      !draft.scope.until && toGroup(groups, draft, () => addStep(draft, { damage: damageOf(words, draft) })),
  ),
  clause(`(?:you )?(?:can )?(?:also )?adds? (${AMOUNT}) to the damage(?: roll)?`, ([amount], draft) => {
    const blow = stepsIn(draft.current, draft.outcome).find(({ damage, target }) => damage && !target);
    const type = /(?: [a-z]{4,})*$/.exec(String(blow?.damage))?.[0].replace(" level", "");
    return (
      blow !== undefined &&
      !draft.scope.until &&
      turnToSubject(draft) &&
      addStep(draft, { damage: `${amountOf(amount, draft)}${type}` })
    );
  }),
  clause(
    `(?:can |may )?(shift|teleport)s? to (?:any|an?|another) (?:other |unoccupied )*(?:square|space) adjacent to ${TARGET}`,
    ([verb], draft) => {
      const isFar = /ranged (?:weapon|sight)/.test(String(draft.power.range));
      return moveSelf(draft, verb, isFar ? "20" : String(farthest(draft.power)), "toward");
    },
  ),
  clause(
    `you must (?:take the most direct path|move|shift) (?:directly )?(away from|towards?) ${TARGET}`,
    ([way], draft) => {
      const step = stepsIn(draft.current, draft.outcome).at(-1);
      return (step?.shift ?? step?.move) !== undefined && Object.assign(step ?? {}, { direction: way.split(/s| /)[0] });
    },
  ),
  clause("when you (?:enter|assume) this stance,", (_, draft) => onEntering(draft)),
  // No player would choose to.
  clause("you can (?:end|dismiss) (?:this|the) (?:effect|zone|aura|stance) as a (?:free|minor) action"),
  clause(
    "(?:while|as long as) (?:you are |you remain )?in this stance,?|until (?:the|this) stance ends,?|until you leave this stance|you (?:assume|enter) (?:the [a-z' ]{1,30}|an?|this) stance",
    (_, { power }) => [power.keywords].flat().includes("stance"),
  ),
];
