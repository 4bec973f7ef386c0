// Sentences that cannot change a fight on a flat, lit map, in the spelling of `inOwnWords`.
import { DAMAGE, FLAVOUR, table, whole } from "../../words.js";

/** These words must be `FLAVOUR`, which is too slow to compile into every pattern. */
const ANY = "(.+?)";
const SKILL = "(?:wisdom \\((?:perception|insight|survival)\\)|dexterity \\(stealth\\))";
const MORE_DAMAGE = `(?:one extra die of its damage|an extra ${DAMAGE})`;

const HARMLESS = [
  // Breathing, eating and sleeping
  `it can breathe (?:air and water|only underwater|underwater)(?:, but it (?:needs to|must) be submerged ${ANY})?`,
  `(?:while out of water, )?it can hold its breath for ${ANY}`,
  "it doesn't (?:require|need) (?:air|food|drink|sleep|,| |or)+",
  `(?:when one of its heads is asleep|while it sleeps), ${ANY} is awake`,
  // Senses, hiding and light
  `it has advantage on ${SKILL} checks(?: (?:that rely on|made|while) ${ANY})?`,
  `it makes a ${SKILL} check`,
  "magical darkness doesn't impede its darkvision",
  `it can see \\d+ ft into the ethereal plane ${ANY}`,
  `it senses magic within ${ANY}|this trait otherwise works like the detect magic spell but isn't itself magical`,
  `while in contact with a web, it knows ${ANY}`,
  `it can pinpoint, by scent, ${ANY}`,
  `(?:while|if) it (?:remains|is) motionless(?:,? ${ANY})?, it is indistinguishable from ${ANY}`,
  "it sheds (?:bright|dim) light in a \\d+ ft radius(?: and dim light (?:for|in) an additional \\d+ ft\\.?)?",
  // Speech and thought
  `it can (?:mimic|communicate with|magically command any \\w+ within) ${ANY}(?: as if they shared a language|, using a limited telepathy)?`,
  `if a creature (?:it can see )?communicates telepathically with it, it learns ${ANY}(?: if it can see the creature)?`,
  `while it is on the same plane of existence as its master, ${ANY}(?:, and the two can communicate)? telepathically(?: with each other)?`,
  `it is immune to (?:scrying and to )?any effect that would sense its emotions,? ${ANY}`,
  `its thoughts can't be read by any means(?:, and other creatures can communicate with it telepathically only if it allows(?: them)?)?`,
  `wisdom \\(insight\\) checks made to ascertain ${ANY} have disadvantage`,
  "it (?:knows if it hears a lie|can perfectly recall any path it has traveled)",
  // Climbing, jumping, digging and squeezing
  `it can climb difficult surfaces, including ${ANY} ability check`,
  `it can move across and climb icy surfaces ${ANY} ability check`,
  "additionally, difficult terrain composed of ice or snow doesn't cost it extra move?ment",
  "it can move through a space as narrow as 1 inch(?: wide)? without (?:squeezing|expending extra movement to do so)",
  "its long jump is up to \\d+ ft and its high jump is up to \\d+ ft,? with or without a running start",
  "with a \\d+ ft running start, it can long jump up to \\d+ ft\\.?",
  `it can burrow through (?:nonmagical, unworked earth and stone|solid rock at half its burrow(?:ing)? speed ${ANY} in its wake)`,
  "while doing so, it doesn't disturb the material it moves through",
  // Objects, and what happens after the fight
  "it deals double damage to objects and structures",
  `the explosion ignites flammable objects ${ANY}|flammable objects ${ANY} (?:ignite|start burning)`,
  `if it dies, its body disintegrates ${ANY}(?:, leaving behind ${ANY})?`,
  `if (?:it dies|destroyed)(?: ${ANY})?, (?:its body (?:turns|dissolves) ${ANY}, and )?it gains a new body instantly, reviving with all its hit points somewhere ${ANY}`,
  "only a wish spell can prevent this trait from functioning",
  "it can't shape-shift|it is immune to any spell or effect that would alter its form",
  // Already in the numbers of its attacks
  `(?:when it hits with ${ANY}(?: attack)?, )?(?:${ANY}|it) deals ${MORE_DAMAGE}(?: (?:when it hits with it|on a hit))? \\((?:already )?included in (?:the|its) attacks?\\)`,
];
const ONLY_FLAVOUR = whole(`${FLAVOUR}|`);
const harmlessOf = table(
  HARMLESS.map((pattern) => [pattern, (groups) => groups.every((words) => ONLY_FLAVOUR.test(words))]),
);

export const isHarmless = (sentence: string) => harmlessOf(sentence) === true;
