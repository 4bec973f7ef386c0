// What goes on from one fight of a day to the next.
import type { Fighter } from "../fighter.js";
import type { Counter, Duration, Encounter } from "../program.js";

/** Whether a creature goes through the whole day. */
export const goesOn = (f: Fighter): boolean => f.group.plan.lasts && f.copy < f.group.plan.count;

/** What each rest brings back, and what it outlasts. */
export const RESTORED: Record<Encounter["rest"], Counter["refresh"][]> = {
  none: ["turn", "round", "encounter"],
  short: ["turn", "round", "encounter", "short rest"],
  long: ["turn", "round", "encounter", "short rest", "day"],
};
export const OUTLASTED: Record<Encounter["rest"], Duration["lasts"][]> = {
  none: ["encounter"],
  short: ["encounter", "short rest"],
  long: ["encounter", "short rest", "day"],
};
