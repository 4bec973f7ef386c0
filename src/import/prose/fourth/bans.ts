// What a 4e effect forbids its bearer, forces on it or spares it.
import { type Clause, clause, ofTarget, openEnded } from "../clause.js";
import { modify } from "../clauses/bonuses.js";
import { mayBenefit } from "../clauses/health.js";
import { forNextAttack, hinder } from "../clauses/hindrances.js";
import { turnToSubject } from "../clauses/subjects.js";
import type { Draft } from "../draft.js";
import { addEffect } from "../lasting.js";
import { addStep } from "../steps.js";
import { DAMAGE_TYPE, OR, table } from "../words.js";
import { apply } from "./lasting.js";

const ACTIONS = ["act", "react", "take free actions", "make opportunity attacks", "move", "flank"];
const SHIFT = "shift";

const banOf = table<string[]>([
  ["shift", () => [SHIFT]],
  ["(charge|flank|move)", ([verb]) => [verb]],
  ["stand(?: up)?", () => ["stand up"]],
  ["act|take (?:any )?actions", () => ACTIONS],
  ["(?:make|use) (melee|ranged|area|close) (?:attacks|powers)", ([kind]) => [kind]],
  ["(?:make|use) ranged or area (?:attacks|powers)", () => ["ranged", "area"]],
  ["(?:make|take) opportunity (?:attacks|actions)", () => ["opportunity", "make opportunity attacks"]],
  ["(?:willingly )?(?:move (?:closer to|towards?)|approach) you", () => ["approach creator"]],
  ["spend healing surges or (?:regain hit points|heal)|regain hit points|heal", () => ["be healed"]],
]);

function bansOf(words: string): string[] | undefined {
  const bans = banOf(words) ? [banOf(words)] : words.split(new RegExp(OR)).map(banOf);
  return bans.includes(undefined) ? undefined : bans.flatMap((each) => each ?? []);
}

/** No condition forbids a shift, so its bearer has a power that stops each one. */
function forbidShifts(draft: Draft): boolean {
  const [name, power] = [`${draft.key}-pinned`, `${draft.key}-no-shift`];
  draft.powers[power] = {
    action: "none",
    trigger: "you would shift",
    requires: `self.${name}`,
    range: "personal",
    effect: [{ do: "cancel" }],
  };
  return apply(draft, "apply", { name, powers: [power] });
}

/** The bearer is helpless only while an attack of its maker's is settled. */
function exposeToUser(draft: Draft): boolean {
  const [name, power] = [`${draft.key}-exposed`, `${draft.key}-opening`];
  draft.powers[power] = {
    action: "none",
    trigger: "you would be attacked",
    requires: `self.${name} and event.attacker is creator`,
    range: "personal",
    effect: [{ apply: "helpless", until: "end of event" }],
  };
  return apply(draft, "apply", { name, powers: [power] });
}

function forbid(draft: Draft, bans: string[]): boolean {
  const cannot = bans.filter((ban) => ban !== SHIFT);
  return (cannot.length === 0 || hinder(draft, { cannot })) && (!bans.includes(SHIFT) || forbidShifts(draft));
}

/** As the dominated do, it strikes one of its own side. */
function turnOnAlly(draft: Draft): boolean {
  const power = `${draft.key}-betrayal`;
  // A monster would have the power itself.
  if (!draft.notes.addressesUser || /\ball(?:y|ies)\b/.test(String(draft.power.target))) return false;
  draft.powers[power] = {
    action: "free",
    trigger: "end of a turn",
    range: "personal",
    effect: [
      { use: "basic-attack", target: "weakest ally", if: "not map" },
      { use: "basic-attack", target: "nearest ally", if: "map" },
    ],
  };
  return Boolean(addStep(draft, { apply: { name: `${draft.key}-turned`, powers: [power] }, until: "end of turn" }));
}

const spare = (pattern: string, parts: (groups: string[]) => Record<string, unknown[]>): Clause =>
  clause(pattern, (groups, draft) => mayBenefit(draft) && hinder(draft, parts(groups)));

/** Words that would mean this attack's own damage, were there no duration. */
const isLasting = ({ scope }: Draft, limit: string): boolean => Boolean(limit || scope.until);
const LIMIT = "(?=( until | \\(save ends)|)";

export const banClauses: Clause[] = [
  ofTarget(
    "(?:must )?(?:immediately )?makes? an? (?:basic(?: melee)?|melee basic) attack(?: as a free action)? against (?:an?|one|another) (?:(?:creature|target|enemy) of your choice|of its allies|ally of its(?: own)?)(?: of your choice)?",
    (_, draft) => draft.scope.isNamed === true && turnOnAlly(draft),
  ),
  openEnded("can't ", bansOf, ({ meaning }, draft) => forbid(draft, meaning)),
  ofTarget(
    "(?:can't make (?:any attack|attacks) that (?:do not|don't|doesn't) (?:include|target) you(?: as a target)?|can (?:only attack|attack only) you)",
    (_, draft) => modify(draft, { fail: "attack", if: "not creator.targeted" }),
  ),
  ofTarget(
    "(?:(?:takes|suffers|has) )?an? (-\\d+) penalty (?:to|on) (?:attack rolls (?:with|for|on) )?(?:any attack|attacks) that (?:includes?|targets?) you(?: as a target)?(?! or)",
    ([add], draft) => modify(draft, { add: Number(add), to: "attack", if: "creator.targeted" }),
  ),
  ofTarget("(?:is )?helpless against (?:you|your attacks)(?! and (?:your|those))", (_, draft) => exposeToUser(draft)),
  ofTarget("is (?:removed from play|banished)", (_, draft) => hinder(draft, { cannot: [...ACTIONS, "be affected"] })),
  ofTarget("can't (?:make saving throws|save)", (_, draft) => modify(draft, { fail: "saves" })),
  ofTarget("(?:takes|suffers|has) an? (-\\d+) penalty (?:to|on) its next saving throw", ([add], draft) => {
    draft.scope.ended = [
      addEffect(draft, { modifier: { add: Number(add), to: "saves" }, until: ["it makes a save", "it fails a save"] }),
    ];
  }),
  clause(
    "the target's next attack (?:automatically )?misses(?: automatically)?",
    (_, draft) => turnToSubject(draft) && forNextAttack(draft, { fail: "attack" }),
  ),
  clause(
    `(the target's attacks )?(?:does|do|deals?) (?:only )?half damage${LIMIT}`,
    ([owner, limit], draft) =>
      isLasting(draft, limit) &&
      (owner ? turnToSubject(draft) : draft.scope.isNamed) &&
      modify(draft, { multiply: 0.5, to: "damage" }),
  ),
  clause(
    `takes? (?:only )?half damage${LIMIT}`,
    ([limit], draft) => isLasting(draft, limit) && modify(draft, { multiply: 0.5, to: "damageTaken" }),
  ),
  spare("can't be pushed, pulled,? or slid|(?:is|are) immune to (?:forced|unwilling) movement", () => ({
    cannot: ["be moved"],
  })),
  spare("(?:do not|don't|doesn't) provoke opportunity attacks(?= until|$)", () => ({ cannot: ["provoke"] })),
  spare(`(?:is|are|becomes?) immune to (${DAMAGE_TYPE}) damage`, (immune) => ({ immune })),
];
