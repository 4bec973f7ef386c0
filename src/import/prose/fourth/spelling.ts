// Orcus has its own words for much of 4e. Clauses are written for those of 4e.
import { FOURTH_CONDITION, whole } from "../words.js";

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
  ["defence", "defense"],
  ["defences", "defenses"],
  ["they are", "it is"],
  ["they have", "it has"],
  ["they|them", "it"],
  ["their", "its"],
  ["themselves", "itself"],
];
const ANY = new RegExp(`\\b(?:${SYNONYMS.map(([pattern]) => `(${pattern})`).join("|")})\\b`, "g");

export const respell = (text: string): string =>
  text.replace(ANY, (_, ...groups) => SYNONYMS[groups.findIndex((group) => group !== undefined)][1]);

const NAMED = whole(`(?!rattled)${FOURTH_CONDITION}|grabbed|prone`);

/** The system's name for a condition. */
export const fourthCondition = (word: string): string | undefined => NAMED.exec(respell(word))?.[0];
