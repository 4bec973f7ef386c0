import type * as z from "zod/mini";
import { bundleShape, untilSchema } from "./bundle.js";
import { amounts, closed, mapOf, optional, resourcesSchema, test, text, unmodelled } from "./parts.js";
import { ownPowers } from "./power.js";
import { stepsSchema } from "./step.js";

const conditionShape = {
  ...bundleShape,
  powers: optional(ownPowers, "The powers that its bearer gains."),
  until: optional(untilSchema, "When it ends, if the step that applies it does not say."),
  ifTimed: optional(text, "A condition that comes with it from a step that gives an until and no value."),
  onEnd: optional(stepsSchema, "What happens to its bearer when it ends."),
  onDrop: optional(stepsSchema, "What happens to its creator when its bearer drops, which ends it."),
  onStop: optional(stepsSchema, "What happens to its bearer when it is knocked down or cannot move, which ends it."),
};

export const conditionSchema = closed("a condition, such as {modifiers: [{add: -2, to: attack}]}", conditionShape);

/** A trait is a condition that never ends, so it can also shape the creature that has it. Armour is a trait. */
export const traitSchema = closed("a trait, such as {modifiers: [{add: +2, to: attack}]}", {
  ...conditionShape,
  unmodelled,
  for: optional(test, "Only creatures whose base stats pass this test have it."),
  stats: optional(amounts, "Stats that it gives a creature that does not write them."),
  resources: optional(resourcesSchema, "Resources that it gives a creature that does not write them."),
});

export const traitsSchema = mapOf(traitSchema, "names to traits");

export const conditionsSchema = mapOf(conditionSchema, "names to conditions");

export type Condition = z.infer<typeof traitSchema>;
