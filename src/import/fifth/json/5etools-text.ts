// The tags, nested entries and spell lists of 5etools, as the prose that a book prints.
import { Unreadable } from "../../block.js";
import { ABILITY_NAMES, isFields, type JsonFields, printRecharge } from "./shape.js";

const MOST_NESTED = 20;
const ORDINALS = ["First", "Second", "Third"];
const LABELS = new Map([
  ["h", "Hit: "],
  ["m", "Miss: "],
  ["hom", "Hit or Miss: "],
  ["actSaveSuccess", "Success:"],
  ["actSaveSuccessOrFail", "Failure or Success:"],
  ["actTrigger", "Trigger:"],
  ["actResponse", "Response:"],
  ["hitYourSpellAttack", "your spell attack modifier"],
  ["dcYourSpellcasting", "your spell save DC"],
]);
/** Which part of a tag holds the words to show in place of its first. Most tags are `name|source|words`. */
const SHOWN: [RegExp, number][] = [
  [/^(?:dice|damage|autodice|d20|hit|dc|chance|ability|savingThrow|skillCheck)$/, 1],
  [/^(?:book|adventure|filter|link|5etools|footnote|homebrew|color|highlight|help|tip|font|style|area)$/, 0],
  [/^(?:deity|card)$/, 3],
  [/^quickref$/, 4],
];

const capital = (word: string) => word.replace(/^./, (letter) => letter.toUpperCase());

/** `mw,rw` is "Melee or Ranged Weapon". */
function attackOf(codes: string): string {
  const named = (names: Record<string, string>) =>
    Object.entries(names)
      .flatMap(([code, name]) => (codes.includes(code) ? name : []))
      .join(" or ");
  return `${named({ m: "Melee", r: "Ranged" })} ${named({ w: "Weapon", s: "Spell" })}`.trim();
}

function printTag(inside: string): string {
  const [name] = inside.split(" ", 1);
  const parts = inside.slice(name.length).trim().split("|");
  const [first] = parts;
  const shown = parts[SHOWN.find(([names]) => names.test(name))?.[1] ?? 2] || first;
  switch (name) {
    case "atk":
      return `${attackOf(first)} Attack:`;
    case "atkr":
      return `${attackOf(first)} Attack Roll:`;
    case "hit":
    case "d20":
      return shown.replace(/^(?=\d)/, "+");
    case "dc":
      return `DC ${shown}`;
    case "chance":
      return parts[1] || `${first} percent`;
    case "recharge":
      return `(${printRecharge(first || 6)})`;
    case "actSave":
      return `${capital(ABILITY_NAMES.find((each) => each.slice(0, 3) === first) ?? first)} Saving Throw:`;
    case "actSaveFail":
      return first ? `${ORDINALS[Number(first) - 1] ?? first} Failure:` : "Failure:";
    case "actSaveFailBy":
      return `Failure by ${first} or More:`;
    default:
      return LABELS.get(name) ?? shown.replace(/ \[[^[\]]*\]$/, "");
  }
}

export function withoutTags(tagged: string): string {
  let text = tagged;
  // Each pass takes the innermost tags.
  for (let pass = 0; pass < MOST_NESTED && text.includes("{@"); pass++)
    text = text.replace(/\{@([^{}]*)\}/g, (_, inside: string) => printTag(inside));
  return text.replace(/ {2,}/g, " ");
}

/** Each paragraph, item or row is a line. An entry of an unknown kind stays as JSON, which no reader understands. */
export function proseOf(entry: unknown, depth = 0): string {
  if (depth > MOST_NESTED) throw new Unreadable(`its entries are nested more than ${MOST_NESTED} deep`);
  const inner = (each: unknown) => proseOf(each, depth + 1);
  if (Array.isArray(entry)) return entry.map(inner).filter(Boolean).join("\n");
  if (!isFields(entry)) return withoutTags(String(entry ?? ""));
  const { type, name, entries, items, rows, entry: only } = entry;
  if (type === "image" || type === "hr") return "";
  if (Array.isArray(rows)) return rows.map((row) => inner(row).replaceAll("\n", ": ")).join("\n");
  const body = entries ?? items ?? only;
  if (body === undefined) return `{${Object.entries(entry).map(([key, value]) => `${key}: ${inner(value)}`)}}`;
  if (type === "inline") return inner(body).replaceAll("\n", "");
  return name ? `${inner(name).replace(/[^.:!?]$/, "$&.")} ${inner(body)}` : inner(body);
}

const ordinal = (level: number) => `${level}${["st", "nd", "rd"][level - 1] ?? "th"}`;
const PERIODS = new Map([
  ["daily", "day"],
  ["rest", "rest"],
  ["restLong", "long rest"],
  ["weekly", "week"],
  ["monthly", "month"],
  ["yearly", "year"],
]);
const UNCOUNTED = new Map([
  ["constant", "Constant"],
  ["will", "At will"],
  ["ritual", "Rituals"],
]);

/** The label of the spells under `count`, such as `3e` for three uses of each. */
function usesOf(key: string, count: string): string {
  if (key === "recharge") return printRecharge(count);
  const period = PERIODS.get(key);
  return `${count.replace(/e$/, "")}${period ? `/${period}` : ` ${key}`}${count.endsWith("e") ? " each" : ""}`;
}

function slotsOf(level: number, { slots, lower }: JsonFields): string {
  if (level === 0) return "Cantrips (at will)";
  const noun = slots === 1 ? "slot" : "slots";
  if (typeof lower === "number" && lower !== level)
    return `${ordinal(lower)}-${ordinal(level)} level (${slots} ${ordinal(level)}-level ${noun})`;
  return `${ordinal(level)} level${typeof slots === "number" ? ` (${slots} ${noun})` : ""}`;
}

export function spellcastingProse(casting: JsonFields): string {
  const line = (label: string, spells: unknown) => {
    const shown = [spells ?? []].flat().filter((spell) => !(isFields(spell) && spell.hidden));
    return shown.length > 0 ? `${label}: ${shown.map((spell) => proseOf(spell)).join(", ")}` : "";
  };
  // A hidden list repeats the spells that the sentence above it names.
  const lists = Object.entries(casting).filter(([key]) => ![casting.hidden].flat().includes(key));
  const lines = lists.flatMap(([key, value]) => {
    const label = UNCOUNTED.get(key);
    if (label) return line(label, value);
    if (!isFields(value)) return [];
    if (key !== "spells")
      return Object.entries(value)
        .map(([count, spells]) => line(usesOf(key, count), spells))
        .reverse();
    return Object.entries(value).map(([level, each]) =>
      isFields(each) ? line(slotsOf(Number(level), each), each.spells) : "",
    );
  });
  return [proseOf(casting.headerEntries), ...lines, proseOf(casting.footerEntries)].filter(Boolean).join("\n");
}
