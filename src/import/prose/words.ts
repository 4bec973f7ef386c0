// Pieces of patterns that several tables of clauses share.

export const ABILITY = "(?:strength|dexterity|constitution|intelligence|wisdom|charisma)";
export const DAMAGE_TYPE =
  "(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)";
export const SIZE = "(?:tiny|small|medium|large|huge|gargantuan)";
export const CREATURE_TYPE =
  "(?:aberration|beast|celestial|construct|demon|devil|dragon|elemental|elf|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)";

/** Each edition's conditions that last for a stated time, which prone and holds do not. */
export const FIFTH_CONDITION =
  "(?:blinded|charmed|deafened|frightened|incapacitated|invisible|paralyzed|petrified|poisoned|restrained|stunned|unconscious)";
export const FOURTH_CONDITION =
  "(?:blinded|dazed|deafened|dominated|helpless|immobilized|invisible|marked|petrified|rattled|restrained|slowed|stunned|unconscious|weakened)";
export const STATE = `(?:${FIFTH_CONDITION}|${FOURTH_CONDITION}|grappled|grabbed|prone|cursed)`;

/** The creature whose block this is, where no other could be meant. `secondPerson` has made "you" of its name. */
export const USER = "(?:you|it|itself)";
export const TARGET = "(?:(?:the|a|that) (?:target|creature)|it)";
export const ITS = "(?:(?:the|a|that) (?:target|creature)'s|its)";
export const SAVE = "(?:saving throw|save)";
export const AND = "(?:,? and |, )";
export const OR = "(?:,? or |, )";

const TERM = `(?:\\d+ ?\\[w\\]|\\d+dw|\\d*d\\d+|\\d+(?! ×)|(?:twice |half |\\d+ × )?(?:your )?(?:(?:${ABILITY}(?: or ${ABILITY})?|ability) modifier|(?<=your )level))`;
/** `7 (1d8 + 3)`, `1d8 + 3`, `7` or `2[W] + Strength modifier`. */
export const AMOUNT = `(?:\\d+ ?\\(\\d+d\\d+(?: ?[+-] ?\\d+)?\\)|${TERM}(?: ?[+-] ?${TERM}){0,4})`;
export const TYPES = `${DAMAGE_TYPE}(?: and ${DAMAGE_TYPE})?`;
export const DAMAGE = `${AMOUNT}(?: extra| additional)? (?:${TYPES} )?damage`;
/** `10 ft`, `2 squares` or `its speed`. */
export const DISTANCE = `(?:up to )?(?:\\d+ ft|(?:a|one|two|three|four|five|six) squares?(?! adjacent| within| next)|(?:(?:a number of )?squares (?:equal|up) to )?(?:(?:half |twice )?(?:its|your) (?:[a-z]+ )?speed(?: ?[+-] ?\\d+)?|${AMOUNT}(?: squares?| spaces?)?))`;

export const RULE_WORD = `(?:${STATE}|damage|sav(?:es?|ing)|dc|attacks?|hits?|(?:dis)?advantage|speed|bonus|penalty|resist[a-z]*|immun[a-z]*|vulnerab[a-z]*|must|can't|(?:re)?actions?|turns?|rounds?|takes?|loses?|(?:re)?gains?|heals?|dies?|kill[a-z]*|push[a-z]*|pull[a-z]*|teleport[a-z]*|target|attacker|enem(?:y|ies)|all(?:y|ies)|exhaustion|but|then|also|until|unless|if|instead)`;
export const NEW_CLAUSE = "and (?:it|its|you|your|the|an?|each|any|is|has|can)|(?<=, )(?:it|the|an?|each|which)";
/** The one wildcard for words that are dropped. It takes no word of the rules, no dice and no further clause. */
export const FLAVOUR = `(?:(?!\\b(?:${RULE_WORD}|${NEW_CLAUSE}|\\d*d\\d+)\\b)[a-z\\d', -])+\\b(?<! )`;

/** A test that never holds. */
export const NEVER = "0 > 0";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
export const COUNT = `(?:${NUMBERS.join("|")}|an?|[1-9])`;
export const countOf = (word: string): number => NUMBERS.indexOf(word) + 1 || Number(word) || 1;

/** A pattern for the whole of some words. */
export const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

/** A function that lists every word of this kind in a text. */
export function finder(pattern: string): (text: string) => string[] {
  const all = new RegExp(`(?<![a-z])${pattern}`, "g");
  return (text) => text.match(all) ?? [];
}

export type Row<T> = [pattern: string, read: (groups: string[]) => T | undefined];

export const groupsOf = (match: RegExpExecArray): string[] => match.slice(1).map((group) => group ?? "");

/** A function that reads words by the first row that covers them all and makes sense of them. */
export function table<T>(rows: Row<T>[]): (words: string) => T | undefined {
  const patterns = rows.map(([pattern]) => whole(pattern));
  return (words) => {
    for (const [index, pattern] of patterns.entries()) {
      const match = pattern.exec(words);
      const meaning = match ? rows[index][1](groupsOf(match)) : undefined;
      if (meaning !== undefined) return meaning;
    }
    return undefined;
  };
}
