import type * as z from "zod/mini";
import { bundleShape, untilSchema } from "./bundle.js";
import { closed, mapOf, optional, text } from "./parts.js";
import { ownPowers } from "./power.js";
import { stepsSchema } from "./step.js";

/** A trait has the same shape: it is a condition that never ends. */
export const conditionSchema = closed("a condition or trait, such as {modifiers: [{add: -2, to: attack}]}", {
  ...bundleShape,
  powers: optional(ownPowers, "The powers that its bearer gains."),
  until: optional(untilSchema, "When it ends, if the step that applies it does not say."),
  ifTimed: optional(text, "A condition that comes with it from a step that gives an until and no value."),
  onEnd: optional(stepsSchema, "What happens to its bearer when it ends."),
});

export const conditionsSchema = mapOf(conditionSchema, "names to conditions or traits");

export type Condition = z.infer<typeof conditionSchema>;
