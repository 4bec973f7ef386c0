// Other ways to word an effect, each as the one that clauses read. They apply after Orcus's synonyms are gone.
import { ABILITY, AMOUNT, DAMAGE, DAMAGE_TYPE, TYPES } from "../words.js";

type Phrase = [pattern: string, words: string];

const OPENS = "(?<=^|^(?:hit|miss|effect): )";
const MODIFIER = `(?:your )?${ABILITY} modifier`;
const TURN = "until the (?:start|beginning|end) of (?:(?:your|its|the target's) next turn|the encounter)";
const SUBJECT = "(?:it|the target|you) (?:is|are|takes?|falls?|gains?|grants?|can|may|also|deals?|do)\\b";
const CHANGE = "an? [+-]\\d+ (?:power )?(?:bonus|penalty)";
const DEFENCE = "(resist(?:ance)?|vulnerab(?:ility|le))";
const ATTACK_ROLLS = "(?:for|on) (?:all )?(?:(?:your|its) )?(next attack|attack)(?: rolls?)?";
const ALLY =
  "(?:an?|one|each) (?:adjacent )?ally(?: within \\d+(?: squares)?(?: of you)?| within (?:earshot|range)| adjacent to (?:you|the target))?";
const INTO_YOUR_SQUARE =
  "(?:1 (?:square )?)?into the (?:square|space) (?:that )?you (?:just )?(?:occupied|left|vacated)";
const KEEPS = "(?:,| and) (?:takes?|uses?|keeps?|taking|using) the";

const AMOUNTS: Phrase[] = [
  ["(?:double|two times|2 ?[×x*]) (?=your (?:[a-z]+ modifier|level))", "twice "],
  ["three times (?=your )", "3 × "],
  ["one[- ]half (?:of )?(?=your )|half of (?=your level)", "half "],
  [
    `(?<=equal to (?:\\d+|\\d*d\\d+|(?:twice |half )?(?:${MODIFIER}|your level))) plus (?=\\d+$|(?:twice |half )?your )`,
    " + ",
  ],
  [`(?<=^hit: ${AMOUNT})((?: ${TYPES})? damage) (?:\\+|plus) (${MODIFIER})(?=$|,| and )`, " + $2$1"],
  ["(?<=modifier) in squares", ""],
  [`(?<=plus (?:an extra )?)(\\d+(?:dw|\\[w\\]|d\\d+))(?= if )`, "$1 damage"],
  [`(?:the damage (?:increases|is increased)|increase the damage) by (${AMOUNT})$`, "add $1 to the damage"],
  ["(?<=(?:heal|regain)s? )(?:an amount|damage) (?=equal to)", "hit points "],
  ["(?<=(?:heal|regain)s? )(?=half the damage)", "hit points equal to "],
  [`(${AMOUNT}) (${TYPES}) ongoing damage`, "ongoing $1 $2 damage"],
  [`ongoing (${TYPES})(?: damage)? (${AMOUNT})(?= \\(save| and |$)`, "ongoing $2 $1 damage"],
  [`(?<!to |ongoing )(${DAMAGE_TYPE}) ${DEFENCE} (?=\\d|equal to)`, "$2 to $1 "],
  [`(?<=(?:gains?|has|have|gets?) )(\\d+) ${DEFENCE} (?=to )`, "$2 $1 "],
];

const DURATIONS: Phrase[] = [
  ["(?<=(?:your|its) )following turn", "next turn"],
  ["(?:until after|till) (?=the (?:start|end))", "until "],
  ["(?<=until )(?=(?:start|end) of )", "the "],
  ["(?<=the end of )(?=encounter)", "the "],
  ["(?<=until )(?=(?:your|its) next turn)", "the start of "],
  ["until (?:it|the target) saves$", "(save ends)"],
  [`${OPENS}(${TURN}|in addition|on a critical hit) (?=the |you |it |your |each |all )`, "$1, "],
  [`${OPENS}(if (?:the target|it|you) (?:is|are|have|has) [a-z ]{1,40}?) (?=${SUBJECT}[^,]*$)`, "$1, "],
  [`${OPENS}(?:finally|furthermore|afterwards?|after that|also), `, ""],
  [`${OPENS}(the target is [a-z ]{1,30}) (on a critical hit)$`, "$2, $1"],
  [
    `${OPENS}at the (?:start|beginning) of (?:its|the target's) next turn, (?:it|the target) takes (${DAMAGE})$`,
    "the target takes $1 at the start of its next turn",
  ],
];

