// The parsers of phrases, made to remember what they have read.
import { FormulaError } from "../../dice/errors.js";
import { parseFormula } from "../../dice/parse.js";
import { perText } from "../../scenario/memo.js";
import * as phrases from "../../scenario/phrases/index.js";
import type { WrittenAmount } from "../../scenario/schema/index.js";
import type { Catalogue } from "../catalogue.js";
import { type At, Refusal } from "../written.js";
import { isName } from "./names.js";
import { refuseSlash, refuseSpan } from "./slips.js";

/** Only a hyphen after a word, or a lone `w`, can read differently from one scenario to the next. */
const NEEDS_NAMES = /[\p{L}\p{M}_]\d*[-−–][\p{L}\d]|(?<![[\p{L}\p{M}\d])w\b/iu;

/** `Strength modifier`, as power blocks print it. */
const ABILITY_MODIFIER =
  /\b(strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha) modifier\b/gi;

type Parser<T> = (text: string, isName?: phrases.IsName) => T;

/** A text as it was last read, which holds in any scenario that gives the same answers about its words. */
interface Reading<T> {
  result: T;
  asked: [word: string, isName: boolean][];
}

/** `check` refuses what would be misread. */
function reader<T>(parse: Parser<T>, check?: (written: At<WrittenAmount>) => void) {
  const memory = perText((): { last?: Reading<T> } => ({}));

  function read(catalogue: Catalogue, written: At<WrittenAmount>): Reading<T> {
    check?.(written);
    const text = String(written.value).replace(ABILITY_MODIFIER, "$1");
    const asked: Reading<T>["asked"] = [];
    const ask = (word: string) => {
      const answer = isName(catalogue, word);
      asked.push([word, answer]);
      return answer;
    };
    try {
      return { result: parse(text, NEEDS_NAMES.test(text) ? ask : undefined), asked };
    } catch (error) {
      throw error instanceof FormulaError ? new Refusal(written.path, error.message, error.fix) : error;
    }
  }

  return (catalogue: Catalogue, written: At<WrittenAmount>): T => {
    const known = memory(String(written.value));
    if (!known.last?.asked.every(([word, answer]) => isName(catalogue, word) === answer))
      known.last = read(catalogue, written);
    return known.last.result;
  };
}

/** A reader of something that starts with a formula. */
const amountReader = <T>(parse: Parser<T>) =>
  reader(parse, (written) => {
    refuseSpan(written);
    refuseSlash(written);
  });

export const readAction = reader(phrases.parseAction);
export const readAttack = reader(phrases.parseAttack, refuseSpan);
export const readCritical = reader(phrases.parseCritical);
export const readDamage = amountReader(phrases.parseDamage);
export const readFormula = amountReader(parseFormula);
export const readHp = amountReader(phrases.parseHp);
export const readRange = reader(phrases.parseRange);
export const readReduction = reader(phrases.parseReduction);
export const readSelector = reader(phrases.parseSelector);
export const readTrigger = reader(phrases.parseTrigger);
export const readUntil = reader(phrases.parseUntil);
export const readUsage = reader(phrases.parseUsage);
export const readVersus = reader(phrases.parseVersus);
