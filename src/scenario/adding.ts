// Changes that add to a value, `hp+=10`, and those that only look as if they did, `hp=+10`.
import { FormulaError } from "../dice/errors.js";
import { parseFormula, parseLeadingFormula } from "../dice/parse.js";
import { InputError, type Place } from "./problem.js";
import type { Node } from "./tree.js";

/** The amounts that nobody writes with a sign, unlike an attack or a save. */
const UNSIGNED =
  /(^|\.)(hp|temp[ _-]?hp|ac|level|speed|times|repeat|max[ _-]?rounds|combats|apart|hit|miss|fail|success|effect|damage|heal|lose|ongoing|push|pull|slide|reduction|(defen[cs]es|resources|cost|pools|resist|vulnerable)\.[^.]+|sides\.[^.]+\.[^.]+(\.count)?)\s*$/i;
/** These may be bonuses or not, which the value that is there tells. */
const EITHER = /(^|\.)(params|stats)\.[^.]+$/i;
const SIGN = /^\s*([-+−–])=?\s*(\S.*)$/s;

export function mayReadAsAdding(path: string, written: string): boolean {
  const sign = SIGN.exec(written)?.[1];
  if (sign === undefined) return false;
  // A level may be below 0.
  return sign === "+" ? UNSIGNED.test(path) || EITHER.test(path) : UNSIGNED.test(path) && !/level\s*$/i.test(path);
}

/** A path that ends in `+` or `-` adds or subtracts. */
export function splitOperator(written: string): { path: string; operator?: string } {
  const [, path, operator] = /^(.*?)\s*([+-])=?\s*$/s.exec(written) ?? [];
  return operator ? { path, operator } : { path: written };
}

export function ambiguousSign(path: string, written: string, place: Place): InputError {
  const [, sign, amount] = SIGN.exec(written) ?? [];
  const [operator, verb] = sign === "+" ? ["+", "add"] : ["-", "subtract"];
  const [change, set] = place.line > 0 ? [": ", ": "] : ["=", "="];
  const message = `This would set it to ${written}, though it reads as if it would ${verb} ${amount}`;
  const fix = `To ${verb}, write ${path}${operator}${change}${amount}. To set it, write ${path}${set}${sign === "+" ? "" : "0-"}${amount}`;
  return new InputError([{ place, message, fix }]);
}

/** The value that takes the place of `now`. */
export function asSet(path: string, given: Node, now: Node | undefined, place: Place): Node {
  if (given.kind !== "value" || typeof given.value !== "string" || !mayReadAsAdding(path, given.value)) return given;
  const isCount = now?.kind === "value" && !now.isSigned && typeof now.value === "number" && now.value > 0;
  if (isCount || UNSIGNED.test(path)) throw ambiguousSign(path, given.value, place);
  const number = Number(given.value);
  return Number.isNaN(number) ? given : { ...given, value: number, isSigned: true };
}

const tidy = (number: number): number => Number(number.toPrecision(15));

/** `change` starts with its operator. */
function joined(key: string, now: string, change: string): string {
  // What a save or a check is worth is its DC, which comes last.
  if (/^(save|check)$/.test(key))
    return /\bvs\b/i.test(now) ? `${now} ${change}` : now.replace(/\d+/, `($& ${change})`);
  if (key === "attack" && /^[-+\d/ ]+(vs\b.*)?$/i.test(now) && /^. \(\d+\)$/.test(change)) {
    const more = Number(change.replace(/[ ()]/g, ""));
    return now.replace(/(?<=^|\/) *[-+]?\d+/g, (bonus) => `+${Number(bonus) + more}`.replace("+-", "-"));
  }
  if (/^\d+\/\p{L}/u.test(now)) return now.replace(/^\d+/, `($& ${change})`);
  const text = now.replace(/^\d+ *\((\d*d\d[^()]*)\)/i, "$1");
  const { rest } = parseLeadingFormula(text);
  return `${text
    .trimEnd()
    .slice(0, text.trimEnd().length - rest.length)
    .trimEnd()} ${change} ${rest}`.trimEnd();
}

/** `now`, with `given` added or subtracted. `path` is where it stands. */
export function asAdded(path: string, operator: string, given: Node, now: Node | undefined, place: Place): Node {
  const refuse = (message: string, fix: string) => new InputError([{ place, message, fix }]);
  const key = path.slice(path.lastIndexOf(".") + 1);
  if (!now)
    throw refuse(`"${path}" is not written, so there is nothing to add to`, "Set it with =, or give a modifier");
  const [before, amount] = [now, given].map((node) => (node.kind === "value" ? node.value : undefined));
  const isAmount = (value: unknown) => typeof value === "number" || typeof value === "string";
  if (!isAmount(before) || /^(seed|name|description|critical|range|target)$/.test(key))
    throw refuse(`"${path}" is not an amount, so nothing can be added to it`, "Set the whole of it with =");
  try {
    parseFormula(isAmount(amount) ? String(amount) : "");
    const sum = tidy(Number(before) + Number(`${operator}1`) * Number(amount));
    const value = Number.isNaN(sum) ? joined(key, String(before), `${operator} (${amount})`) : sum;
    return { kind: "value", value, origin: given.origin };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    throw refuse(`This cannot be added to ${before}`, "Add a number or dice, or set the whole value with =");
  }
}
