import * as z from "zod/mini";
import { bundleShape, untilSchema } from "./bundle.js";
import { type Modifiers, modifierSchema, modifiersSchema } from "./modifier.js";
import {
  amount,
  amounts,
  choice,
  closed,
  flag,
  number,
  oneForm,
  oneOrMore,
  optional,
  phrase,
  test,
  text,
  type WrittenAmount,
  whole,
  words,
} from "./parts.js";

export type WrittenStep = WrittenAmount | StepObject;
export type Steps = WrittenStep | WrittenStep[];

/** It has exactly one verb (`apply`, `ongoing` and `modifier` count as one), and only the keys that go with it. */
export interface StepObject extends z.infer<z.ZodMiniObject<typeof plainKeys>> {
  description?: string;
  zone?: WrittenZone;
  onEnd?: Steps;
  onFailedSave?: Steps;
}

export interface WrittenZone {
  description?: string;
  startOfTurn?: Steps;
  endOfTurn?: Steps;
  onEnter?: Steps;
  modifiers?: Modifiers;
  terrain?: "difficult" | "solid";
  affects?: string;
  follows?: "self";
}

export const stepsSchema: z.ZodMiniType<Steps> = z.lazy(() =>
  z.union([text, number, stepObject, z.array(stepSchema)], {
    error: "expected damage such as 2d6 fire, a step such as {apply: prone}, or a list of them",
  }),
);

const inlineCondition = closed("a condition, such as {name: shaken, modifiers: [...]}", {
  name: optional(text, "What tests and replays call it."),
  ...bundleShape,
  powers: optional(
    z.union([text, z.array(text)], {
      error: "expected the names of powers that are defined under the top-level powers",
    }),
    "The shared powers that its bearer gains.",
  ),
});

const applied = z.union([text, inlineCondition], { error: "expected a condition's name, or a condition" });

const spent = z.union([text, amounts], { error: "expected amounts by resource or action, such as {action: 1}" });

export const ONE_WORD = ["cancel", "reroll", "disrupt", "die", "stabilise", "save", "delay"] as const;

const plainKeys = {
  damage: optional(phrase("2d6+3 fire"), "Damage, such as 2d6+3 fire."),
  bonusDice: optional(flag, "Whether these are extra dice, which some systems do not multiply on a crit."),
  heal: optional(amount, "Hit points restored."),
  tempHp: optional(amount, "Temporary hit points. They do not stack."),
  lose: optional(amount, "Hit points lost, past all defences."),
  do: optional(choice(...ONE_WORD), "A step that is one word, written this way to give it an if or a target."),
  apply: optional(
    z.union([text, inlineCondition, z.array(applied)], { error: "expected a condition, or a list of them" }),
    "A condition, such as stunned or frightened 2, or several that end together.",
  ),
  value: optional(amount, "The condition's value, or how many of it stack."),
  ongoing: optional(oneOrMore(phrase("5 fire"), "damage such as 5 fire"), "Damage taken on each turn."),
  grows: optional(
    whole(1, 1000),
    "What it adds instead to ongoing damage of that type which the target already takes.",
  ),
  modifier: optional(oneOrMore(modifierSchema, "a modifier such as {add: +2, to: ac}"), "A modifier that lasts."),
  until: optional(untilSchema, "When it ends; with a list, at the first of them."),
  untilIf: optional(test, "A trigger in until ends it only if this holds."),
  save: optional(text, "The save that ends it, such as con vs 13."),
  stacks: optional(flag, "Whether each application counts again."),
  remove: optional(words, "Ends a condition, or the effects of powers with a keyword."),
  each: optional(test, "Tested for each effect that remove would end."),
  gain: optional(spent, "Actions or resources gained, such as {action: 1}."),
  spend: optional(spent, "Actions or resources spent. If they cannot be paid, the later steps are skipped."),
  push: optional(amount, "How far the target is moved away."),
  pull: optional(amount, "How far the target is moved closer."),
  slide: optional(amount, "How far the target is moved in any direction."),
  shift: optional(amount, "How far it moves without provoking."),
  teleport: optional(amount, "How far it teleports."),
  move: optional(amount, "How far it walks, which provokes."),
  direction: optional(choice("toward", "away"), "Whether it goes toward its enemies or away from them."),
  relocate: optional(amount, "In a sustain, how far the power's zones are moved onto an enemy."),
  use: optional(text, "Another power to use. It costs no action but pays its usage."),
  times: optional(amount, "How often to use it."),
  summon: optional(text, "The creature that joins the user's side."),
  become: optional(text, "The creature whose form the target takes."),
  keeps: optional(words, "What one that changes form keeps of its own: hp, ac, speed, saves.wis and so on."),
  count: optional(amount, "How many are summoned, or the most that are removed."),
  target: optional(text, "Whom this step affects, if not the power's target: self, each ally within 5."),
  if: optional(test, "The step happens only if this holds."),
};

const zone = closed("a zone, such as {startOfTurn: 5 fire}", {
  startOfTurn: optional(stepsSchema, "What happens to a creature that starts its turn inside."),
  endOfTurn: optional(stepsSchema, "What happens to a creature that ends its turn inside."),
  onEnter: optional(stepsSchema, "What happens to a creature that enters."),
  modifiers: optional(modifiersSchema, "What creatures have while inside."),
  terrain: optional(choice("difficult", "solid"), "What it makes of the ground. Enemies cannot enter a solid zone."),
  affects: optional(text, "Whom it affects, such as each enemy."),
  follows: optional(choice("self"), "Makes it an aura that moves with its creator."),
});

const LASTING = ["until", "untilIf", "save"];
const APPLIES = ["apply", "ongoing", "modifier"];

/** Each verb, and the keys that go with it. */
const VERBS = {
  damage: ["bonusDice"],
  apply: [...LASTING, "value", "stacks", "grows", "onEnd", "onFailedSave"],
  remove: ["each", "count"],
  use: ["times"],
  zone: LASTING,
  summon: [...LASTING, "count"],
  become: ["until", "save", "keeps"],
  move: ["direction"],
  slide: ["direction"],
  shift: ["direction"],
  teleport: ["direction"],
  heal: [],
  tempHp: [],
  lose: [],
  do: [],
  gain: [],
  spend: [],
  push: [],
  pull: [],
  relocate: [],
} satisfies { [verb in keyof StepObject]: string[] };

const isVerb = (key: string): key is Exclude<keyof typeof VERBS, "do" | "become"> => key in VERBS && key !== "become";

/** `ongoing`, `modifier` and `become` are ways to write `apply`. */
export const verbOf = (step: StepObject) => step.do ?? Object.keys(step).find(isVerb) ?? "apply";

const stepObject: z.ZodMiniType<StepObject> = closed("a step, such as {apply: prone}", {
  ...plainKeys,
  zone: optional(zone, "An area that lasts."),
  onEnd: optional(stepsSchema, "The aftereffect: what happens when it ends."),
  onFailedSave: optional(stepsSchema, "What happens on each failed save against it."),
}).check(
  oneForm(
    "step",
    Object.entries(VERBS).map(([verb, takes]) => ({ verbs: verb === "apply" ? APPLIES : [verb], takes })),
  ),
);

const stepSchema: z.ZodMiniType<WrittenStep> = z.union([text, number, stepObject], {
  error: "expected damage such as 2d6 fire, or a step such as {apply: prone}",
});

export type InlineCondition = z.infer<typeof inlineCondition>;
