// One printed attack as a power: its weapon, reach, damage and critical hits.
import { type Data, keyOf } from "../block.js";
import type { Attack } from "./attack-lines.js";
import type { ThirdCreature, ThirdStep } from "./creature.js";
import { subtypesOf } from "./types.js";
import {
  ABILITY,
  ALIGNMENTS,
  AMOUNT,
  compact,
  DAMAGE_TYPE,
  damageType,
  ENERGY,
  numberIn,
  partsOf,
  plain,
  SIZE,
} from "./words.js";

export interface PrintedAttack {
  /** The weapon without its magic: `longsword`, `claw`. */
  weapon: string;
  power: Data;
  hit: ThirdStep[];
  /** What else its brackets name: `poison`, `grab`. */
  riders: string[];
  /** Whether its weapon has magic that is not played. */
  hasOddMagic: boolean;
  /** In feet, or 0 for a ranged attack. */
  reach: number;
}

const NATURAL: [RegExp, string][] = [
  [/\b(?:bite|gore|horn|sting|quill|spike|spine|tusk|beak|antler)$/, "piercing"],
  [/(?:claw|talon|rake)$/, "slashing"],
  [
    /\b(?:slam|slap|tail|tentacle|wing|hoof|hoove|pincer|butt|ram|stamp|rock|fist|strike|arm|vine|kick)$/,
    "bludgeoning",
  ],
];
const MATERIALS = /\b(?:cold iron|adamantine|silver)/g;
const QUALITIES = new RegExp(
  `^\\+\\d |\\b(?:masterwork|mwk|mighty|cold iron|adamantine|(?:alchemical )?silver(?:ed)?|mithral|keen|(?:un)?holy|flaming|frost|shock|corrosive|${SIZE})(?:-size)? `,
  "g",
);
const MAGIC =
  /\b(?:vorpal|dancing|wounding|disruption|bane|burst|anarchic|axiomatic|speed|brilliant|vicious|thundering|returning)\b/;
const CRITICAL = /(?: ?[/,] ?(?:crit )?| )(?:(1\d) ?- ?20(?: ?[/,] ?x? ?([2-5]))?|x ?([2-5]))|\/([2-5])\b/;
const DAMAGE = new RegExp(`^(${AMOUNT})(?: (?:points? of )?(${DAMAGE_TYPE}))?(?: damage)?\\*?$`);
const ABILITY_LOSS = new RegExp(
  `^(${AMOUNT}) (?:points? of )?(temporary |permanent )?(${ABILITY})(?: (damage|drain))?$`,
);
const REACH_BY_SIZE: Record<string, number> = { large: 10, huge: 15, gargantuan: 20, colossal: 30 };
const ASSUMED_RANGE = "ranged 30 ft";

export function abilityLoss(text: string): Data | undefined {
  const [, amount, lasting, ability, kind] = ABILITY_LOSS.exec(text) ?? [];
  const loss = kind === "drain" || lasting === "permanent " ? "drain" : "damage";
  return amount
    ? { apply: `${ability.slice(0, 3)}-${loss}`, value: /d/.test(amount) ? compact(amount) : Number(amount) }
    : undefined;
}

/** The weapon of the shelves that the longest end of this name is. */
function shelved({ shelves }: ThirdCreature, name: string, isRanged: boolean): Data | undefined {
  const words = name
    .replace(/ of .*/, "")
    .replace("shortsword", "short sword")
    .split(" ")
    .slice(-4);
  const ends = words.map((_, at) => words.slice(at).join(" "));
  const names = ends.flatMap((end) => [
    ...(isRanged ? [`thrown ${end.replace("throwing ", "")}`] : []),
    end,
    `heavy ${end}`,
  ]);
  return names.map((each) => shelves("weapons", each)?.definition).find(Boolean);
}

export const usualReach = ({ head }: ThirdCreature): number => REACH_BY_SIZE[String(head.size)] ?? 5;

function reachOf(creature: ThirdCreature, weapon: string, isLong: boolean): number {
  const { space = "", reach } = creature.sheet.fields;
  const text = plain(reach ?? /ft\.? ?\/(.*)/.exec(space)?.[1] ?? "").trim();
  const others = [...text.matchAll(/(?<!\d)(\d{1,3}) ft with ([^,;()]+)/g)];
  const own = others.find(([, , what]) => what.includes(weapon.split(" ").at(-1) ?? ""))?.[1];
  const natural = numberIn(text, /^(\d{1,3}) ft/) ?? usualReach(creature);
  return Math.max(5, own ? Number(own) : natural * (isLong ? 2 : 1));
}