const BONUSES: Phrase[] = [
  [`(?:you )?(?:can |may )?(?:grant|give) (${ALLY}) a saving throw`, "$1 makes a saving throw"],
  [`(?:you )?(?:can |may )?(?:grant|give) (${ALLY}) (?=an? \\+\\d|(?:\\d+ )?temporary )`, "$1 gains "],
  [
    `(?:any ally|allies) (?:who|that) attacks? the target gains? (${CHANGE}) (?:to|on) (?:the|its) (attack|damage) rolls?`,
    "your allies gain $1 to $2 rolls against the target",
  ],
  ["reduce (the target's [a-z]+) (?=by \\d)", "$1 is reduced "],
  ["(?<=concealment )from (?=the target)", "against "],
  ["the target can't see you(?= until| \\(save|$)", "you are invisible to the target"],
  ["(?<=[+-]\\d+ (?:power )?)(ac|attack|damage|speed) (bonus|penalty)(?! to | on )", "$2 to $1"],
  ["(?<=(?:bonus|penalty) to )hit\\b", "attack rolls"],
  ["(?<=defenses) \\(ac, fortitude, reflex,? and will\\)", ""],
  [
    `your (next attack(?: roll)?(?: against the target)?) (?:gains|gets|has|takes|receives) (${CHANGE})(?! to | on )`,
    "you gain $2 to your $1",
  ],
  [
    `the target's (next attack)(?: roll)? (?:takes|suffers|has) (${CHANGE})(?! to | on )`,
    "the target takes $2 to its $1",
  ],
  [
    "(?<=attack rolls )(?:on|for|with) (?:any attack|attacks) that (?:do not|don't|doesn't) (?:include|target) you(?: as a target)?",
    "against a group without you",
  ],
  [
    "(?<=penalty (?:to|on) )attacks that (?:do not|don't) (?:include|target) you(?: as a target)?",
    "attack rolls against a group without you",
  ],
  ["(?<=grants? )(you and (?:all )?your allies|(?:all )?your allies) combat advantage", "combat advantage to $1"],
  ["(?<=combat advantage to )all (?:of )?(?:your )?allies", "your allies"],
  [`${OPENS}(?=(?:${TURN}, )?rolls? twice)(${TURN}, )?`, "$1you "],
  [
    `(?:(?:can|may) )?rolls? twice ${ATTACK_ROLLS}${KEEPS} (?:better|higher|best)(?: result| roll)?`,
    "has advantage on its $1 rolls",
  ],
  [
    `(?:must )?rolls? twice ${ATTACK_ROLLS}${KEEPS} (?:worse|lower|worst)(?: result| roll)?`,
    "has disadvantage on its $1 rolls",
  ],
  ["(?<=advantage on its next attack )rolls", "roll"],
  [
    "(?<=critical hits? on an? (?:natural )?1[5-9](?:, 1[6-9])*),? (?:as well as|and|or) (?:on )?an? (?:natural )?20",
    " or 20",
  ],
];

