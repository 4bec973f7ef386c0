// Sentences that cannot change a fight on a flat, lit map, in the spelling of `inOwnWords`.
import { DAMAGE, FLAVOUR, table, whole } from "../../words.js";

/** These words must be `FLAVOUR`, which is too slow to compile into every pattern. */
const ANY = "(.+?)";
/** Not Athletics or Acrobatics, which grapples use. */
const SKILL =
  "(?:perception|insight|survival|stealth|investigation|arcana|history|nature|religion|deception|persuasion|performance|intimidation)";
/** A creature may be named by its kind: "Ghouls don't require air". */
const IT = "(?:it|(?:an? |the )?[a-z]+(?: and [a-z]+)?)";
const MORE_DAMAGE = `(?:one extra die of its damage|an extra ${DAMAGE})`;

const HARMLESS = [
  // Breathing, eating and sleeping
  `it (?:can breathe|breathes) (?:both )?(?:air (?:and|or) water|only (?:under)?water|underwater)(?: with equal ease)?(?:,? but (?:it )?(?:needs to|must) be submerged ${ANY})?`,
  `(?:while out of water,? (?:it )?|it )can (?:hold its breath|subsist|remain submerged) ${ANY}`,
  `${IT} (?:doesn't|don't|do not) (?:require|need)(?: to)?(?:,? (?:or |and )?(?:air|food|drink|water|sleep|sustenance|nourishment|rest|eat|breathe))+`,
  `(?:when (?:one|some) of its heads (?:is|are) asleep|while it sleeps),? ${ANY} (?:is|are) awake`,
  // Senses, hiding and light
  `(?:(?:when|while) ${ANY}, )?it has advantage on ${SKILL}(?: (?:and|or) ${SKILL})? checks(?: (?:that|made|while|when|to|in|based) ${ANY})?`,
  `it makes a ${SKILL} checks?`,
  `magical darkness doesn't impede its darkvision|its darkvision penetrates magical darkness`,
  `it can see (?:\\d+ ft )?into ${ANY} planes?(?: ${ANY})?`,
  `this (?:trait )?otherwise works like the detect magic spell but isn't itself magical`,
  `while (?:in contact with|touching) (?:a )?web,? it knows ${ANY}`,
  `it can pinpoint,? by scent,? ${ANY}`,
  `${IT} (?:automatically |can )?(?:senses?|knows|detects?) (?:magic|the (?:alignment|presence|direction|distance))(?:, if any,)? ${ANY}`,
  `${IT} radiates an? ${ANY} aura`,
  `(?:while|when|if|until) ${ANY},? (?:it is |it's )?indistinguishable from ${ANY}`,
  `it sheds (?:bright|dim) light in a \\d+ ft radius(?: and dim light (?:for|in|to) an additional \\d+ ft\\.?)?`,
  // Speech and thought
  `it can (?:magically )?(?:mimic|imitate|communicate|speak with|command any \\w+ within) ${ANY}(?: as if (?:they )?shared? (?:a )?language| as if they shared a language|, using a limited telepathy)?`,
  `if a creature (?:it can see )?communicates telepathically with it, it learns ${ANY}(?: if it can see the creature)?`,
  `while it is on the same plane of existence as its master, ${ANY}(?:, and the two can communicate)? telepathically(?: with each other)?`,
  `it is immune to (?:(?:scrying|divination) and to )?any effect (?:that would|to) sense its emotions,? ${ANY}`,
  `its thoughts can't be read by any means(?:, and other creatures can communicate with it telepathically only if it allows(?: them)?)?`,
  `insight checks made to (?:ascertain|determine) ${ANY} (?:have|are made with) disadvantage`,
  "it (?:knows if it hears a lie|can perfectly recall any path it has traveled)",
  // Climbing, jumping, digging and squeezing
  `it can (?:climb|use its climb speed) (?:even on )?(?:difficult|any) surfaces?,? ${ANY}|difficult surfaces even ceilings no ability check`,
  `it can move across and climb icy surfaces ${ANY} ability check`,
  "additionally, difficult terrain composed of ice or snow doesn't cost it extra move?ment",
  `it can (?:move|pass) through (?:an? )?(?:space|opening) (?:as narrow as|at least) 1 (?:inch|ft)(?: wide)? without (?:squeezing|expending extra movement to do so)`,
  `its long jump is up to \\d+ ft and its high jump is up to \\d+ ft,? with or without a running start`,
  "with a \\d+ ft running start, it can long jump up to \\d+ ft\\.?",
  `it can burrow through (?:nonmagical,? unworked earth (?:and|or) stone(?: without disturbing ${ANY})?|solid rock at half its burrow(?:ing)? speed ${ANY} in its wake)`,
  "while doing so, it doesn't disturb the material it moves through",
  // Objects, and what happens after the fight
  `(?:it deals )?double damage to objects (?:and|or) structures`,
  `the explosion ignites flammable objects ${ANY}|flammable objects ${ANY} (?:ignite|start burning)`,
  `(?:if|when) ${IT} dies,? its body (?:and equipment )?(?:disintegrates?|dissolves?) ${ANY}(?:, leaving behind ${ANY})?`,
  `if (?:it dies|destroyed)(?: ${ANY})?, (?:its body (?:turns|dissolves) ${ANY}, and )?it gains a new body instantly, reviving with all its hit points somewhere ${ANY}`,
  "only a wish spell can prevent this trait from functioning",
  `it can't shape-shift|${IT} is immune to (?:(?:any )?(?:spells? (?:or|and) )?effects? that would alter its form|form-altering spells or effects)`,
  // Already in its numbers
  `its ac equals 10 \\+ its dexterity modifier \\+ its [a-z]+ modifier`,
  `(?:when it hits with ${ANY}(?: attack)?, )?(?:${ANY}|it) deals ${MORE_DAMAGE}(?: (?:when it hits with it|on a hit))? \\((?:already )?included in (?:the|its) attacks?\\)`,
];
const ONLY_FLAVOUR = whole(`(?!.*\\b(?:athletics|acrobatics|initiative|concentration)\\b)${FLAVOUR}|`);
const harmlessOf = table(
  HARMLESS.map((pattern) => [pattern, (groups) => groups.every((words) => ONLY_FLAVOUR.test(words))]),
);

export const isHarmless = (sentence: string) => harmlessOf(sentence) === true;
