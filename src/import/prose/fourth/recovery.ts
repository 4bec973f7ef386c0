// Healing surges, saving throws and actions that a 4e power hands out.
import type { Data } from "../../block.js";
import { amountOf, formulaOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import { mayBenefit } from "../clauses/health.js";
import type { Draft } from "../draft.js";
import { addStep, stepsIn } from "../steps.js";
import { AMOUNT, COUNT, countOf } from "../words.js";

const CAN = "(?:(?:can|may) )?(?:immediately |also )?";
const HEALS = "(?:heals?|regains?|recovers?)";
/** What it is multiplied by. */
const VALUE =
  "(?:hit points equal to )?(?:(double|twice|half) )?(?:its|your) (?:recovery|(?:healing )?surge) value(?: in hit points)?";
const AS_IF = "hit points as if (?:you|it) had spent a healing surge";
/** What is added. */
const MORE = `(?:(?: plus | ?\\+ ?)(${AMOUNT})(?: hit points)?)?`;
const ADDITIONAL = `(?:an additional (${AMOUNT}) hit points|(${AMOUNT}) (?:additional|extra) hit points|(?:additional|extra) hit points equal to (${AMOUNT}))`;

function healingOf(times: string, more: string, draft: Draft, whose = "target."): string {
  const value = `${whose}surgeValue${times && (times === "half" ? " / 2" : " * 2")}`;
  return more ? `${value} + ${formulaOf(more, draft)}` : value;
}

const give = (draft: Draft, step: Data): boolean => mayBenefit(draft) && Boolean(addStep(draft, step));

/** The rules' own surge heals no more than its value. */
function spendSurge(draft: Draft, times: string, more: string): boolean {
  if (!times && !more) return give(draft, { use: "healing-surge" });
  const key = `${draft.key}-surge`;
  if (draft.powers[key]) return false;
  draft.powers[key] = {
    range: "melee 100",
    target: "you or one ally",
    requires: "target.hp < target.maxHp",
    effect: [
      { heal: 1, if: "target.hp <= 0 and target.surges < 1" },
      { spend: { surges: 1 } },
      { heal: healingOf(times, more, draft) },
    ],
  };
  return give(draft, { use: key });
}

/** A bonus to the save lasts just long enough. It is a power of its own, so that both go to the same creature. */
function save(draft: Draft, bonus: string): boolean {
  if (!bonus) return give(draft, { do: "save" });
  const key = `${draft.key}-save`;
  const eager = { name: `${key}-bonus`, modifiers: [{ add: amountOf(bonus, draft), to: "saves" }] };
  if (draft.powers[key]) return false;
  draft.powers[key] = {
    range: "melee 100",
    target: "you or one ally",
    effect: [{ apply: eager, until: "end of turn" }, { do: "save" }, { remove: eager.name }],
  };
  return give(draft, { use: key });
}

export const recoveryClauses: Clause[] = [
  clause(`${CAN}${HEALS} (?:${VALUE}|${AS_IF})${MORE}`, ([times, more], draft) =>
    give(draft, { heal: healingOf(times, more, draft, draft.scope.who === "self" ? "" : "target.") }),
  ),
  clause(
    `${CAN}spends? (?:a|one) healing surge(?:,? (?:to|and) ${HEALS} (?:${VALUE}${MORE}|${ADDITIONAL})| to heal)?(?!,? (?:to|and) ${HEALS})`,
    ([times, ...more], draft) => spendSurge(draft, times, more.join("")),
  ),
  clause(`(?:gains?|receives?|gets?) temporary ${VALUE}${MORE}`, ([times, more], draft) =>
    give(draft, { tempHp: healingOf(times, more, draft, draft.scope.who === "self" ? "" : "target.") }),
  ),
  clause(
    `if (?:you|it) do(?:es)?(?: so)?, (?:you|it) ${HEALS} (?:hit points equal to )?(?:its|your) recovery value(?: in hit points)?$`,
    (_, { current, outcome }) => stepsIn(current, outcome).at(-1)?.use === "healing-surge",
  ),
  clause(`(?:regains?|recovers?) (${COUNT}) healing surges?`, ([count], draft) =>
    give(draft, { gain: { surges: countOf(count) } }),
  ),
  clause(
    `${CAN}(?:makes?|rolls?|attempts?) an? (?:immediate )?saving throw(?: against (?:one|an) (?:effect|condition)(?: that a save can end)?)?(?: with a (?:\\+(\\d+) (?:power )?bonus|(?:power )?bonus equal to (${AMOUNT})))?`,
    ([fixed, amount], draft) => save(draft, fixed + amount),
  ),
  clause("gains? (?:an|one) (?:extra |additional )?action point", (_, draft) =>
    give(draft, { gain: { "action-points": 1 } }),
  ),
  // An action that is gained off one's turn would be lost.
  clause(
    `(?:gains?|${CAN}takes?) (?:an?|one) (?:extra |additional )?(standard|move|minor) action`,
    ([action], draft) =>
      draft.scope.who === "self" &&
      !draft.power.trigger &&
      !draft.scope.rider &&
      give(draft, { gain: { [action]: 1 } }),
  ),
  clause(`${CAN}stands? up(?: from prone)?`, (_, draft) => give(draft, { remove: "prone" })),
];