const VERBS: Phrase[] = [
  ["(?<=it )is not", "isn't"],
  ["(?<=and )(?=helpless against )", "is "],
  ["(?<=(?:can|may) )immediately (?=shift|move|teleport|spend|stand)", ""],
  ["(?<=, )with (?=no )", ""],
  ["(?:you )?(?:inflict|deal) (?=ongoing |\\d+ ongoing )", "the target takes "],
  ["inflict(s?)(?= \\+| half |$)", "deal$1"],
  ["catches fire,? (?:and takes|taking) (?=ongoing)", "takes "],
  [`slide (the target|it) ${INTO_YOUR_SQUARE}`, "pull $1 1"],
  [`slid ${INTO_YOUR_SQUARE}`, "pulled 1"],
  ["(?<=prone) at the end of the (?:push|pull|slide)", ""],
  [
    "(?<=if you have momentum, )you (?:can|may) (?:lose|spend) (?:it|(?:your )?momentum) to (?=knock|push|slide|daze|deal|do |add )",
    "you lose momentum and ",
  ],
  ["may not|can no longer|(?:is|are) not able to", "can't"],
  ["(?<=(?:can|may) )choose to (?=knock|push|pull|slide|shift|mark|spend|daze|slow|teleport)", ""],
  ["(?<=push(?:ed|es)? (?:the target |it )?)back (?=\\d)", ""],
  ["(?<=is )(?:thrown|hurled|shoved|knocked back) (?=\\d)", "pushed "],
  ["lands prone|(?<=is )knocked (?:down|to the ground)", "knocked prone"],
  ["(?<=knocks? (?:the target|it) )(?:down|to the ground)", "prone"],
  ["(?<=and knock )(?=prone)", "the target "],
  ["knocked (?=unconscious)", ""],
  ["deaf\\b", "deafened"],
  ["(?<=can't )get up", "stand up"],
  ["(?<=(?:teleport|shift)s? )(?=adjacent to the target)", "to a square "],
  ["slide (the target|it) to (?:any|an?) (?:unoccupied )?(?:square|space) (?=adjacent to you\\b)", "pull $1 "],
  ["(?<=shift \\d(?: squares?)? )to follow(?: it| the target)?", "toward the target"],
  ["(?<=away from you), provoking opportunity attacks(?: as normal)?", ""],
  ["(?<=attacks )(?:anyone|any creature|a creature|someone) (?:other than|but|except) you", "one of your allies"],
  [
    "(?:creatures|enemies) (?:that )?(?:you have marked|marked by you) provokes? (?:an )?opportunity attacks? from you (?:if|when|whenever) it (hit|miss|attack)(?:e?s)? you(?: with an attack)?",
    "whenever an enemy marked by you $1 you, you can make a basic attack against it as an opportunity action",
  ],
  ["hits or misses (?=you\\b)", "attacks "],
];

const SUBJECTS: Phrase[] = [
  ["next to (?=you|the target|it\\b)", "adjacent to "],
  ["both (?=you and )", ""],
  // A burst holds the square that it starts from.
  [
    "(?:all|each|every) enem(?:y|ies) (?:with)?in a burst (\\d+) (?:of|around|cent(?:e?red) on) the target",
    "the target and each enemy within $1 of the target",
  ],
  ["(?<=(?:ally|allies|target|within \\d+|of you) )each (?=gain |take |heal |regain |shift )", ""],
  [
    "(?:a|one) (?:different|second) (enemy|creature)(?= (?:within|adjacent)[a-z\\d ]{1,30}? (?:takes|is) )",
    "another $1",
  ],
  ["(?<=(?:push|pull|slide|mark|knock) )all targets|all targets(?= (?:are|take|suffer|fall|grant) )", "each target"],
  [`(?<=^hit: )(${DAMAGE}) to (the target and [a-z\\d ]{1,60})$`, "$2 take $1"],
  ["(?<=^miss: half damage,? (?:and|but) )(?:the |other )?enemies (?:are not|aren't)", "the target isn't"],
  // Half of a hit's damage is never dealt as well as the whole.
  ["^effect: (?=half damage(?:,| and the target))", "miss: "],
];

const PHRASES = [...AMOUNTS, ...DURATIONS, ...BONUSES, ...VERBS, ...SUBJECTS].map(
  ([pattern, words]) => [new RegExp(`(?:\\b|^)(?:${pattern})`, "g"), words] as const,
);

export const rephrase = (text: string): string =>
  PHRASES.reduce((all, [pattern, words]) => all.replace(pattern, words), text);
