// What a 4e power gains with its user's level.
import type { Data } from "../../block.js";
import { damageOf, typeOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import { FOR_EACH_ALLY } from "../clauses/damage.js";
import type { Context, Draft } from "../draft.js";
import { sentencesOf } from "../sentences.js";
import { addTest, isArea, listAt, stepsIn } from "../steps.js";
import { AMOUNT, COUNT, countOf, TYPES } from "../words.js";
import { grown } from "./ranges.js";

const LEVEL = "(?:special: )?(?:at )?(?:level (\\d+)|(\\d+)(?:st|th) level)[:,]";
const BLOW = `${AMOUNT}(?: ${TYPES})?(?: damage)?`;
/** More enemies than a map can have in reach. Without one, two are. */
const ALL = "99 * map";

const dieOf = (damage: unknown): string => /W|d\d+/.exec(String(damage))?.[0] ?? "";
const isTopTier = ({ damage, target, if: test }: Data) =>
  damage && !target && /^(?:level >= \d+)?$/.test(String(test ?? ""));

/** The new damage takes the place of the latest with the same die. */
function raiseDamage(draft: Draft, level: string, words: string): boolean {
  const damage = damageOf(words, draft);
  const main = draft.notes.striker ?? draft.power;
  const places = [
    [draft.current, draft.outcome],
    [main, "hit"],
    [main, "effect"],
  ] as const;
  for (const [power, outcome] of places) {
    const old = stepsIn(power, outcome).find((step) => isTopTier(step) && dieOf(step.damage) === dieOf(damage));
    if (!old || old.damage === "half") continue;
    addTest(old, "if", `level < ${level}`);
    const steps = listAt(power, outcome);
    const typed = typeOf(damage) ? damage : damage + typeOf(old.damage);
    steps.splice(steps.indexOf(old) + 1, 0, { damage: typed, if: `level >= ${level}` });
    return true;
  }
  return false;
}

/** Whether the words after the damage only say again what the Hit line says. */
function isRepeated(rest: string, { block, spell }: Context): boolean {
  if (/^(?:the (?:additional|same) effects?)?$/.test(rest)) return true;
  const sentences = block.entries.flatMap(({ text }) => sentencesOf(text));
  return sentences.some((sentence) => /^hit:/i.test(sentence) && spell(sentence).endsWith(rest));
}

function raiseRange({ power }: Draft, level: string, shape: string, size: string): boolean {
  const [, kind = "", old = "", far = ""] =
    /^(.*?(?:burst|blast|ranged)) ([\d *+()>=elv]+?)( within \d+)?$/.exec(String(power.range)) ?? [];
  power.range = `${kind} ${grown(old, level, Number(size))}${far}`;
  return kind.endsWith(shape === "arc" ? "blast" : shape);
}

function raiseTargets({ power }: Draft, level: string, most: string): boolean {
  const old = /^up to \(?(.+?)\)? enemies$/.exec(String(power.target ?? "up to 1 enemies"))?.[1];
  const some = grown(old ?? "", level, most ? countOf(most) : 2).replace(/ \+ 0 \* \(level >= \d+\)$/, "");
  power.target = `up to (${some}${most ? "" : ` + ${ALL} * (level >= ${level})`}) enemies`;
  return old !== undefined;
}

function raiseForEachAlly({ power }: Draft, level: string, each: string): boolean {
  const step = stepsIn(power, "hit").find(({ damage }) => /^\d+ \* count\(/.test(String(damage)));
  if (step) step.damage = String(step.damage).replace(/^\d+/, (old) => `(${grown(old, level, Number(each))})`);
  return step !== undefined;
}

export const levelClauses: Clause[] = [
  clause(
    `${LEVEL} (${BLOW}),? (?:\\+ ?|plus )(\\d+)(?: damage)? ${FOR_EACH_ALLY}$`,
    ([level, nth, words, each], draft) =>
      raiseDamage(draft, level || nth, words) && raiseForEachAlly(draft, level || nth, each),
  ),
  clause(`${LEVEL} (?:you )?(?:can )?make (${COUNT}) attacks$`, ([level, nth, count], { power }) => {
    if (!power.attack || power.target || isArea(power)) return false;
    return Object.assign(power, { times: grown(String(power.times ?? 1), level || nth, countOf(count)) });
  }),
  clause(
    `${LEVEL} (?:(?:increase )?(?:the )?damage (?:increases )?to )?(${BLOW})(?:,? and ([^;]+))?(?=$|; level)`,
    ([level, nth, words, rest], draft, context) => isRepeated(rest, context) && raiseDamage(draft, level || nth, words),
  ),
  clause(
    `(?:special: )?(?:increase (?:the )?damage|(?:the )?damage increases) to (${BLOW}) at (?:level (\\d+)|(\\d+)(?:st|th) level)$`,
    ([words, level, nth], draft) => raiseDamage(draft, level || nth, words),
  ),
  clause(
    `${LEVEL} (?:range (?:is now|becomes|increases to) )?(?:close )?(burst|blast|arc|ranged) (\\d+)$`,
    ([level, nth, shape, size], draft) => raiseRange(draft, level || nth, shape, size),
  ),
  clause(
    `${LEVEL} (?:melee touch, )?(?:(?:one or |one, two,? or |up to )?(${COUNT}) (?:creatures|enemies|targets)|(?<=touch, )all enemies)$`,
    ([level, nth, most], draft) => raiseTargets(draft, level || nth, most),
  ),
];
