// Powers made of a creature's other attacks.
import { type Data, keyOf } from "../../block.js";
import { amountOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import { gate } from "../clauses/gates.js";
import { turnToSubject } from "../clauses/subjects.js";
import type { Context, Draft } from "../draft.js";
import { readEntry } from "../entry.js";
import { namesIn } from "../lasting.js";
import { addStep, addTest, isArea, listAt, mapAt, stepsIn } from "../steps.js";
import { AMOUNT, AND, COUNT, countOf } from "../words.js";
import { follow } from "./attacks.js";
import { CHARGE_BONUS, makeCharge } from "./charges.js";
import { isFresh, MELEE } from "./ranges.js";
import { respell } from "./spelling.js";

/** A hero's basic attack, for the powers that add to its hit. */
export const basicAttack = (kind: string): Data => ({
  keywords: ["weapon"],
  range: `${kind} weapon`,
  attack: "ability vs ac",
  hit: [{ damage: "(1 + (level >= 21))W + ability" }],
});

/** The attack that the words name. A basic attack is the first at-will one of its kind. */
export function find(words: string, context: Context): { key: string; power: Data } | undefined {
  const basic = /^(?:basic(?: (melee|ranged)| melee or ranged)?|(melee|ranged) basic|melee or ranged basic)$/.exec(
    words,
  );
  const isRanged = basic?.includes("ranged") ?? false;
  if (basic && context.block.name === "you")
    return isRanged
      ? { key: "ranged-basic-attack", power: basicAttack("ranged") }
      : { key: "basic-attack", power: basicAttack("melee") };
  const wanted = keyOf(words).replace(/s$/, "");
  const entry = context.block.entries.find(({ name, text, tags }) =>
    basic
      ? / vs/.test(text) &&
        /^at-will$/i.test(tags.usage ?? "") &&
        (tags.range === "ranged" || /\branged \d/i.test(text)) === isRanged
      : keyOf(respell(name.toLowerCase())).replace(/s$/, "") === wanted,
  );
  const power = entry && readEntry(entry, context).power;
  return entry && power?.attack ? { key: keyOf(entry.name), power } : undefined;
}

/** The built-in player never picks a power that a roll or a zone leads to, so those get there by a go-between. */
function keyFor({ outcome, key, powers }: Draft, attack: string): string {
  if (outcome === "effect") return attack;
  // The attack itself sees whether its target is in range.
  powers[`${key}-${attack}`] = { range: "melee 100", effect: [{ use: attack }] };
  return `${key}-${attack}`;
}

function use(draft: Draft, context: Context, words: string, times: number, target?: string): boolean {
  const { scope, notes } = draft;
  const found = find(words, context);
  // "Make a basic attack" is said to the user.
  if (!found || found.key === draft.key || (scope.who ? scope.who !== "self" : scope.isNamed)) return false;
  // A power with no range takes that of the one that uses it.
  if (!found.power.range) mapAt(draft.trait, "powers")[found.key] = { range: MELEE };
  if (found.key === "ranged-basic-attack") {
    found.key = `${draft.key}-shot`;
    draft.powers[found.key] = found.power;
  }
  if (draft.power.range === "personal") delete draft.power.range;
  scope.who = undefined;
  // An area's effect would otherwise come again for each of its targets.
  const catchesMany = isArea(draft.current) && draft.current.target !== "one enemy";
  const whom = target ?? (draft.outcome === "effect" && !notes.zone && catchesMany ? "one enemy" : undefined);
  const step = addStep(draft, {
    use: keyFor(draft, found.key),
    ...(times > 1 && { times }),
    ...(whom && { target: whom }),
  });
  notes.used = [...(notes.used ?? []), { step, power: found.power }];
  Object.assign(scope, { who: "self", it: "self" });
  return true;
}

const NEXT_ITEM = new RegExp(`${AND}(?=${COUNT} )`);
const MORE = `${AND}${COUNT} `;
const LIST = `(?:up to )?${COUNT} (?:attacks? with (?:its|your) [a-z]+(?: (?!and|against)[a-z]+)?|[a-z0-9', -]+? attacks?(?!${MORE}))`;
const WHOM =
  ",? each against a different (?:target|creature|enemy)| against (?:all|each) (?:adjacent enem(?:y|ies)|enem(?:y|ies) (?:with)?in reach)| against (?:it|the (?:same |triggering )?(?:target|enemy|creature))| against (?:another|a different|a second) (?:target|creature|enemy)(?! within)| against (?:an|one) adjacent enemy| against (?:an?|one|another) (?:creature|enemy) within \\d+(?: squares)? of the (?:triggering )?target";

function useAll(draft: Draft, context: Context, list: string, whom: string): boolean {
  const items = list.split(NEXT_ITEM).map((item) => item.replace(/^up to | attacks?$/g, ""));
  return items.every((item) => {
    const [count, ...words] = item.split(" ");
    const name = words.join(" ").replace(/^attacks? with (?:its|your) /, "");
    const far = /within (\d+)/.exec(whom)?.[1];
    if (far) return use(draft, context, name, countOf(count), `another enemy within ${far} of target`);
    if (/^ against (?:a|one)(?:nother|n)? /.test(whom))
      return use(
        draft,
        context,
        name,
        countOf(count),
        whom.includes("adjacent") ? "one enemy within 1" : "another enemy",
      );
    if (whom.includes("different"))
      return items.length === 1 && use(draft, context, name, 1, `up to ${countOf(count)} enemies`);
    const reach = whom.includes("reach") ? /\d+/.exec(String(find(name, context)?.power.range))?.[0] : undefined;
    return use(
      draft,
      context,
      name,
      countOf(count),
      /all|each/.test(whom) ? `each enemy within ${reach ?? 1}` : undefined,
    );
  });
}

/** The attack that was just made gains more on a hit, so it becomes a copy with room for that. */
function onItsHit(draft: Draft): boolean {
  const [used, other] = draft.notes.used ?? [];
  const steps = listAt(draft.current, draft.outcome);
  if (!used || other || steps.at(-1) !== used.step || used.power.usage || used.power.cost) return false;
  if (draft.outcome !== "effect") return false;
  steps.pop();
  const { use: _key, ...step } = used.step;
  const { action: _action, ...copy } = structuredClone(used.power);
  follow(draft, "strike", { range: MELEE, ...copy }, step);
  used.step = steps.at(-1) ?? {};
  draft.outcome = "hit";
  return true;
}

const tally = (name: string): Data => ({ apply: { name, stacks: true }, until: "end of event" });

function countHits({ key, power }: Draft): string {
  const name = `${key}-hits`;
  if (!stepsIn(power, "hit").some((step) => namesIn(step).includes(name))) listAt(power, "hit").unshift(tally(name));
  return name;
}

/** For the swings of one attack line. What follows comes with the hit that makes up the number. */
function afterSwings(draft: Draft, hits: number): boolean {
  const { outcome } = draft;
  if (outcome === "miss") return false;
  const name = countHits(draft);
  return turnToSubject(draft) && gate(draft, `target.${name} ${outcome === "hit" ? "=" : ">="} ${hits}`);
}

/** An Effect line comes once, however many swings there are. */
export function settleSwings({ power, key }: Draft): void {
  const steps = stepsIn(power, "effect");
  if (!power.times || steps.length === 0) return;
  for (const step of steps) addTest(step, "if", `self.${key}-swings = ${power.times}`);
  power.effect = [{ ...tally(`${key}-swings`), target: "self" }, ...steps];
}

/** Each hit leaves a mark on its target, which the steps that follow can count. */
function afterHits(draft: Draft, least: number | undefined): boolean {
  const { key, notes, power } = draft;
  if (power.times && draft.current === power) return afterSwings(draft, least ?? Number(power.times));
  const used = notes.used ?? [];
  const made = used.reduce((sum, { step }) => sum + Number(step.times ?? 1), 0);
  if (made < 2 || draft.current !== power || power.attack || used.some(({ step }) => step.target)) return false;
  const name = `${key}-hits`;
  listAt(power, "effect").unshift({ remove: name });
  draft.powers[`${key}-count`] = {
    action: "none",
    trigger: "you hit",
    requires: used.map(({ step }) => `event.${step.use}`).join(" or "),
    effect: { apply: { name, stacks: true }, until: "end of turn" },
  };
  return turnToSubject(draft) && gate(draft, `target.${name} >= ${least ?? made} and target.standing`);
}

export const useClauses: Clause[] = [
  clause(
    "(?:(?:can|may) )?(?:charges?|makes? a charge(?: attack)?)(?: (?:against )?(?:the target|(?:an|one) enemy|a creature))?(?=$|,| and )",
    (_, draft, context) => {
      const isFirst = draft.current === draft.power && isFresh(draft) && !isArea(draft.power);
      if (!isFirst || draft.scope.tests.length > 0 || !makeCharge(draft)) return false;
      listAt(draft.power, "effect").push({ ...CHARGE_BONUS });
      return use(draft, context, "basic", 1);
    },
  ),
  clause(
    `with a (?:\\+(\\d+) )?(power )?bonus to (?:the |its )?(attack|damage|attack and damage) rolls?(?: equal to (${AMOUNT}))?`,
    ([fixed, type, rolls, amount], draft) => {
      const steps = listAt(draft.current, draft.outcome);
      const [used, other] = draft.notes.used ?? [];
      if (!used || other || steps.at(-1) !== used.step || used.step.if || draft.current.attack || draft.power.trigger)
        return false;
      const modifier = {
        add: amountOf(fixed + amount, draft),
        to: rolls.split(" and "),
        ...(type && { type: "power" }),
      };
      steps.splice(-1, 0, { modifier, target: "self", until: "end of event" });
      return Boolean(fixed) !== Boolean(amount);
    },
  ),
  clause(
    "(?:you )?gain a cumulative \\+(\\d+) bonus to (?:additional|further|later) attack rolls with this power",
    ([each], draft) =>
      draft.power.times !== undefined &&
      draft.outcome === "hit" &&
      listAt(draft.power, "modifiers").push({ add: `${each} * target.${countHits(draft)}`, to: "attack" }),
  ),
  clause(
    `(?:(?:can|may) )?(?:then |immediately )?(?:makes?|gets) (${LIST})(?: in (?:either|any) order)?(${WHOM})?(?: as a free action)?(?:, if available| at any point during (?:the|this|that|your) (?:move(?:ment)?|shift))?`,
    ([list, whom], draft, context) => useAll(draft, context, list, whom),
  ),
  clause(
    `uses (?:its )?([a-z' -]+?)(?: (twice)| (${COUNT}) times)?(?=$|,| and )`,
    ([name, twice, count], draft, context) => use(draft, context, name, twice ? 2 : countOf(count)),
  ),
  clause(
    "(?:on a hit|if (?:the|this|that|your) attack hits|if it hits|if you hit),|one hit creature(?= takes)",
    (_, draft) => onItsHit(draft),
  ),
  clause(
    `if (?:(?:both|all(?: ${COUNT})?)(?: [a-z]+){0,2}? hit|(either|any)(?: [a-z]+){0,2}? hits)(?: (?:the same|a single|one|the) (?:target|creature|enemy))?,|if you hit(?: the (?:same )?target)? with (?:both|all(?: ${COUNT})?) attacks,|a (?:target|creature) hit by both attacks(?= [a-z])`,
    ([any], draft) => afterHits(draft, any ? 1 : undefined),
  ),
  clause(
    "(?:your |its )?([a-z -]+?) recharges,? and (?:you|it) (?:immediately )?uses it(?: immediately)?",
    ([name], draft, context) => {
      const found = find(name, context);
      if (!found || draft.power.attack || stepsIn(draft.power, "effect").length > 0) return false;
      // Recharged and spent at once: the attack itself, without its usage.
      const { usage: _usage, action: _action, cost: _cost, requires, ...attack } = structuredClone(found.power);
      return !requires && Object.assign(draft.power, attack);
    },
  ),
];

/** A power that moves and then uses others reaches that much farther than the first does. */
export function takeRange({ power, notes }: Draft): void {
  const [first] = notes.used ?? [];
  if (!first || power.attack || notes.zone) return;
  // A hero's attack with no range has that of whatever weapon it holds.
  if (notes.addressesUser && !first.power.range) return;
  const range = String(first.power.range ?? MELEE);
  const steps = stepsIn(power, "effect");
  const moves = steps
    .slice(0, Math.max(0, steps.indexOf(first.step)))
    .filter((step) => step.shift ?? step.move ?? step.teleport);
  const reach = range === "melee weapon" ? "1" : /^melee (\d+)$/.exec(range)?.[1];
  const far = moves.map((step) => step.shift ?? step.move ?? step.teleport).join(" + ");
  for (const step of moves) if (!reach) delete step.direction;
  if (reach && far) {
    for (const step of moves) step.direction = "toward";
    power.range = /^\d+$/.test(far) ? `melee ${Number(far) + Number(reach)}` : `melee ${reach} + ${far}`;
  }
  // Only a power that does nothing else to its target takes the reach of what it uses.
  else if (!isArea(first.power) && steps.some((step) => !step.use && !step.target)) power.range ??= range;
}
