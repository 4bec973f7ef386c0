// Special attacks and qualities: each is read from its figures on the line, and from the paragraph of its name.
import { keyOf } from "../../block.js";
import type { Attacks } from "../attacks.js";
import type { ThirdCreature } from "../creature.js";
import type { Note } from "../notes.js";
import type { PrintedBlock } from "../sheets.js";
import { numberIn, plain, singular } from "../words.js";
import { burn, disease, poison } from "./afflictions.js";
import { pounce, powerfulCharge, trample } from "./charges.js";
import { bloodDrain, constrict, energyDrain, grab, rake, rend, sneakAttack, swallow, trip } from "./holds.js";
import { regeneration } from "./regeneration.js";
import { anySave, breath, frightfulPresence, gaze, paralysis, stench } from "./saves.js";
import type { SpecialReader } from "./special.js";
import { Text } from "./text.js";

/** In the order of reading: constriction adds to a grab, and a pounce to a rake. */
const READERS: [RegExp, SpecialReader][] = [
  [/^(?:poison|venom)$/, poison],
  [/^disease$|fever$|rot$/, disease],
  [/^paraly(?:sis|zing touch)$/, paralysis],
  [/^burn$/, burn],
  [/^energy drain$/, energyDrain],
  [/^trip$/, trip],
  [/^(?:improved )?grab$/, grab],
  [/^constrict$/, constrict],
  [/^blood drain$/, bloodDrain],
  [/^swallow whole$/, swallow],
  [/^rend$/, rend],
  [/^rake$/, rake],
  [/^pounce$/, pounce],
  [/^powerful charge$/, powerfulCharge],
  [/^trample$/, trample],
  [/^sneak attack$/, sneakAttack],
  [/^regeneration$/, regeneration],
  [/\bbreath\b/, breath],
  [/\bgaze$/, gaze],
  [/^stench$/, stench],
  [/^frightful presence$/, frightfulPresence],
  [/^/, anySave],
];
const MOST_SHOWN = 240;

/** The paragraph of an attack that its lines print. Only its range has been read. */
const ownAttack: SpecialReader = ({ text, attacks, key }) => {
  text.take("(?:range(?: of| is)?|within) \\d+ ft");
  return attacks.blows.get(singular(key))?.hit.length !== 0;
};

/** "Constrict 2d6+5" and "constrict (2d6+5)" have one name, and the same figures. */
export function nameAndFigures(printed: string): [name: string, figures: string] {
  const cut = printed.search(/ ?\(| [+\d]|$/);
  const figures = printed.slice(cut).trim();
  return [
    plain(printed.slice(0, cut)).replaceAll("*", ""),
    /^\([^()]*\)$/.test(figures) ? figures.slice(1, -1) : figures,
  ];
}

const isAbout = (name: string, { title }: Note) => singular(plain(title)) === singular(name);
const lists = ({ fields }: PrintedBlock, name: string) => plain(`${fields.options} ${fields.qualities}`).includes(name);

/** The paragraph of that name, with the untitled ones that carry it on. */
function paragraphsOf(notes: Note[], name: string): Note[] {
  const at = notes.findIndex((note) => isAbout(name, note));
  if (at < 0) return [];
  const end = notes.findIndex((note, index) => index > at && (note.title !== "" || note.scope !== notes[at].scope));
  const last = end < 0 ? notes.length : end;
  // After the last ability, a block may go on to tell of the creature's life.
  const isLast = notes[last]?.scope !== notes[at].scope;
  return notes.slice(at, last).filter((note, index) => index === 0 || !isLast || /\bDC\b|\dd\d|damage/.test(note.text));
}

/** Its own DC and dice for a shared paragraph: from a small table, or from a sentence under its own heading. */
function ownFigures({ figures, notes }: PrintedBlock, name: string, told: string): { dc?: number; dice?: string } {
  const isFor = (heading: string) =>
    heading.includes(name) ||
    (/\btable\b/.test(told) && /^(?:fort\w* |ref\w* |will |save )?(?:dc|damage)$/.test(heading));
  const cell = (kind: RegExp) => figures.find(([heading]) => kind.test(heading) && isFor(plain(heading)))?.[1];
  const own = plain(notes.flatMap(({ scope, title, text }) => (scope === "own" && !title ? [text] : [])).join(" "));
  const sentence = own.includes(name) ? own.slice(own.indexOf(name) + name.length) : "";
  return {
    dc: numberIn(cell(/DC/) ?? "", /^(\d{1,2})$/) ?? numberIn(sentence, /^[a-z ]{0,20}\(dc (\d{1,2})\)/),
    dice: cell(/damage/i),
  };
}

export const shortened = (text: string) =>
  text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN).replace(/ \S*$/, "")} …` : text;

/** `refused` are the keys of powers that the rules did not accept. */
export function readSpecials(
  creature: ThirdCreature,
  attacks: Attacks,
  printed: string[],
  refused: string[],
): { name: string; isFull: boolean }[] {
  const { sheet } = creature;
  const placeOf = (name: string) => READERS.findIndex(([pattern]) => pattern.test(name));
  const all = printed.map((each) => [each, ...nameAndFigures(each)]).sort((a, b) => placeOf(a[1]) - placeOf(b[1]));
  return all.map(([whole, name, figures]) => {
    const notes = paragraphsOf(sheet.notes, name);
    const told = notes.map(({ text }) => text);
    const { dc, dice } = ownFigures(sheet, name, told.join(" "));
    const text = new Text([
      figures,
      ...(dice ? [name === "poison" ? `Initial and secondary damage ${dice}` : dice] : []),
      ...told,
    ]);
    const key = keyOf(name);
    const isSupernatural = notes.some((note) => note.nature === "Su");
    const named = creature.unmodelled.size;
    const isFree = !creature.powers.has(key) && !refused.some((power) => `${power}-`.startsWith(`${key}-`));
    const isPlayed =
      isFree &&
      (attacks.blows.has(singular(key)) ? ownAttack : READERS[placeOf(name)][1])({
        name,
        key,
        text,
        creature,
        attacks,
        dc,
        isSupernatural,
      });
    const left = isPlayed ? text.left() : told;
    const title = whole.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    const first = sheet.kin.find((each) => lists(each, name));
    const isBorrowed =
      isPlayed &&
      notes[0]?.scope === "shared" &&
      first !== undefined &&
      first !== sheet &&
      !dc &&
      /\bDC \d|\dd\d|\+\d/.test(told.join()) &&
      !figures;
    if (isBorrowed)
      creature.unmodelled.add(`${title}: its own figures were not found, so it has those of ${first.name}`);
    if (!isPlayed) creature.unmodelled.add(left.length > 0 ? `${title}: ${shortened(left.join(" "))}` : title);
    else if (left.length > 0) creature.unmodelled.add(`${title}, in part: ${shortened(left.join(" "))}`);
    return { name: title, isFull: isPlayed && left.length === 0 && creature.unmodelled.size === named };
  });
}
