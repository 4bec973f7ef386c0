// The closed grammars of a scenario's phrases. Each parser returns plain data or throws a FormulaError.
// Names come back in lower case with single spaces, for the compiler to resolve.
export { type ActionPhrase, parseAction } from "./action.js";
export { type DamagePart, parseDamage, parseHp, parseReduction, type ReductionPhrase } from "./damage.js";
export { type Distance, parseDistance } from "./distance.js";
export { parseList } from "./list.js";
export { parseRange, type RangePhrase, type Shape } from "./range.js";
export type { IsName, Written } from "./reader.js";
export {
  type AttackPhrase,
  type CriticalPhrase,
  parseAttack,
  parseCritical,
  parseVersus,
  type VersusPhrase,
} from "./roll.js";
export { parseSelector, type SelectorPhrase } from "./selector.js";
export { type EventWord, parseTrigger, type TriggerPhrase } from "./trigger.js";
export { type EndWord, parseUntil, type UntilPhrase } from "./until.js";
export { type Period, parseUsage, type UsagePhrase } from "./usage.js";
