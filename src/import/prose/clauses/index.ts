import type { Clause } from "../clause.js";
import { bonusClauses } from "./bonuses.js";
import { conditionClauses } from "./conditions.js";
import { damageClauses } from "./damage.js";
import { durationClauses } from "./durations.js";
import { gateClauses } from "./gates.js";
import { healthClauses } from "./health.js";
import { hindranceClauses } from "./hindrances.js";
import { movementClauses } from "./movement.js";
import { subjectClauses } from "./subjects.js";

/** What both editions say. `condition` is the pattern of the edition's conditions. */
export const sharedClauses = (condition: string): Clause[] => [
  ...damageClauses,
  ...subjectClauses,
  ...conditionClauses(condition),
  ...durationClauses,
  ...gateClauses,
  ...movementClauses,
  ...healthClauses,
  ...bonusClauses,
  ...hindranceClauses,
];
