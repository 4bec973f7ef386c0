// The headings that rosters use, and what each means.

const ABILITIES = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
};

/** Synonyms are written without spaces or punctuation. */
const FIELDS: Record<string, string> = {
  name: "name creature monster npc character enemy creaturename monstername",
  hp: "hp hitpoints health maxhp hpmax avghp averagehp",
  hitDice: "hd hitdice hpdice hpformula",
  ac: "ac armorclass armourclass",
  level: "level lvl lv",
  challenge: "cr challenge challengerating",
  size: "size",
  keywords: "type creaturetype keywords tags",
  hero: "hero pc",
  speed: "speed spd move movement",
  initiative: "initiative init initiativebonus initbonus",
  resist: "resist resists resistance resistances damageresistances",
  immune: "immune immunity immunities damageimmunities conditionimmunities",
  vulnerable: "vulnerable vulnerability vulnerabilities damagevulnerabilities weakness weaknesses",
  reduction: "dr reduction damagereduction",
  saves: "saves savingthrows",
  "defence.touch": "touch touchac",
  "defence.fortitude": "fort fortitude fortsave fortitudesave",
  "defence.reflex": "ref reflex refsave reflexsave",
  "defence.will": "will willsave",
  "defence.magic": "magicsave",
  ...Object.fromEntries(
    Object.entries(ABILITIES).flatMap(([short, long]) => [
      [`ability.${short}`, `${short} ${long}`],
      [`defence.${short}`, `${short}save ${long}save`],
    ]),
  ),
  "prose.action": "action actions powers",
  "prose.trait": "trait traits special specialabilities features",
  "prose.bonus": "bonusaction bonusactions",
  "prose.reaction": "reaction reactions",
  "prose.legendary": "legendary legendaryactions",
  description: "description flavor flavour",
  harmless:
    "id align alignment source src book page pg xp exp senses languages language environment habitat terrain role url link " +
    "image img author treasure loot slug passiveperception",
};

/** These may carry a number, for a creature's second attack and so on. */
const ATTACK_FIELDS: Record<string, string> = {
  weapon: "weapon attackname weaponname",
  attack: "attack atk tohit hit attackbonus atkbonus hitbonus attackmod attackmodifier melee",
  damage: "damage dmg damagedice damageroll attackdamage",
  damageType: "damagetype dmgtype attackdamagetype",
  times: "attacks times multiattack numberofattacks numattacks noofattacks attacksperround",
  range: "range attackrange",
  against: "vs versus against",
  critical: "crit critical critrange",
};

export interface RosterColumn {
  heading: string;
  /** Undefined for a heading that is not known. */
  field?: string;
  /** Which of the creature's attacks it describes, from 1. */
  attack?: number;
}

const bySynonym = (fields: Record<string, string>) =>
  new Map(Object.entries(fields).flatMap(([field, names]) => names.split(" ").map((name) => [name, field] as const)));
const [fields, attackFields] = [bySynonym(FIELDS), bySynonym(ATTACK_FIELDS)];

const wordOf = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function columnOf(heading: string): RosterColumn {
  const word = wordOf(heading);
  if (fields.has(word)) return { heading, field: fields.get(word) };
  const field = attackFields.get(word.replace(/\d/, ""));
  return field ? { heading, field, attack: Number(/\d/.exec(word)?.[0] ?? 1) } : { heading };
}

const isCalledAttack = ({ heading }: RosterColumn) => /^attack ?\d?$/i.test(heading);

/** Beside a column of bonuses, one called Attack holds the attack's name. */
export function withWeapons(columns: RosterColumn[]): RosterColumn[] {
  const bonuses = columns.filter((column) => column.field === "attack" && !isCalledAttack(column));
  return columns.map((column) =>
    isCalledAttack(column) && bonuses.some(({ attack }) => attack === column.attack)
      ? { ...column, field: "weapon" }
      : column,
  );
}

/** Other stats, such as armour, are parts of a sum, and a column of that name may mean the whole. */
const SKILLS = ["perception", "athletics", "acrobatics", "deception", "intimidation", "medicine", "bluff", "insight"];

/** A skill's column counts where the system has a stat for it. */
export function withSkills(columns: RosterColumn[], stats: string[]): RosterColumn[] {
  return columns.map((column) => {
    const word = wordOf(column.heading);
    return SKILLS.includes(word) && stats.includes(word) ? { ...column, field: `stat.${word}` } : column;
  });
}
