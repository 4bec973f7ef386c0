// Orcus has its own words for much of 4e. Clauses are written for those of 4e.
import { ABILITY, AMOUNT, FOURTH_CONDITION, TYPES, whole } from "../words.js";
import { rephrase } from "./phrases.js";

const SYNONYMS: [pattern: string, word: string][] = [
  ["staggered", "bloodied"],
  ["persistent", "ongoing"],
  ["immobile|immobilised", "immobilized"],
  ["blind", "blinded"],
  ["controlled", "dominated"],
  ["grappled", "grabbed"],
  ["grappling", "grabbing"],
  ["grapples", "grabs"],
  ["grapple", "grab"],
  ["shunted", "slid"],
  ["shunts?", "slide"],
  ["recovery(?! value)", "healing surge"],
  ["recoveries", "healing surges"],
  ["swift(?= action|:)", "minor"],
  ["maintain(?= [a-z]+:)", "sustain"],
  ["near(?= burst| arc| blast)", "close"],
  ["far(?= burst| arc| wall)", "area"],
  ["refreshes", "recharges"],
  ["hp", "hit points"],
  ...ABILITY.slice(3, -1)
    .split("|")
    .map((name): [string, string] => [`${name.slice(0, 3)} mod(?:ifier)?`, `${name} modifier`]),
  ["defence", "defense"],
  ["defences", "defenses"],
  ["they are", "it is"],
  ["they have", "it has"],
  ["they|them", "it"],
  ["their", "its"],
  ["themselves", "itself"],
  ["creature you attacked as part of this (?:action|power)", "target"],
];
const ANY = new RegExp(`\\b(?:${SYNONYMS.map(([pattern]) => `(${pattern})`).join("|")})\\b`, "g");

const [AT_RANGE, IN_MELEE] = ["dexterity( modifier)? \\(ranged\\)", "strength( modifier)? \\(melee\\)"];
/** The ways to print an attack or its damage, as the one that clauses read. */
const AMOUNTS: [RegExp, string][] = [
  [new RegExp(`${AT_RANGE} or ${IN_MELEE}|${IN_MELEE} or ${AT_RANGE}`, "g"), "ability$2$4"],
  [/^attack: strength vs (\w+) \(melee\) or dexterity vs \1 \(ranged\)/g, "attack: ability vs $1"],
  [new RegExp(`^hit: ${AMOUNT}(?<=modifier)(?: ${TYPES})?(?=$|, | and (?!${TYPES}))`, "g"), "$& damage"],
  [/^each ally chooses one: it (?=may|can)/g, "the chosen ally "],
  [/charge the target or (makes? a [a-z ]{1,30} attack) against it\b/g, "charge or $1 against the target"],
  [/(?<=square adjacent to the )enemy(?= and makes? a secondary)/g, "target"],
  [/(?<=\d )points? of (?=(?:[a-z]+ )?damage)/g, ""],
  [/\binflict(s?)(?= (?:an? )?(?:extra|additional|damage|\d))/g, "deal$1"],
  [new RegExp(`(?<=\\+ )(${ABILITY})(?= (?:${TYPES} )?damage)`, "g"), "$1 modifier"],
  [new RegExp(`(?<=modifier)((?: ${TYPES})? damage)( \\+ (?:your )?${ABILITY} modifier)(?=$|,| and )`, "g"), "$2$1"],
  [
    new RegExp(
      `(?<=(?:takes?|deals?|does|do|suffers?|hit:|miss:) )(?:an? )?((?:extra |additional )?(?:${TYPES} )?damage) equal to (${AMOUNT})(?=$|[,;]| (?:and|if|to|from|at|when) | \\()`,
      "g",
    ),
    "$2 $1",
  ],
];

export function respell(text: string): string {
  const usual = text.replace(ANY, (_, ...groups) => SYNONYMS[groups.findIndex((group) => group !== undefined)][1]);
  return AMOUNTS.reduce((all, [pattern, words]) => all.replace(pattern, words), rephrase(usual));
}

const NAMED = whole(`(?!rattled)${FOURTH_CONDITION}|grabbed|prone`);

/** The system's name for a condition. */
export const fourthCondition = (word: string): string | undefined => NAMED.exec(respell(word))?.[0];
