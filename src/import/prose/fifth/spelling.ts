// Authors shorten 5e's wording, and copies lose commas. Clauses are written for the wording in full.
import { ABILITY, AMOUNT, DAMAGE_TYPE, SAVE, SIZE, STATE } from "../words.js";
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
  ["\\btgt\\b", "target"],
  ["(?<=^(?:melee|ranged) (?:weapon|spell) )damage(?=: [+-]\\d+ to hit)", "attack"],
  ["\\btill?\\b", "until"],
  ["(?<=^hit:)(?=\\d)", " "],
  ["(?<=^(?:hit: )?\\d+ \\(\\d+d\\d+(?: ?[+-] ?\\d+)?\\))(?= plus |$)", " damage"],
  ["\\b(can|does|is|are|do)n?t\\b", (_, verb) => `${verb.replace(/n$/, "")}n't`],
  ["(?<=\\bby \\d{1,2})\\+", " or more"],
  ["(?<=with )2(?= hands)", "two"],
  [`(?<=\\bdc \\d{1,2} )${SHORT}\\b|\\b${SHORT}(?= saves?\\b| saving| checks?\\b)`, (short) => `${inFull(short)}`],
  [`(?<=${ABILITY} )save(?=s?\\b)`, "saving throw"],
  ["\\bre-?save\\b", "repeat the saving throw"],
  [` ?\\+ (?=\\d+ \\(\\d+d|\\d+ ${DAMAGE_TYPE})(?<=[a-z] ?\\+ )`, " plus "],
  // Of a choice of types, the first is taken.
  [
    `(?<=[\\d)] )(${DAMAGE_TYPE})(?:,? ${DAMAGE_TYPE}){0,9},? or ${DAMAGE_TYPE}(?: damage)?(?: \\([a-z' ]{1,30} choice(?:\\)|(; ))|,? depending on (?:the )?weapon|(?! ?\\((?!includes|see)| damage| if| to| depending| based))`,
    (_, type, more) => `${type} damage${more ? " (" : ""}`,
  ],
  [`(?<=\\d\\) |d\\d{1,2} )(${DAMAGE_TYPE})\\b(?! damage|,? (?:or |and )?${DAMAGE_TYPE}\\b)`, "$1 damage"],
  [`(?<=\\d )(${DAMAGE_TYPE})(?=$| plus | and (?!${DAMAGE_TYPE}\\b)| \\(dc)`, "$1 damage"],
  [`(?<=equal to (?:half )?(?:the )?)(${DAMAGE_TYPE})(?= dealt| taken)`, "$1 damage"],
];

const ARTICLES: Change[] = [
  [
    `(?<=^|[,;:] |\\b(?:and|if|but|or|to|on|of|ends|failure|success|save|then|hit|until|from|against|fire|treat|cursed) )(?<!(?:is|one|object) or )(?=target(?:'s|:| (?!an? |one |up |it\\b|the |you\\b|creature))|target$)`,
    "the ",
  ],
  ["(?<=^|, |\\b(?:and|if|ends|failure|success) )(?=creature(?:'s|:| (?:is|must|takes|can|has)\\b))", "the "],
  [`^(?=${STATE} (?:target|creature) )`, "the "],
  ["(?<=\\b(?:the|a|that) (?:target|creature))s(?= (?:next|speed|hit point|turn|sav))", "'s"],
  ["(?<=\\b(?:at|until|before) )(?=(?:start|end) of )", "the "],
  ["(?<=\\b(?:start|end) of (?:each of )?)their\\b", "its"],
  ["(?<=\\buntil )(?=(?:grapple|curse) ends)", "the "],
  ["(?<=\\bin )(?:this |the affected )?(?=(?:area|line|cone|cube|sphere|cylinder)\\b)", "the "],
  ["(?<=\\bin the area) of effect", ""],
  ["(?<=\\b(?:in|on|make|makes) )(?=dc \\d|\\d+ ft (?:cone|line|cube|radius))", "a "],
  ["(?<=\\b(?:uses?|takes?) )(?=action\\b)", "an "],
  ["(?<=\\bequal to (?:half )?)(?=(?:[a-z]+ )?damage)(?!the |half )", "the "],
  ["(?<=\\bon )(?=(?:failure|success|failed save)\\b)", "a "],
  [`(?<=(?:${STATE}|halved) )(?=${AMOUNT} ${SPANS}\\b)`, "for "],
  ["(?<!for |the )\\bnext (?=24 hours)", "for the next "],
  ["\\bthey can see\\b", "it can see"],
  ["(?<=\\b(?:by|takes) )(?=amount equal|(?:additional|extra) \\d)", "an "],
  ["(?<=\\bfinishes )(?=long rest|short )", "a "],
  ["^(?=(?:reduction|effect|curse) (?:lasts|ends))|(?<=\\buse )(?=same )", "the "],
];

