// These schemas check shape only and keep the structure as written, so a path into the data is a path into the file.
export type { Defences, ResistanceEntry, Resistances } from "./bundle.js";
export type { Condition } from "./condition.js";
export type { Creature, Style, TacticsLine } from "./creature.js";
export { rulesFileSchema, scenarioFileSchema } from "./file.js";
export type { Modifier, Modifiers } from "./modifier.js";
export type { Amount } from "./parts.js";
export type { Power, Weapon } from "./power.js";
export { type ActionRule, type PowerRule, type RuleSystem, rulesSchema } from "./rules.js";
export { type Encounter, fightSchema, type Scenario, type SideMember, scenarioSchema } from "./scenario.js";
export type { InlineCondition, Step, StepObject, Steps, Zone } from "./step.js";
