// Words in an action that cannot change a fight: objects, water, breath, corpses, and what happens hours later.
import { aside, type Clause, clause, ofTarget } from "../clause.js";
import { AMOUNT, DAMAGE_TYPE, FLAVOUR, ITS, SAVE, TARGET } from "../words.js";
import { isLooks } from "./openings.js";

const SLAIN = "(?:slain|killed|reduced to 0 hit points) (?:by this (?:attack|damage|effect)|in this way)";

const SURROUNDINGS = [
  "if the target is a flammable object that isn't being worn or carried, it (?:also catches fire|starts burning)",
  `(?:the (?:fire|flames?) ignites? (?:any )?)?flammable objects ${FLAVOUR} that aren't being worn or carried(?: ignite| start burning| catch fire)?`,
  `being underwater doesn't grant resistance (?:against|to) this (?:${DAMAGE_TYPE} )?damage`,
  "(?:hit or miss: )?the [a-z]+ (?:magically )?returns to your hand(?: immediately)? after a ranged attack",
  "this attack deals double damage (?:to|against) objects(?: and structures)?$",
  "unattended flammable objects(?: in the area)? (?:are ignited|ignite|catch fire)",
  "if the target is an unattended flammable object, it (?:catches fire|ignites)",
  "at which point the [a-z]+ disappears",
  "(?<=success: )the [a-z]+ disappears$",
  "if you sees its reflection in the cone, you must make this save",
  "emptying an? (?:vial|flask) of holy water on the target (?:also )?ends the effect(?: on it| early)?",
];
const CORPSES = [
  `you gains the target's memories if the target is a humanoid and is reduced to 0 hit points by this action`,
  "(?:if the target is killed by this damage, it|its body) is (?:then )?absorbed into you(?:, leaving only equipment behind)?",
  `a humanoid ${SLAIN}(?: and then buried(?: in the ground)?)? rises (?:24 hours later|the following [a-z]+) ${FLAVOUR}(?:, unless ${FLAVOUR} or its body is destroyed)?`,
  `if a (?:non-evil )?humanoid (?:dies from|is slain by) this attack, ${FLAVOUR} rises from the corpse \\d+d\\d+ hours later`,
  "you can have no more than [a-z]+ zombies under its control at (?:one|a) time",
];
const LATER = [
  `(?:every|for every) 24 hours that elapse, ${TARGET} must repeat the ${SAVE}, reducing its hit point maximum by ${AMOUNT} on a failure`,
  `${ITS} hit point maximum decreases by ${AMOUNT} (?:for )?every 24 hours(?: that elapse)?`,
  `${ITS} hit point maximum doesn't return to normal when finishing a long rest`,
  "gains no benefit from finishing (?:a )?long rests?",
  "this reduction (?:to the target's hit point maximum )?lasts until the disease is cured",
  `${TARGET} dies if the disease reduces its hit point maximum to 0`,
  "if the target's hit point maximum drops to 0 as a result of this disease, the target dies",
  "if the curse reduces the target's hit point maximum to 0, the target dies, and its body turns to dust",
  "the disease is cured on a success",
  `if the ${SAVE} fails by \\d+ or more, the target also ages ${AMOUNT}(?: ?[x×] ?\\d+)? years`,
  "while the target has any exhaustion levels, it appears \\w+ years older",
  `the aging effect can be reversed ${FLAVOUR}(?:, but only within 24 hours of it occurring)?`,
];

export const asideClauses: Clause[] = [
  ...[SURROUNDINGS, CORPSES, LATER].map((patterns) => aside(patterns.join("|"))),
  ofTarget("begins to turn to stone"),
  // "Blinded as visions fill its mind" gives a reason. "As if by a spell" does not.
  clause(
    "(?<!^)as (?!if|though|per|normal|well|long|far|described|part|much|many|an? )([a-z' -]+)$",
    ([reason], { scope }) => scope.steps.length > 0 && isLooks(reason),
  ),
  // A creature can hold its breath for longer than a fight lasts.
  ofTarget(
    "(?:(?:is )?(?:unable to breathe|suffocating|at risk of suffocating)|can't breathe)(?: unless it can breathe water)?",
    (_, { effects }) => effects.length > 0,
  ),
];
