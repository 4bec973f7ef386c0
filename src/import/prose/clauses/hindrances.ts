// Lasting effects that have no name in the rules: things that a creature cannot do, and rolls that it makes worse.
import type { Data } from "../../block.js";
import { amountOf, formulaOf } from "../amounts.js";
import { type Clause, clause, ofUser, openEnded } from "../clause.js";
import type { Draft } from "../draft.js";
import { addEffect, endAt, lastingStep, ownCondition } from "../lasting.js";
import { hasRoll, listAt, mapAt, stepsIn } from "../steps.js";
import { ABILITY, AMOUNT, AND, DAMAGE_TYPE, TARGET, table } from "../words.js";
import { untilOf } from "./durations.js";
import { turnToSubject } from "./subjects.js";

/** Adds to the effect's own condition: lists join and maps merge. */
export function hinder(draft: Draft, parts: Record<string, unknown[] | Data>): boolean {
  const step = lastingStep(draft);
  if (!step) return false;
  const condition = ownCondition(step, draft);
  for (const [key, part] of Object.entries(structuredClone(parts)))
    if (Array.isArray(part)) listAt(condition, key).push(...(part as Data[]));
    else Object.assign(mapAt(condition, key), part);
  return true;
}

const cannot = (pattern: string, ...what: string[]) => clause(pattern, (_, draft) => hinder(draft, { cannot: what }));
const modifier = (pattern: string, read: (groups: string[], draft: Draft) => Data): Clause =>
  clause(pattern, (groups, draft) => hinder(draft, { modifiers: [read(groups, draft)] }));

/** Reads `a, b or c` if each item is known. */
function listOf<T>(read: (item: string) => T[] | undefined): (words: string) => T[] | undefined {
  return (words) => {
    const items = words.split(/,? (?:and|or) |, /).map(read);
    return items.includes(undefined) ? undefined : items.flatMap((item) => item ?? []);
  };
}

const actionsOf = listOf(
  table<string[]>([
    ["(?:an? )?reactions?", () => ["react"]],
    ["(?:an? )?(bonus|standard|move|minor|immediate)(?: actions?)?", ([action]) => [action]],
    ["(?:make )?(?:an )?opportunity attacks?", () => ["make opportunity attacks"]],
    ["(?:an )?opportunity(?: actions?)?", () => ["opportunity", "make opportunity attacks"]],
  ]),
);

// The engine's rolls do not carry their ability, so these pick those that would use Strength.
const STRENGTH_ATTACKS = {
  roll: "attack",
  if: "(event.melee or event.thrown) and not event.spell and not (event.finesse and self.dex > self.str)",
};
const STRENGTH_CHECKS = { roll: "checks", if: "self.athletics >= self.acrobatics" };

const rollsOf = listOf(
  table<{ roll: string; if?: string }[]>([
    ["(?:all |its )?attack rolls", () => [{ roll: "attack" }]],
    ["(?:all )?ability checks", () => [{ roll: "checks" }]],
    ["(?:all )?saving throws", () => [{ roll: "saves" }]],
    ["(?:all )?d20 tests", () => [{ roll: "attack" }, { roll: "checks" }, { roll: "saves" }]],
    [`(${ABILITY}) saving throws`, ([ability]) => [{ roll: `saves.${ability.slice(0, 3)}` }]],
    ["strength(?:-based)? attack rolls", () => [STRENGTH_ATTACKS]],
    ["strength checks", () => [STRENGTH_CHECKS]],
    ["strength-based d20 tests", () => [STRENGTH_ATTACKS, STRENGTH_CHECKS, { roll: "saves.str" }]],
  ]),
);

/** A modifier that one attack roll uses up. It still takes the duration that follows. */
export function forNextAttack(draft: Draft, modifier: Data, until = "it hits or misses"): boolean {
  draft.scope.ended = [addEffect(draft, { modifier, until })];
  return !draft.scope.host;
}

/** No test can tell a save to keep concentrating from others, but it is the one that a blow itself brings. */
function distract(draft: Draft): boolean {
  const step = lastingStep(draft);
  if (!step) return false;
  draft.powers[`${draft.key}-distracts`] = {
    action: "none",
    trigger: "an enemy would take damage",
    range: "ranged 500 ft",
    requires: `event.target.${ownCondition(step, draft).name} by you and event.target.concentrating`,
    effect: { modifier: { disadvantage: "saves.con" }, until: "end of event", target: "event.target" },
  };
  return !draft.scope.who;
}

const CANT = "(?:can't|is unable to|(?:loses )?the ability to)";
const SPEED = "(?:(?:has|have) its )?speed(?: is| becomes)?";
const HAS = "(?:ha(?:s|ve)|gains?|suffers?)";
const DEFENCE = `(?:(?:${HAS}|gets?|is|are|becomes?) )?(vulnerab(?:le|ility)|weakness|resist(?:ance)?)`;
const TYPE = `(?:to )?(${DAMAGE_TYPE}(?:${AND}${DAMAGE_TYPE})*|all)(?: damage)?`;

