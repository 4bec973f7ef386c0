// The parsers of phrases, made to remember what they have read.

import { FormulaError } from "../dice/errors.js";
import { parseFormula } from "../dice/parse.js";
import * as phrases from "../scenario/phrases/index.js";
import type { Amount } from "../scenario/schema/index.js";
import type { Catalogue } from "./catalogue.js";
import { isName } from "./names.js";
import { refuseSpan } from "./slips.js";
import { type At, Refusal, remembered } from "./written.js";

/** Only a hyphen after a word, or a lone `w`, can read differently from one scenario to the next. */
const NEEDS_NAMES = /[\p{L}_]\d*[-−–][\p{L}\d]|(?<![[\p{L}\d])w\b/iu;

/** `Strength modifier`, as power blocks print it. */
const ABILITY_MODIFIER =
  /\b(strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha) modifier\b/gi;

function reader<T>(read: (text: string, isName?: phrases.IsName) => T) {
  const known = remembered((text) => read(text));
  return (catalogue: Catalogue, { value, path }: At<Amount>): T => {
    const text = String(value).replace(ABILITY_MODIFIER, "$1");
    try {
      return NEEDS_NAMES.test(text) ? read(text, (word) => isName(catalogue, word)) : known(text);
    } catch (error) {
      throw error instanceof FormulaError ? new Refusal(path, error.message, error.fix) : error;
    }
  };
}

/** A reader of something that starts with a formula. */
function amountReader<T>(read: (text: string, isName?: phrases.IsName) => T) {
  const inner = reader(read);
  return (catalogue: Catalogue, written: At<Amount>): T => {
    refuseSpan(written);
    return inner(catalogue, written);
  };
}

export const readAction = reader(phrases.parseAction);
export const readAttack = amountReader(phrases.parseAttack);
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
