// Healing, drained hit points, dropping and dying.
import type { Data } from "../../block.js";
import { amountOf, typeOf } from "../amounts.js";
import { type Clause, clause, ofTarget } from "../clause.js";
import type { Draft } from "../draft.js";
import { addStep, allOf, hasRoll, isArea, listAt, stepsIn } from "../steps.js";
import { AMOUNT, DAMAGE_TYPE } from "../words.js";

/** Whether it is halved, and the type of damage that counts. */
export const AS_DAMAGE = `equal to (half )?(?:that amount|(?:of )?the (?:amount of )?(?:(${DAMAGE_TYPE}) )?damage(?: dealt(?: to the target)?| taken| (?:it|the target) takes| (?:you|it) deals?)?)`;

export const SECOND_BLOW = "-second-blow";

const strikeOf = (power: Data): string => (power.attack ? "hit" : "fail");
const blowsOf = (power: Data): Data[] => stepsIn(power, strikeOf(power)).filter(({ damage }) => damage);
export const diceOf = (damage: unknown): string =>
  String(damage)
    .match(/\d*d\d+/g)
    ?.join("+") ?? "";

export const isAllOfType = (power: Data, type: string): boolean =>
  blowsOf(power).length > 0 && blowsOf(power).every(({ damage }) => String(damage).endsWith(type));

/** A later step can measure only the whole blow, so damage of other types becomes a second one. */
function isolate(draft: Draft, power: Data, type: string): boolean {
  if (isAllOfType(power, type)) return true;
  const others = blowsOf(power).filter(({ damage }) => !String(damage).endsWith(type));
  if (others.length === blowsOf(power).length || power !== draft.power || power.success || power.miss) return false;
  const steps = listAt(power, strikeOf(power));
  for (const other of others) steps.splice(steps.indexOf(other), 1);
  draft.notes.secondBlow = others;
  return true;
}

/** It is a power of its own, which no crit changes, so its dice are doubled in writing. */
export function landSecondBlow({ key, power, powers, notes }: Draft): void {
  if (!notes.secondBlow) return;
  const again = notes.secondBlow.filter(({ damage }) => power.attack && diceOf(damage));
  const onCrit = again.map((step) => ({
    damage: diceOf(step.damage) + typeOf(step.damage),
    if: allOf([step.if, "event.critical"]),
  }));
  const { range, keywords } = power;
  powers[`${key}${SECOND_BLOW}`] = {
    ...(range ? { range } : {}),
    ...(keywords ? { keywords } : {}),
    effect: [...notes.secondBlow, ...onCrit],
  };
  listAt(power, strikeOf(power)).push({ use: `${key}${SECOND_BLOW}` });
}

/** Adds a step whose amount is the damage just dealt. */
export function addMeasured(draft: Draft, [half, type]: string[], make: (amount: string) => Data): boolean {
  const { current, power, key, scope } = draft;
  const dealer = blowsOf(current).length > 0 ? current : power;
  const isAmbiguous = dealer !== power && blowsOf(power).length > 0 && (!type || isAllOfType(power, type));
  if (!hasRoll(current) || isAmbiguous || !isolate(draft, dealer, type)) return false;
  const step = make(half ? "event.damage / 2" : "event.damage");
  scope.isDecided = true;
  if (dealer === current) return Boolean(addStep(draft, step));
  if (!power.attack || !current.save) return false;
  // The step stays with the hit, and the failed save leaves a mark for it.
  const name = `${key}-failed`;
  const { who } = scope;
  scope.who = undefined;
  addStep(draft, { apply: { name }, until: "end of turn" });
  scope.who = who;
  listAt(power, "hit").push({ ...step, ...(who && { target: who }), if: `target.${name}` }, { remove: name });
  return true;
}

/** An attack does its target no good, and a step for someone else would run once however many it hits. */
export function mayBenefit({ scope, current, outcome }: Draft): boolean {
  if (!hasRoll(current)) return true;
  return (
    Boolean(scope.who) &&
    !scope.who?.includes("enemy") &&
    (outcome === "effect" || !(isArea(current) || current.target))
  );
}

const benefit = (pattern: string, step: (amount: string | number) => Data): Clause =>
  clause(pattern, (groups, draft) => mayBenefit(draft) && addStep(draft, step(amountOf(groups.join(""), draft))));

const HEALS = "(?:heals?|regains?|recovers?)";
const GAINS = "(?:gains?|receives?|gets?)";

export const healthClauses: Clause[] = [
  benefit(`${HEALS} (?:(?:a number of )?hit points equal to )?(${AMOUNT})(?: hit points?| damage)?`, (heal) => ({
    heal,
  })),
  benefit(
    `${GAINS} (?:(${AMOUNT}) temporary hit points?|(?:a number of )?temporary hit points equal to (${AMOUNT}))`,
    (tempHp) => ({
      tempHp,
    }),
  ),
  clause(
    `${HEALS} (?:a number of )?hit points ${AS_DAMAGE}`,
    (groups, draft) => mayBenefit(draft) && addMeasured(draft, groups, (heal) => ({ heal })),
  ),
  clause(
    `${GAINS} (?:a number of )?temporary hit points ${AS_DAMAGE}`,
    (groups, draft) => mayBenefit(draft) && addMeasured(draft, groups, (tempHp) => ({ tempHp })),
  ),
  ofTarget(`loses? (${AMOUNT}) hit points?(?=$|[,;]| and )`, ([amount], draft) => {
    const { host, when, until } = draft.scope;
    return !host && !when && !until && addStep(draft, { lose: amountOf(amount, draft) });
  }),
  ofTarget("(?:drops?|is reduced) to 0 hit points", (_, draft) => addStep(draft, { lose: "target.hp" })),
  ofTarget("(?:dies?|is killed)(?: instantly| and turns to dust)?", (_, draft) => addStep(draft, { do: "die" })),
  ofTarget("(?:is|becomes) stable", (_, draft) => addStep(draft, { do: "stabilise" })),
  clause("even after regaining hit points"),
];
