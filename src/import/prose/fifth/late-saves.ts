// A save that is named after what it is against: "9 fire (DC 12 Dex half)". Clauses read the save first.
import { ABILITY, DAMAGE, finder, STATE } from "../words.js";

const SAVE = `(dc \\d+ ${ABILITY})`;
const BRACKETED = new RegExp(`^(.+?)\\.? \\(${SAVE}(?: saving throw)?,? ?([a-z' ,/]*)\\.?\\)(.*)$`);
const HALVED = new RegExp(
  `^(.+?),? or (?:one-)?half(?: as much| that)?(?: [a-z]+)? damage (?:with|on) a successful ${SAVE} saving throw$`,
);
const AFTERWARDS = new RegExp(`^(.+?); a successful ${SAVE} saving throw ([a-z' ]+)$`);
const HALF = /^(?:(?:for )?half(?: damage)?|halves the damage|reduces (?:the )?damage (?:by|to) half),?(?: and)? ?/;
const SPARED = /^(?:negates|prevents|(?:is |does )?not|isn't|no)\b ?/;

const AREA =
  /^((?:each|every|all|any|one|a creature caught|creatures|targets|those) .+?)(?:: ?| (?=takes? \d)|(?<= (?:ft|it|you|area|cone|line)) (?=(?:is |are )?(?:knocked|pushed|pulled|frightened|blinded|deafened|stunned)))(.+)$/;
const ONE = /^(.*\b(?:the target|the creature|(?<=^|, |and )it))(?:: ?| )(?!is a |can see)(.+)$/;
const TESTED = /^(if [^:]+): ?(.+)$/;
const RIDER = new RegExp(`^((?:hit: )?${DAMAGE}(?: plus ${DAMAGE})*),? (?:and|plus) (.+)$`);
const OPENS_WITH_DAMAGE = new RegExp(`^(?:takes? )?${DAMAGE}(?:,? (?:and|plus) ${DAMAGE})*`);
const harmsIn = finder(`(?:${STATE.replaceAll(/(?:en)?ed\b/g, "")}|push|pull|speed|exhaust)`);

/** The words up to who rolls, and what a failure does. */
function split(text: string): [who: string, effect: string] | undefined {
  const [, who, effect] = AREA.exec(text) ?? ONE.exec(text) ?? [];
  if (who) return [who, effect];
  const [, test, result] = TESTED.exec(text) ?? [];
  if (test) return [`${test}, the target`, result];
  const [, blow, rider] = RIDER.exec(text) ?? [];
  return blow ? [`${blow} and the target`, rider] : undefined;
}

/** Whether a success leaves nothing of the effect but, if it says so, half of the damage. */
function sparesAll(effect: string, result: string): boolean {
  const isHalf = HALF.test(result);
  const rest = result.replace(HALF, "");
  const [blow = ""] = OPENS_WITH_DAMAGE.exec(effect) ?? [];
  const others = effect.slice(blow.length);
  if (isHalf && !blow) return false;
  if (rest === "") return isHalf ? others === "" : !blow;
  if (/^(?:negates(?: both)?|(?:ignores the|no) other effects)$/.test(rest)) return true;
  if (/\bbut\b/.test(rest)) return false;
  const [harms, spared] = [harmsIn(others), harmsIn(rest)];
  const isNamed = harms.length > 0 && harms.every((harm) => spared.includes(harm)) && !/\d\) /.test(others);
  return (SPARED.test(rest) || /^speed (?:isn't|not)/.test(rest)) && isNamed && (isHalf || !blow);
}

export function withSaveFirst(text: string): string {
  if (!text.includes("dc ")) return text;
  const [, before, save, result = "half", after = ""] =
    BRACKETED.exec(text) ?? HALVED.exec(text) ?? AFTERWARDS.exec(text) ?? [];
  const [who, effect] = (before && split(before)) || [];
  if (!who || !effect || !/^$|^(?: and)? can repeat /.test(after) || !sparesAll(effect, result)) return text;
  const fails = `${who} must make a ${save} saving throw`;
  const harm = effect.replace(/^(?=\d)/, "takes ");
  const repeat = after.replace(/^(?: and)? /, "; it ");
  return HALF.test(result)
    ? `${fails}, ${harm} on a failure, or half as much damage on a success${repeat}`
    : `${fails} or ${harm}${repeat}`;
}
