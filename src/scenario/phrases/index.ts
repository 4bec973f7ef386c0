// The closed grammars of a scenario's phrases. Each parser returns plain data or throws a FormulaError.
// Names come back in lower case with single spaces, for the compiler to resolve.
export { parseAction } from "./action.js";
export { type DamagePart, parseDamage, parseHp, parseReduction } from "./damage.js";
export type { Distance } from "./distance.js";
export { parseRange, type RangePhrase } from "./range.js";
export type { IsName } from "./reader.js";
export {
  parseAttack,
  parseCritical,
  parseVersus,
} from "./roll.js";
export { parseSelector } from "./selector.js";
export { parseTrigger } from "./trigger.js";
export { parseUntil } from "./until.js";
export { parseUsage } from "./usage.js";
