// Authors shorten 5e's wording, and copies lose commas. Clauses are written for the wording in full.
import { ABILITY, AMOUNT, DAMAGE_TYPE, SAVE, STATE } from "../words.js";
import { withSaveFirst } from "./late-saves.js";

type Change = [pattern: string, words: string | ((all: string, ...groups: string[]) => string)];

const ABILITIES = ABILITY.slice(3, -1).split("|");
const SHORT = `(${ABILITIES.map((each) => each.slice(0, 3)).join("|")})`;
const inFull = (short: string) => ABILITIES.find((each) => each.startsWith(short));
const SPANS = "(?:round|minute|hour|day)s?";

const ABBREVIATIONS: Change[] = [
  ["(?<=\\d)\\.?'(?!s)", " ft"],
  ["(?<=\\d)- (?:foot|ft)\\b", " ft"],
  ["\\btemp (?=hp|hit)", "temporary "],
  ["\\bhp (?=max)", "hit point "],
  ["(?<=hit point )max\\b", "maximum"],
  ["\\bhp\\b(?! \\d)", "hit points"],
  ["(?<=\\d )min\\b", "minute"],
  ["(?<=\\d )hr(?=s?\\b)", "hour"],
  ["\\bmed(?= or )", "medium"],
  ["\\bvs\\b", "against"],
  ["\\b(can|does|is|are|do)n?t\\b", (_, verb) => `${verb.replace(/n$/, "")}n't`],
  ["(?<=\\bby \\d{1,2})\\+", " or more"],
  ["(?<=with )2(?= hands)", "two"],
  [`(?<=\\bdc \\d{1,2} )${SHORT}\\b|\\b${SHORT}(?= saves?\\b| saving| checks?\\b)`, (short) => `${inFull(short)}`],
  [`(?<=${ABILITY} )save(?=s?\\b)`, "saving throw"],
  ["\\bre-?save\\b", "repeat the saving throw"],
  [` ?\\+ (?=\\d+ \\(\\d+d|\\d+ ${DAMAGE_TYPE})(?<=[a-z] ?\\+ )`, " plus "],
  // Of a choice of types, the first is taken.
  [
    `(?<=[\\d)] )(${DAMAGE_TYPE})(?:,? ${DAMAGE_TYPE}){0,9},? or ${DAMAGE_TYPE}(?: damage)?(?: \\([a-z' ]{1,30} choice(?:\\)|(; ))|,? depending on (?:the )?weapon)`,
    (_, type, more) => `${type} damage${more ? " (" : ""}`,
  ],
  [`(?<=\\d\\) |d\\d{1,2} )(${DAMAGE_TYPE})\\b(?! damage|,? (?:or |and )?${DAMAGE_TYPE})`, "$1 damage"],
  [`(?<=\\d )(${DAMAGE_TYPE})(?=$| plus | and (?!${DAMAGE_TYPE})| \\(dc)`, "$1 damage"],
  [`(?<=equal to (?:half )?(?:the )?)(${DAMAGE_TYPE})(?= dealt| taken)`, "$1 damage"],
];

const ARTICLES: Change[] = [
  [
    `(?<=^|[,;:] |\\b(?:and|if|but|or|to|on|of|ends|failure|success|save|then) )(?<!(?:is|one|object) or )(?=target(?:'s|:| (?!an? |one |up |it\\b|the |you\\b|creature)))`,
    "the ",
  ],
  ["(?<=^|\\b(?:and|if|ends|failure|success) )(?=creature(?:'s|:| (?:is|must|takes|can|has)\\b))", "the "],
  [`^(?=${STATE} (?:target|creature) )`, "the "],
  ["(?<=\\b(?:the|a|that) (?:target|creature))s(?= (?:next|speed|hit point|turn))", "'s"],
  ["(?<=\\b(?:at|until|before) )(?=(?:start|end) of )", "the "],
  ["(?<=\\b(?:start|end) of (?:each of )?)their\\b", "its"],
  ["(?<=\\buntil )(?=(?:grapple|curse) ends)", "the "],
  ["(?<=\\bin )(?:this |the affected )?(?=(?:area|line|cone|cube|sphere|cylinder)\\b)", "the "],
  ["(?<=\\bin the area) of effect", ""],
  ["(?<=\\b(?:in|on|make|makes) )(?=dc \\d|\\d+ ft (?:cone|line|cube|radius))", "a "],
  ["(?<=\\b(?:uses?|takes?) )(?=action\\b)", "an "],
  ["(?<=\\bequal to (?:half )?)(?=(?:[a-z]+ )?damage)(?!the |half )", "the "],
  ["(?<=\\bon )(?=(?:failure|success|failed save)\\b)", "a "],
  [`(?<=${STATE} )(?=${AMOUNT} ${SPANS}\\b)`, "for "],
  ["(?<!for |the )\\bnext (?=24 hours)", "for the next "],
  ["\\bthey can see\\b", "it can see"],
];

const SYNONYMS: Change[] = [
  ["\\b(?:must )?makes? (?:a )?successful dc", "must succeed on a dc"],
  [`(?<=dc \\d{1,2} ${ABILITY} saving throw)s`, ""],
  [
    `(?:(?<=\\bthe (?:target|creature)):|:| must make)(?= (?:a )?dc \\d+ ${ABILITY} saving throw) (?:a )?`,
    " must make a ",
  ],
  [
    "(?<=^if [^,:]{1,80}) must make(?<!(?:it|target|creature(?<!a creature|r creature)) must make)",
    ", the target must make",
  ],
  [`(?<=\\ba (?:failed|successful) )saving throw`, "save"],
  [",? forcing (?:it|the target|them) to make(?= a dc)", "; the target must make"],
  [
    "(?<=\\bor )(?:takes? |taking )?half(?: (?:the|as much|that))? damage (?:on a (?:success(?:ful (?:save|one))?)|if made)",
    "half as much damage on a success",
  ],
  [
    `,? (?:(?:a )?success(?:ful save)? ends|ending) (?:the )?(?:effect|paralysis)(?: on itself)?(?: on a success)?$(?<=${SAVE} .*)`,
    ", ending the effect on a success",
  ],
  ["(?<=\\b(?:grappled|[a-z]+ed) )in this way(?= can | repeats )", ""],
  ["\\ba different (?=target|creature)", "another "],
  ["\\btowards\\b", "toward"],
  ["(?<=^|: )on a hit,? ", ""],
];

const SUBJECT = "(?:it|you|the (?:target|creature|attack))";
const VERB = "(?:is|makes?|must|takes?|can|can't|has|falls|becomes|deals|dies|gains|regains|suffers|also|catches)";
const COMMAS: Change[] = [
  [
    `(^|: )(on a (?:failure|failed save|success|successful save|critical hit)|until (?:this|the) [a-z]+ ends|while ${STATE}(?: in this way)?|in addition)(?= (?!in this|by |of |and |or |condition))`,
    "$1$2,",
  ],
  [`((?:^|[,;:] | and )if [^,;:]{8,120}?)(?<! and| or| that| but| if)(?= ${SUBJECT} ${VERB} (?!see))`, "$1,"],
];

const CHANGES = [...ABBREVIATIONS, ...ARTICLES, ...SYNONYMS, ...COMMAS].map(
  ([pattern, words]) => [new RegExp(pattern, "g"), words] as const,
);

export function respell(sentence: string): string {
  const text = CHANGES.reduce(
    (rest, [pattern, words]) =>
      typeof words === "string" ? rest.replace(pattern, words) : rest.replace(pattern, words),
    sentence,
  );
  return withSaveFirst(text.replace(/ {2,}/g, " "));
}
