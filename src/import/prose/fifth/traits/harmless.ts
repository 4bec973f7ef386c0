// Sentences that cannot change a fight on a flat, lit map, in the spelling of `inOwnWords`.
const SKILL = "(?:wisdom \\((?:perception|insight|survival)\\)|dexterity \\(stealth\\))";
const NO_RULE = "(?![^.]*(?:damage|attack|saving throw))";

const HARMLESS = [
  // Breathing, eating and sleeping
  "it can breathe (?:air and water|only underwater|underwater)(?:, but it (?:needs to|must) be submerged .*)?",
  "(?:while out of water, )?it can hold its breath for [\\w ]+",
  "it doesn't (?:require|need) (?:air|food|drink|sleep|,| |or)+",
  "(?:when one of its heads is asleep|while it sleeps), [a-z ]+ is awake",
  // Senses, hiding and light
  `it has advantage on ${SKILL} checks${NO_RULE}(?: (?:that rely on|made|while) [a-z ,]+)?`,
  `it makes a ${SKILL} check`,
  "it can't use its blindsight while [a-z ]+",
  "magical darkness doesn't impede its darkvision",
  "it can see \\d+ ft into the ethereal plane .*",
  "it senses magic within \\d+ ft .*|this trait otherwise works like the detect magic spell .*",
  "while in contact with a web, it knows .*",
  "it can pinpoint, by scent, .*",
  `(?:while|if) it (?:remains|is) motionless${NO_RULE}.* indistinguishable from .*`,
  "it sheds (?:bright|dim) light in a \\d+ ft radius(?: and dim light (?:for|in) an additional \\d+ ft\\.?)?",
  // Speech and thought
  `it can (?:mimic|communicate with|magically command any \\w+ within)${NO_RULE} .*`,
  "a creature that hears the sounds can tell they are imitations .*",
  "if a creature (?:it can see )?communicates telepathically with it, it learns .*",
  "while it is on the same plane of existence as its master, .* telepathically(?: with each other)?",
  "it is immune to (?:scrying and to )?any effect that would sense its emotions.*",
  "its thoughts can't be read by any means.*",
  "wisdom \\(insight\\) checks made to ascertain .*",
  "it (?:knows if it hears a lie|can perfectly recall any path it has traveled)",
  // Climbing, jumping, digging and squeezing
  "it can climb difficult surfaces, .* ability check",
  "it can move across and climb icy surfaces .* ability check",
  "additionally, difficult terrain composed of ice or snow doesn't cost it extra move?ment",
  "it can move through a space as narrow as 1 inch(?: wide)? without (?:squeezing|expending extra movement to do so)",
  "its long jump is up to .* running start|with a \\d+ ft running start, it can long jump up to \\d+ ft\\.?",
  "it can burrow through (?:nonmagical, unworked earth and stone|solid rock .* in its wake)",
  "while doing so, it doesn't disturb the material it moves through",
  // Objects, and what happens after the fight
  "it deals double damage to objects and structures",
  "the explosion ignites flammable objects .*|flammable objects .* (?:ignite|start burning)",
  `if it dies, its body disintegrates ${NO_RULE}.*`,
  "if (?:it dies|destroyed)[a-z ]*, .*(?:gains a new body|returns to life|revives|reforms) .*(?:days|hours|somewhere).*",
  "only a wish spell can prevent this trait from functioning",
  "it can't shape-shift|it is immune to any spell or effect that would alter its form",
  // Already in the numbers of its attacks
  ".*\\((?:already )?included in (?:the|its) attacks?\\)(?<!are magical.*)",
];
const PATTERN = new RegExp(`^(?:${HARMLESS.join("|")})$`);

export const isHarmless = (sentence: string) => PATTERN.test(sentence);
