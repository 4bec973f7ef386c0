// Feats. Most are in the printed numbers already, and must not count again.
import type { ThirdCreature } from "./creature.js";
import { partsOf, plain, unbracketed } from "./words.js";

const IN_THE_NUMBERS = new RegExp(
  "^(?:(?:greater |epic )?weapon (?:focus|specialization)|weapon finesse|(?:epic |improved )?toughness|great fortitude|iron will|" +
    "lightning reflexes|(?:improved|superior) initiative|improved (?:critical|natural (?:attack|armor)|grapple|unarmed strike)|" +
    "(?:improved )?multiattack|multidexterity|ambidexterity|(?:improved |greater )?(?:two-weapon|multiweapon) fighting|double slice|" +
    "two-weapon defense|ability focus|shield focus|agile maneuvers|rapid reload|.* proficiency)$",
);
const NOT_FOR_FIGHTS = new RegExp(
  "^(?:alertness|track|endurance|run|skill focus|persuasive|negotiator|investigator|stealthy|acrobatic|agile|athletic|deceitful|" +
    "deft hands|diligent|nimble fingers|self-sufficient|magical aptitude|animal affinity|leadership|eschew materials|" +
    "intimidating prowess|spell mastery|scribe scroll|brew potion|forge ring|craft .*|none)$",
);
/** Those of the shelves that work with a printed attack. The others need `weapons`. */
const PLAYED = new RegExp(
  "^(?:power attack|(?:great )?cleave|(?:combat )?expertise|combat reflexes|dodge|mobility|deflect arrows|combat casting|" +
    "improved (?:trip|bull rush|disarm|feint)|point[ -]blank shot|(?:improved )?precise shot|(?:greater )?spell penetration)$",
);

function isCounted({ sheet, isPathfinder }: ThirdCreature, feat: string): boolean {
  if (feat === "dodge") return isPathfinder || /\+\d dodge/i.test(sheet.fields.ac ?? "");
  // The later layouts print each spell's own DC.
  if (/spell focus$/.test(feat)) return sheet.casting.length > 0;
  if (feat === "power attack")
    return sheet.notes.some(({ text }) => /(?:includes?|adjust\w+) [^.]{0,60}power attack/i.test(text));
  return IN_THE_NUMBERS.test(feat);
}

export function readFeats(creature: ThirdCreature): void {
  const left = partsOf(creature.sheet.fields.feats ?? "", /[,;]/g).filter((printed) => {
    // A raised B marks a bonus feat.
    const feat = plain(unbracketed(printed).replace(/ ?[Bᴮ]$|\*/g, ""));
    if (feat === "" || isCounted(creature, feat) || NOT_FOR_FIGHTS.test(feat)) return false;
    return !(PLAYED.test(feat) && creature.gain(feat.replace(/^expertise/, "combat $&")));
  });
  if (left.length > 0) creature.unmodelled.add(`Feats: ${left.map((feat) => feat.replace(/ ?B$/, "")).join(", ")}`);
}
