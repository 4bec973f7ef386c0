// Bonuses and penalties: for a time, in a zone, or for good in a trait.
import type { Data } from "../../block.js";
import { amountOf } from "../amounts.js";
import { type Clause, clause, openEnded } from "../clause.js";
import type { Draft } from "../draft.js";
import { lastingStep } from "../lasting.js";
import { allOf, append, hasRoll, listAt, mapAt } from "../steps.js";
import { testOf } from "../tests.js";
import { AMOUNT, AND } from "../words.js";
import { forNextAttack, hinder } from "./hindrances.js";

const STAT =
  "(?:all |its |your )?(?:attacks?|damage|defenses|saving throws|saves|ac|armor class|fortitude|reflex|will|speed)(?: rolls?| defense)?";
const SYNONYMS: Record<string, string> = { attacks: "attack", "saving throws": "saves", "armor class": "ac" };
const HAS = "(?:(?:takes?|suffers?|gains?|gets?|has|have|receives?) )?";
/** Its amount and type. */
const BONUS = `${HAS}(?:an? )?([+-]\\d+) (?:(?!cumulative|permanent)([a-z]+) )?(?:bonus|penalty) (?:to|on)`;

function statsOf(list: string): string | string[] {
  const names = list.split(/,? and |, /).map((stat) => stat.replace(/^(?:all|its|your) | rolls?$| defense$/g, ""));
  const stats = names.map((name) => SYNONYMS[name] ?? name);
  return stats.length > 1 ? stats : stats[0];
}

export function modify(draft: Draft, modifier: Data): boolean {
  const { scope, key } = draft;
  if (scope.modifiersOf || draft.section === "trait") {
    const test = allOf([...scope.tests, modifier.if]);
    const lasting = { ...modifier, ...(test && { if: test }) };
    scope.isPending = false;
    if (scope.modifiersOf) return !scope.who && listAt(scope.modifiersOf, "modifiers").push(lasting) > 0;
    const modifiers = mapAt(draft.trait, "modifiers");
    const count = Object.keys(modifiers).length;
    modifiers[count > 0 ? `${key}-${count + 1}` : key] = lasting;
    return scope.who === "self";
  }
  // An attack does its target no good, so "it" must have meant someone else.
  if (Number(modifier.add) > 0 && modifier.to !== "attacksAgainst" && !scope.who && hasRoll(draft.current))
    return false;
  // Only what has a name can be ended by another effect.
  if (scope.host) return hinder(draft, { modifiers: [modifier] });
  const step = lastingStep(draft);
  if (step) append(step, "modifier", modifier);
  return step !== undefined;
}

/** A modifier, with or without "against" and whom it holds for. */
function against(pattern: string, read: (groups: string[], draft: Draft) => Data | undefined): Clause[] {
  const add = (groups: string[], draft: Draft, test = "") => {
    const modifier = read(groups, draft);
    const all = allOf([modifier?.if, test]);
    return modifier !== undefined && modify(draft, { ...modifier, ...(all && { if: all }) });
  };
  // In a lasting effect "by you" would ask about its bearer, and "the target" about whoever is attacked.
  const whom = (words: string) =>
    words === "you" ? "target is creator" : testOf(words.replace(/^any /, "")) || undefined;
  return [
    openEnded(`${pattern} (?:against|to) `, whom, ({ groups, meaning }, draft) => {
      const isOwn = draft.scope.who === "self";
      return (
        (meaning.includes("creator") ? !isOwn : isOwn || !meaning.includes(" by you")) && add(groups, draft, meaning)
      );
    }),
    clause(pattern, (groups, draft) => add(groups, draft)),
  ];
}

export const bonusClauses: Clause[] = [
  clause(`${HAS}an? cumulative (-\\d+) penalty (?:to|on) (${STAT}(?:${AND}${STAT})*)`, ([amount, list], draft) => {
    const step = draft.scope.open.length === 0 && !draft.scope.host ? lastingStep(draft) : undefined;
    return (
      step !== undefined && Object.assign(step, { modifier: { add: Number(amount), to: statsOf(list) }, stacks: true })
    );
  }),
  clause(`${BONUS} (?:its|your|the) next attack(?: roll)?(?: it makes)?`, ([amount, type], draft) =>
    forNextAttack(draft, { add: Number(amount), to: "attack", ...(type && { type }) }),
  ),
  ...against(`${BONUS} (${STAT}(?:${AND}${STAT})*)`, ([amount, type, list]) => ({
    add: Number(amount),
    to: statsOf(list),
    ...(type && { type }),
  })),
  ...against(
    `(?:attacks )?(?:does|do|deals?) (?:\\+|an (?:extra|additional) |(?=\\S+ extra))(${AMOUNT})(?: extra)? damage(?: on a hit| (?:on|with) (melee|ranged) attacks)?`,
    ([amount, kind], draft) =>
      hasRoll(draft.current)
        ? undefined
        : { add: amountOf(amount, draft), to: "damage", ...(kind && { if: `event.${kind}` }) },
  ),
  openEnded(
    "automatically hits ",
    testOf,
    ({ meaning }, draft) =>
      draft.section === "trait" && meaning !== "" && modify(draft, { succeed: "attack", if: meaning }),
  ),
];
