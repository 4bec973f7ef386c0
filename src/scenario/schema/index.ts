// These schemas check shape only and keep the structure as written, so a path into the data is a path into the file.
export type { Defences, ResistanceEntry, Resistances } from "./bundle.js";
export type { Condition } from "./condition.js";
export type { Creature, TacticsLine } from "./creature.js";
export { rulesFileSchema, scenarioFileSchema } from "./file.js";
export type { Modifiers, WrittenModifier } from "./modifier.js";
export type { WrittenAmount } from "./parts.js";
export type { Weapon, WrittenPower } from "./power.js";
export { type ActionRule, type PowerRule, rulesSchema, type WrittenRules } from "./rules.js";
export { fightSchema, type Scenario, type SideMember, scenarioSchema, type WrittenEncounter } from "./scenario.js";
export type { InlineCondition, StepObject, Steps, WrittenStep, WrittenZone } from "./step.js";
