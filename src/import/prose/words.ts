// Pieces of patterns that several tables of clauses share.

export const ABILITY = "(?:strength|dexterity|constitution|intelligence|wisdom|charisma)";
export const DAMAGE_TYPE =
  "(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)";
export const CONDITION =
  "(?:blinded|charmed|deafened|frightened|incapacitated|invisible|paralyzed|petrified|poisoned|restrained|stunned|unconscious)";
export const SIZE = "(?:tiny|small|medium|large|huge|gargantuan)";
export const CREATURE_TYPE =
  "(?:aberration|beast|celestial|construct|demon|devil|dragon|elemental|elf|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)";

const NAME_WORD =
  "(?!(?:target|creature|and|or|is|has|can|to|of|until|if|takes|must|the|that|in|within|with|when|while|for|by|on|at|from|but)\\b)[a-z][a-z-]*";
/** The creature whose block this is, by whatever short name the block calls it. */
export const SELF = `(?:the|this) ${NAME_WORD}(?: ${NAME_WORD}){0,2}(?![a-z-])`;
export const TARGET = `(?:(?:the|a|an|that) (?:(?:${CONDITION}|cursed|diseased|grappled) )?(?:target|creature)|it)`;
/** A predicate may name the target, or go on from the one before. */
export const SUBJECT = `(?:${TARGET} )?(?:also )?`;
export const ITS = `(?:${TARGET}'s|its)`;
export const SAVE = "(?:saving throw|save)";
export const AND = "(?:,? and |, )";

/** `7 (1d8 + 3)`, `1d8 + 3` or `7`. */
export const AMOUNT = "(?:\\d+ ?\\(\\d+d\\d+(?: ?[+-] ?\\d+)?\\)|\\d+d\\d+(?: ?[+-] ?\\d+)?|\\d+)";
export const DAMAGE = `${AMOUNT} (?:${DAMAGE_TYPE} )?damage`;

/** A test that never holds. */
export const NEVER = "0 > 0";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
export const COUNT = `(?:${NUMBERS.join("|")}|\\d+)`;
export const countOf = (word: string): number => NUMBERS.indexOf(word) + 1 || Number(word);

export const allIn = (text: string, pattern: string): string[] => text.match(new RegExp(`\\b${pattern}`, "g")) ?? [];
