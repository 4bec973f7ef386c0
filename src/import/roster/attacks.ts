import { type Data, type Entry, keyOf, type Section, Unreadable } from "../block.js";

const BONUS = /^[+-]? ?\d+(?: ?\/ ?[+-]\d+)*(?: to hit)?(?: vs\.? \w+)?$/i;
/** `Longsword +5 (1d8+3/19-20)`, or `2 claws +4 (1d4+2 slashing)`. */
const SHORT_FORM =
  /^(?:(\d+) )?(\p{L}[\p{L}' -]{0,60}) ([+-]\d+(?:\/[+-]\d+)*(?: vs\.? \w+)?)(?: melee)? \((\d[^()/]{0,80})(?:\/([\dx×/-]+))?\)$/iu;
/** The `/19-20/x3` after damage. */
export const CRIT = / ?\/ ?((?:1\d-20)(?:\/[x×]\d)?|[x×]\d)(?=$| [a-z])/i;
const RANGES = /^(\d+)(?: ?(?:ft\.?|feet|'))? ?\/ ?(\d+)( ?(?:ft\.?|feet|'))?$/i;
const NAMED = /^((?:[\p{L}'’/-]+ ){0,4}[\p{L}'’/-]+(?: \([^()]{0,60}\))?)[.:] (.+)$/u;

/** One entry to a line: `Bite. Melee Weapon Attack: ...`. */
export function entriesOf(text: string, section: Section, fallback: string): Entry[] {
  const entries: Entry[] = [];
  for (const line of text.split("\n").map((each) => each.trim())) {
    const [, name, rest] = NAMED.exec(line) ?? [];
    const last = entries.at(-1);
    const isName = name && !/^(?:melee|ranged|hit|miss|failure|success)\b|saving throw/i.test(name);
    if (isName) entries.push({ name, section, text: rest, tags: {} });
    else if (last) last.text = `${last.text} ${line}`.trim();
    else entries.push({ name: fallback, section, text: line, tags: {} });
  }
  return entries;
}

/** The cells that describe one attack, as a power or, where they are prose, as entries. */
export function attackOf(cells: Map<string, string>): { name: string; power: Data } | Entry[] {
  const given = Object.fromEntries(cells);
  if (given.times && !/^\d+$/.test(given.times) && !given.attack) {
    // A column called Attacks may hold their number, or the attacks themselves.
    given.attack = given.times;
    delete given.times;
  }
  const [, count, named, bonus, dice, crit] = (!given.damage && SHORT_FORM.exec(given.attack ?? "")) || [];
  if (count && given.times) throw new Unreadable("its number of attacks is given twice");
  const {
    weapon = named ?? "attack",
    times = count,
    damage = dice,
    critical = crit,
    damageType,
    range,
    against,
  } = given;
  const attack = bonus ?? given.attack;
  if (attack && !BONUS.test(attack) && Object.keys(given).every((key) => key === "attack" || key === "weapon"))
    return entriesOf(attack, "action", weapon);
  if (!attack || !damage)
    throw new Unreadable(
      `its attack has no ${attack ? "damage" : "bonus to hit"}: fill that in, or empty the attack's other cells`,
    );
  if (!BONUS.test(attack)) throw new Unreadable(`"${attack}" is no bonus to hit: write +5, and the name under Weapon`);
  const roll = attack.replace(/^(?=\d)/, "+").replace(/ to hit/i, "");
  const power: Data = {
    attack: against ? `${roll} vs ${against}` : roll,
    hit: [damage.replace(CRIT, ""), damageType].filter(Boolean).join(" ").toLowerCase(),
  };
  if (times && times !== "1") power.times = /^\d+$/.test(times) ? Number(times) : times;
  if (range) power.range = range.replace(RANGES, (_, near, far, feet) => `ranged ${near}/${far}${feet ? " ft" : ""}`);
  const inDamage = CRIT.exec(damage)?.[1];
  if (critical && inDamage) throw new Unreadable("its critical hit is given twice");
  if (critical ?? inDamage) power.critical = critical ?? inDamage;
  return { name: keyOf(weapon), power };
}