export const hindranceClauses: Clause[] = [
  openEnded(`${CANT} (?:take|use|make) `, actionsOf, ({ meaning }, draft) => hinder(draft, { cannot: meaning })),
  cannot(`${CANT} (?:(?:regain|heal|recover)(?: hit points| damage)|heal|be healed)`, "be healed"),
  cannot(`${CANT} move`, "move"),
  cannot(`${CANT} stand(?: up)?`, "stand up"),
  cannot(`${CANT} (?:attack|target|make (?:any |melee or ranged )?attacks against) you`, "attack creator"),
  // An area may still catch the one who cannot be aimed at.
  cannot(
    `${CANT} make (?:any attack|attacks) that (?:only includes?|includes? only|targets? only) you`,
    "attack creator",
  ),
  clause(
    "unless (?:that|the) attack (?:also )?includes (?:at least one other|another) (?:creature|target)",
    (_, { lasting }) => stepsIn(lasting ?? {}, "apply").some((each) => String(each.cannot) === "attack creator"),
  ),
  cannot(`${CANT} (?:attack|make (?:any )?attacks)`, "attack", "make opportunity attacks"),
  // Nearly every spell is spoken.
  cannot(`${CANT} cast spells(?: with a verbal component| that have a verbal component)?`, "spell"),
  // Given the choice, it takes the action.
  cannot("can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both", "bonus"),
  cannot("can (?:either )?move or take (?:one|an) action on its turn, (?:but )?not both", "move"),
  modifier("can't make more than one attack on its turn", () => ({
    fail: "attack",
    if: "self.active and self.attacks > 1",
  })),
  modifier("(?:has )?a speed of 0", () => ({ atMost: 0, to: "speed" })),
  modifier(`${SPEED} doubled`, () => ({ multiply: 2, to: "speed" })),
  modifier(`${SPEED} halved`, () => ({ multiply: 0.5, to: "speed" })),
  modifier(`${SPEED}(?: reduced to| drops to)? 0`, () => ({ atMost: 0, to: "speed" })),
  modifier(`${SPEED} (?:decreases|reduced) by (\\d+)(?: ft| squares?)?`, ([by]) => ({ add: -Number(by), to: "speed" })),
  modifier(`subtracts (${AMOUNT}) from its (damage|attack) rolls`, ([amount, to], draft) => ({
    add: `-(${formulaOf(amount, draft)})`,
    to,
  })),
  modifier(
    "rolls (\\d+d\\d+) whenever it makes an ability check or attack roll and subtracts the number rolled from the d20 test",
    ([dice]) => ({ add: `-${dice}`, to: ["attack", "checks"] }),
  ),
  clause(`${HAS} disadvantage on saving throws to maintain concentration`, (_, draft) => distract(draft)),
  ofUser(`${HAS} advantage on (?:the|its|your) next attack roll(?: it makes)? against ${TARGET}`, (_, draft) => {
    const modifier = { advantage: "attacksAgainst", if: "target is creator" };
    draft.scope.ended = [addEffect(draft, { modifier, until: "it is hit or missed", untilIf: modifier.if })];
  }),
  clause(`${HAS} (advantage|disadvantage) on (?:the|its|your) next attack roll(?: it makes)?`, ([kind], draft) =>
    forNextAttack(draft, { [kind]: "attack" }),
  ),
  clause(
    `the next attack roll (?:made )?against ${TARGET} (before .+?) has (advantage|disadvantage)`,
    ([words, kind], draft) => {
      const until = untilOf(words, draft);
      if (!until || !turnToSubject(draft) || !forNextAttack(draft, { [kind]: "attacksAgainst" }, "it is hit or missed"))
        return false;
      return draft.lasting && endAt(draft.lasting, until);
    },
  ),
  clause(
    `attack rolls against ${TARGET} have (advantage|disadvantage)`,
    ([kind], draft) => turnToSubject(draft) && hinder(draft, { modifiers: [{ [kind]: "attacksAgainst" }] }),
  ),
  openEnded(`${HAS} (advantage|disadvantage) on `, rollsOf, ({ groups: [kind], meaning }, draft) =>
    hinder(draft, { modifiers: meaning.map(({ roll, ...test }) => ({ [kind]: roll, ...test })) }),
  ),
  clause(
    `${DEFENCE} (?:(${AMOUNT}) ${TYPE}|${TYPE}(?: (?:equal to )?(${AMOUNT}))?)`,
    ([kind, before, list, other, after], draft, { block }) => {
      const types = (list || other).split(/,? and |, /);
      const amount = before || after ? amountOf(before || after, draft) : undefined;
      if (!amount && block.system === "4e") return false;
      const isResisted = kind.startsWith("resist");
      // An attack does its target no good.
      if (isResisted && !draft.scope.who && hasRoll(draft.current) && draft.notes.addressesUser) return false;
      return hinder(draft, {
        [isResisted ? "resist" : "vulnerable"]: amount
          ? Object.fromEntries(types.map((type) => [type, amount]))
          : types,
      });
    },
  ),
];
