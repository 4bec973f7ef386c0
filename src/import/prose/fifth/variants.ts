// Numbers that an attack has only when held, enchanted or shaped in some way. Each way is a stat for the user to set.
import { damageOf, typeOf } from "../amounts.js";
import { type Clause, clause, openEnded } from "../clause.js";
import { otherDamage } from "../clauses/damage.js";
import { diceOf } from "../clauses/health.js";
import type { Context, Draft } from "../draft.js";
import { addStep, addTest, listAt, mapAt, not, stepsIn } from "../steps.js";
import { circumstanceOf } from "../tests.js";
import { AMOUNT, DAMAGE, SIZE, STATE } from "../words.js";

const WAY = `with [a-z]+|while (?!${STATE}|bloodied)[a-z]+ed|in ${SIZE}(?: or ${SIZE})? form`;

function statFor(words: string, draft: Draft): string {
  const stat = words.replace(/ (.)/g, (_, letter) => letter.toUpperCase());
  mapAt(draft.trait, "stats")[stat] = 0;
  return stat;
}

/** The stat for a way that another entry brings about, such as a spell. That entry is not played. */
function wayOf(words: string, draft: Draft, { block }: Context): string | undefined {
  const stem = words.split(" ").at(-1)?.replace(/e?d$/, "") ?? "";
  const isOffered = block.entries.some(
    ({ name, text }) => !/\bHit:/.test(text) && `${name} ${text}`.toLowerCase().includes(stem),
  );
  return isOffered && !words.includes("advantage") ? statFor(words, draft) : undefined;
}

/** While a test holds, other damage takes the place of all of the sentence's. */
function otherBlows(draft: Draft, test: string, others: (blows: string[]) => string[]): boolean {
  const blows = draft.scope.steps.filter(({ damage }) => damage);
  if (!test || blows.length === 0 || blows.some((blow) => blow.if) || draft.scope.who) return false;
  for (const damage of others(blows.map((blow) => String(blow.damage)))) addStep(draft, { damage, if: test });
  for (const blow of blows) addTest(blow, "if", not(test));
  return true;
}

const halved = (damage: string) => `(${damage.replace(typeOf(damage), "")}) / 2${typeOf(damage)}`;

export const variantClauses: Clause[] = [
  openEnded(`or (${DAMAGE}(?: plus ${DAMAGE})+) if `, circumstanceOf, ({ groups: [words], meaning }, draft) =>
    otherBlows(draft, meaning, () => words.split(" plus ").map((each) => damageOf(each, draft))),
  ),
  openEnded("or half damage if ", circumstanceOf, ({ meaning }, draft) =>
    otherBlows(draft, meaning, (blows) => blows.map(halved)),
  ),
  clause(
    `(?:(?:if|when) used (?:with one hand|one[ -]handed),? )?(?:or )?(${DAMAGE}|${AMOUNT}) (?:if|when) (?:used|wielded) (?:(?:with|in) (?:two|both) hands|two[ -]handed)(?: to make a melee attack| in melee)?`,
    ([words], draft) =>
      otherDamage(draft, words, statFor("two handed", draft) + (draft.notes.thrown ? " and event.melee" : "")),
  ),
  clause(`in melee,? or (${DAMAGE}) at range`, ([words], draft) => otherDamage(draft, words, "event.ranged")),
  clause(`or (${DAMAGE}) (${WAY})`, ([words, way], draft, context) =>
    otherDamage(draft, words, wayOf(way, draft, context)),
  ),
  clause(`\\(([+-]\\d+) to hit (${WAY})\\)`, ([bonus, way], draft, context) => {
    const [test, add] = [wayOf(way, draft, context), Number(bonus) - Number(draft.power.attack)];
    return (
      test !== undefined && !Number.isNaN(add) && listAt(draft.power, "modifiers").push({ add, to: "attack", if: test })
    );
  }),
  clause("if you scores a critical hit, it rolls damage dice three times, instead of twice", (_, { power }) => {
    const blows = stepsIn(power, "hit").filter(({ damage }) => diceOf(damage));
    power.onCrit = blows.map((blow) => ({ ...blow, damage: diceOf(blow.damage) + typeOf(blow.damage) }));
  }),
];