const SYNONYMS: Change[] = [
  ["(?<=^melee (?:weapon|spell) attack[^,]{1,20}, reach )\\d+ ft,? or (?=\\d+ ft(?!/| range))", ""],
  ["(?<=to hit,? )(?=\\d+ ft,? or range)", "reach "],
  ["\\bmust make (?:a )?successful dc", "must succeed on a dc"],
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
    `[,;]? (?:(?:a )?success(?:ful save)? ends|ending) (?:the )?(?:effect|paralysis)(?: on itself)?(?: on a success)?$(?<=${SAVE} .*)`,
    ", ending the effect on a success",
  ],
  ["(?<=\\b(?:grappled|[a-z]+ed) )in this way(?= can | repeats )", ""],
  ["\\ba different (?=target|creature)", "another "],
  ["\\b(?:the|a) target creature\\b", "the target"],
  ["\\bup to (\\d+ ft) away\\b(?<=(?:target|creature) up to \\d+ ft away)", "within $1"],
  ["\\bwho (?=can (?:see|hear))", "that "],
  ["(?<=\\bcan hear)(?= must| makes)", " you"],
  ["\\bnon-?([a-z]+)/([a-z]+) (creature)", "$3 that isn't a $1 or $2"],
  ["(?<=\\bwithin )a (?=\\d+ ft of)", ""],
  [`^(?:those|targets|creatures) (?:that|who) fail (?:the|this) ${SAVE}`, "a creature that fails the save"],
  ["\\btowards\\b|(?<=pulled (?:up to )?\\d+ ft )to(?= you)", "toward"],
  ["(?<=pushed (?:up to )?\\d+ ft )(?=from you)", "away "],
  ["in a direction of your (?:choosing|choice)", "in any direction"],
  ["(?<=\\bor |\\band )(?=unable to)", "is "],
  ["(?<=[a-z]ed )(?=this way)", "in "],
  ["\\b(?:if|when) (?=enlarged)", "while "],
  [
    "\\bregains (?:hit points equally|equal hit points|the same (?:number|amount) of hit points)",
    "regains hit points equal to that amount",
  ],
  ["\\bhalf or (?:fewer|less)(?: of its)? hit points", "half of its hit points or fewer"],
  [`(?<=\\bif )(?=${SIZE} or (?:smaller|larger))`, "the target is "],
  [`(?<=^if the target is [a-z ]{1,30}(?:creature|smaller|larger)):? (?=grappled \\(|knocked prone)`, ", it is "],
  [
    `^(?:an?|any) (?:creature|target) that fails(?: the ${SAVE})? by (\\d+) or more(?: also)?`,
    "if the target fails by $1 or more, it",
  ],
  ["^(?:(?:each|any) )?(?=(?:creature|target) that fails)", "a "],
  ["(?<=\\bspeed is )also |\\bpsionically |\\bmagically (?=pulled|pushed)|(?<=\\bcatches )on (?=fire)", ""],
  ["(?<=\\bat the (?:start|end) of )(?=its turns)", "each of "],
  [
    "\\ban? (?:unattended )?flammable object or (?=a creature)|(?<=\\ba creature) or (?:an? )?(?:unattended )?flammable object",
    "",
  ],
  ["(?<=\\bcan't [a-z ]{1,40})\\banyone else", "others"],
  ["^(?:a creature hit by this(?: attack)?|on a hit,? the target)", "the target"],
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
  ["(^when [^,]{8,120}?)(?= (?:each creature|(?:that creature|the attacker) must|(?:it|you) can (?!see)))", "$1,"],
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