/** From the attack's own brackets, the shelves, or the paragraph about it. */
function rangeOf(creature: ThirdCreature, weapon: string, result: string, arm: Data | undefined): string {
  const { notes, fields } = creature.sheet;
  const last = weapon.split(" ").at(-1) ?? "";
  const told = notes.filter(({ title }) => plain(title).includes(last)).map(({ text }) => text);
  const line = partsOf(fields.options ?? "", /[,;]/g).filter((each) => each.includes(last));
  const text = plain([result, ...line, ...told].join(" "));
  if (String(arm?.range).startsWith("ranged")) return String(arm?.range);
  const step =
    numberIn(text, /increment (?:of |is )?(\d{1,3}) ft/) ??
    numberIn(text, /(?:throwing \()(\d{1,3}) ft/) ??
    numberIn(text, /(\d{1,3}) ft range increment/);
  const most =
    numberIn(text, /(?:range(?: of| is)?|within|up to|out to) (\d{1,4}) ft/) ?? numberIn(text, /(\d{1,4}) ft range/);
  if (step || last === "rock") return `ranged ${step ?? 120}/${5 * (step ?? 120)} ft`;
  if (most) return `ranged ${most} ft`;
  creature.unmodelled.add(`The range of its ${weapon}, which is taken as 30 ft`);
  return ASSUMED_RANGE;
}

/** What all its attacks count as, against damage reduction. */
function alignedAs({ sheet }: ThirdCreature): string[] {
  const told = sheet.notes
    .filter(({ scope }) => scope !== "family")
    .map(({ text }) => /treated as ([^.]{1,80}) for the purpose of overcoming/.exec(text)?.[1]);
  const words = [...subtypesOf(sheet.kind), ...told].join(" ");
  return [...ALIGNMENTS, "magic", "epic", "adamantine"].filter((word) => new RegExp(`\\b${word}\\b`).test(words));
}

function readResult(
  result: string,
  type: string | undefined,
): Pick<PrintedAttack, "hit" | "riders"> & { critical?: string } {
  const [, threat, after, alone, bare] = CRITICAL.exec(result) ?? [];
  const times = after ?? alone ?? bare;
  const critical = [threat && `${threat}-20`, times && `x${times}`].filter(Boolean).join("/") || undefined;
  const [dice, steps, riders]: [string[], ThirdStep[], string[]] = [[], [], []];
  for (const part of partsOf(
    result.replace(CRITICAL, ""),
    / plus |,? and |[,;]|(?<=[a-z] )\+ ?(?=\d+d)|(?<=\d) ?\+ ?(?=\d+d\d)/g,
  )) {
    // Of "3d6 sonic or 3d6 electricity", the first is played.
    const [first, ...others] = part.split(/ or (?=\d)/);
    const [, amount, energy] = DAMAGE.exec(first) ?? [];
    const loss = abilityLoss(first);
    if (amount) dice.push([compact(amount), energy ? damageType(energy) : type].filter(Boolean).join(" "));
    else if (loss) steps.push(loss);
    else if (!/\brange\b/.test(first)) riders.push(first);
    riders.push(...others.map((other) => `or ${other}`));
  }
  return { critical, riders, hit: [...(dice.length > 0 ? [dice.join(" plus ")] : []), ...steps] };
}

export function blowOf(creature: ThirdCreature, { name, bonuses, isRanged, isTouch, result }: Attack): PrintedAttack {
  const weapon =
    name
      .replace(QUALITIES, "")
      .replace(new RegExp(`(?: of)? ?${MAGIC.source}`, "g"), "")
      .trim() || "attack";
  const arm = shelved(creature, weapon, isRanged);
  const energy = new RegExp(`\\b(?:${ENERGY})\\b`).exec(weapon)?.[0];
  const natural = NATURAL.find(([pattern]) => pattern.test(weapon))?.[1];
  const physical = /bludgeoning|piercing|slashing/.exec(String(arm?.damage))?.[0] ?? natural;
  const { critical, hit, riders } = readResult(result, isTouch ? energy && damageType(energy) : physical);
  const enhancement = numberIn(name, /^\+(\d) /);
  const [holy, isUnholy] = /\b(un)?holy\b/.exec(name) ?? [];
  if (holy && !/holy/.test(result))
    hit.push({ damage: "2d6", bonusDice: true, if: `target.${isUnholy ? "good" : "evil"}` });
  const hasOddMagic = MAGIC.test(name);
  if (hasOddMagic) creature.unmodelled.add(`The magic of its ${name}`);
  const keywords = new Set([
    ...(name.match(MATERIALS) ?? []).map(keyOf),
    ...(enhancement ? ["magic"] : []),
    ...(holy ? [isUnholy ? "evil" : "good"] : []),
    ...(arm?.hands === 2 && !isRanged ? ["two-handed"] : []),
    // Damage reduction does not stop a touch.
    ...(isTouch ? ["supernatural"] : alignedAs(creature)),
  ]);
  const reach = isRanged ? 0 : reachOf(creature, weapon, [arm?.keywords].flat().includes("reach"));
  const melee = reach === usualReach(creature) ? undefined : `melee ${reach} ft`;
  const power = {
    keywords: keywords.size > 0 ? [...keywords] : undefined,
    range: isRanged ? rangeOf(creature, weapon, result, arm) : melee,
    enhancement,
    attack: bonuses.length > 0 ? bonuses.join("/") + (isTouch ? " vs touch" : "") : undefined,
    // 3.0 leaves a weapon's critical hits to the table of weapons.
    critical: critical ?? (creature.sheet.fields.damage ? arm?.critical : undefined),
  };
  return { weapon, power, hit, riders, hasOddMagic, reach };
}
