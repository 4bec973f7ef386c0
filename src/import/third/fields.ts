// The labelled lines of a block, in any of its layouts.
import { masked } from "./words.js";

/** Where one label starts with another, the longer comes first. */
const LABELS = {
  dice: "Hit Dice|HD",
  hp: "hp|Hit Points",
  initiative: "Initiative|Init",
  speed: "Speed|Spd",
  ac: "Armou?r Class|AC",
  options: "Attack Options|Atk Options|Special Attacks?|Special Actions|Offensive Abilities|SA",
  base: "Base Attack ?/ ?Grapple|BAB ?/ ?Grapple|Base Attack(?: Bonus)?|Base Atk|BAB",
  grapple: "Grapple|Grp|CMB",
  full: "Full Attacks?|Full Atk",
  attacks: "Attacks",
  attack: "Attack|Atk",
  damage: "Damage(?! [Rr]eduction)",
  melee: "Melee",
  ranged: "Ranged",
  space: "Space ?/ ?Reach|Face ?/ ?Reach|Space",
  reach: "Reach",
  qualities: "Special Qualit(?:y|ies)|Special Defenses|Defensive Abilities|SQ",
  aura: "Auras?",
  reduction: "DR",
  immune: "Immune|Immunities",
  resist: "Resistances?|Resist",
  spellResistance: "SR",
  weaknesses: "Weakness(?:es)?|Vulnerable",
  saves: "Saves|Saving Throws|SV|(?=Fort(?:itude)?:? [-+–−—])",
  abilities: "Abilities|Ability Scores|(?=Str:? [-–—\\d])",
  skills: "Skills",
  feats: "(?:Epic )?Feats",
  challenge: "Challenge Rating|CR",
  alignment: "Alignment|AL",
  gear: "Combat Gear",
  magic:
    "(?=(?:[A-Z][\\w-]+ ){0,3}(?:Spell-[Ll]ike Abilities|Spells (?:Known|Prepared)|Extracts Prepared) \\((?:CL|caster))",
  aside:
    "XP|CMD|Senses|Languages?|Environment|Climate ?/ ?Terrain|Organi[sz]ation|Treasure|Advancement|Level Adjustment|" +
    "Possessions|(?:Other )?Gear|Racial Modifiers?|(?:Before|During) Combat|Morale|Base Statistics|Source",
};

export type Label = keyof typeof LABELS;
export type Fields = Partial<Record<Label, string>>;

const NAMES = Object.keys(LABELS) as Label[];
const LABEL = `(?:${NAMES.map((name) => `(${LABELS[name]})`).join("|")})`;
const LABELLED = new RegExp(`^${LABEL}(?:(?<!\\w)|\\b ?:? ?)`);
const WITH_COLON = new RegExp(`^${LABEL} ?: ?`, "i");
/** These tell of the creature in sentences, in which a label is only a word. */
const TOLD = /^(?:(?:Before|During) Combat|Morale|Base Statistics)/;
const MOST_IN_FIELD = 4000;

function labelled(text: string): [Label, string] | undefined {
  const found = WITH_COLON.exec(text) ?? LABELLED.exec(text);
  if (!found) return undefined;
  return [NAMES[found.slice(1).findIndex((group) => group !== undefined)], text.slice(found[0].length)];
}

export const labelOf = (text: string): Label | undefined => labelled(text)?.[0];
export const isTactics = (text: string): boolean => TOLD.test(text);

/** Each label of these lines with its text. A line may hold several, parted by semicolons. */
export function fieldsOf(lines: string[]): { fields: Fields; casting: string[]; strays: string[] } {
  const found: [Label, string][] = [];
  for (const line of lines.filter((each) => !isTactics(each))) {
    const text = line.slice(0, MOST_IN_FIELD).replace(/ or$/, "");
    const cuts = labelOf(text) === "magic" ? [] : [...masked(text).matchAll(/; ?|, (?=(?:CM[BD]|Reach|Grp) )/g)];
    let from = 0;
    for (const { 0: mark, index } of [...cuts, { 0: "", index: text.length }]) {
      const next = index + mark.length;
      if (mark && !labelOf(text.slice(next, next + 80))) continue;
      const field = labelled(text.slice(from, index));
      if (field) found.push(field);
      from = next;
    }
  }
  const fields: Fields = {};
  for (const [printed, text] of found) {
    // A second Attack line is the full attack, mislabelled.
    const label = printed === "attack" && fields.attack ? "full" : printed;
    const joint = /^(?:melee|ranged)$/.test(label) ? " or " : ", ";
    fields[label] = (fields[label] ? fields[label] + joint + text : text).slice(0, MOST_IN_FIELD);
  }
  return {
    fields,
    strays: lines.filter((line) => !labelOf(line)),
    casting: found.flatMap(([label, text]) => (label === "magic" ? [text] : [])),
  };
}
