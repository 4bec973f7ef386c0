// What a printed power leaves to the one who takes it: a type of damage, and a higher level.
import { DAMAGE_TYPE, whole } from "../prose/words.js";
import { lineOf, type PowerLine } from "./power-lines.js";

const PLACEHOLDER = /\[(?!w\])([a-z]{2,20})\]/gi;
const IS_TYPE = whole(DAMAGE_TYPE);
/** The words that lead up to a list with an effect for each type. */
const LEAD_IN =
  /(?:(?:,? and|\.) (?:(the target)|(?:one|an) (?:option|effect) based on your [\w [\]]{1,30})|(?:^|(?<=\. ))you get a benefit (until [a-z ]{1,40}) based on your [\w [\]]{1,30}):$/i;

/** The same for a list whose entries may be bare, such as "Dazed", and may share a duration. */
const ONE_OF =
  /,? and (?:the target (?:is subject to|suffers) )?one of the following(?: effects)?(?: based on your [\w [\]]{1,30}?)?( until [a-z ]{1,40})?[.:]$/i;

function aboutTarget(entry: string): string {
  const words = entry
    .replace(/\.$/, "")
    .replace(/\((?:until )?(?:the )?((?:start|end) of [a-z ]{1,30})\)/i, "until the $1");
  if (/^(?:the )?target /i.test(words)) return words.replace(/^(?:the )?target/i, "The target");
  const verb = /^(?:vulnerab|resist)/i.test(words) ? "gains" : /damage|penalty/i.test(words) ? "takes" : "is";
  return `The target ${verb} ${words[0]?.toLowerCase()}${words.slice(1)}`;
}

function joined(lead: PowerLine, effect: string): PowerLine {
  const printed = `${lead.printed} ${effect}`;
  const [oneOf, shared = ""] = ONE_OF.exec(lead.text) ?? [];
  if (oneOf)
    return { ...lead, text: `${lead.text.slice(0, -oneOf.length)}. ${aboutTarget(effect)}${shared}.`, printed };
  const [words, subject, until] = LEAD_IN.exec(lead.text) ?? [];
  const start = words ? lead.text.slice(0, -words.length) : lead.text;
  const end = effect.replace(/^(?:the )?targets? are\b/i, "The target is").replace(/^take\b/i, "The target takes");
  const sentence = subject ? `The target ${end[0].toLowerCase()}${end.slice(1)}` : end;
  const text = until ? `${start}U${until.slice(1)}, ${sentence}` : `${start}${words ? "." : ""} ${sentence}`;
  return { ...lead, text, printed };
}

/** The power with one type for a placeholder such as `[flux]`, and with that type's entry of each list. */
export function withOneType(lines: PowerLine[]): { lines: PowerLine[]; choice?: string } {
  const [placeholder] = lines.flatMap(({ text }) => text.match(PLACEHOLDER) ?? []);
  if (!placeholder || !lines.some(({ text }) => text.includes(`${placeholder} damage`))) return { lines };
  const listed = lines.map(({ label }) => label).filter((label) => IS_TYPE.test(label));
  const type = listed.length === 0 || listed.includes("fire") ? "fire" : listed[0];
  const kept: PowerLine[] = [];
  for (const line of lines) {
    const lead = line.label === type && line.text ? kept.pop() : undefined;
    if (lead) kept.push(joined(lead, line.text));
    else if (!IS_TYPE.test(line.label)) kept.push(line);
  }
  return {
    lines: kept.map((line) => ({ ...line, text: line.text.replaceAll(placeholder, type) })),
    choice: `Played with ${type} for ${placeholder}.`,
  };
}

export interface Boost {
  level?: number;
  printed: string;
  /** The lines of the power as taken at that level, if the boost is a new Hit line. */
  lines?: PowerLine[];
  action?: string;
}

const QUICKER =
  /^(?:you can )?use (?:this power )?as an? ((?:move|minor|swift|free) action)(?: instead(?: of an? \w+ action)?)?\.?$/i;
const quickerIn = ({ label, text }: PowerLine) => (/^level \d+$/.test(label) ? QUICKER.exec(text)?.[1] : undefined);

/** A Boost line is no part of the power at its own level. Nor is a quicker action, which no formula can give. */
export function withoutBoosts(all: PowerLine[]): { lines: PowerLine[]; boosts: Boost[] } {
  const lines = all.filter((line) => !line.label.startsWith("boost") && !quickerIn(line));
  const [hit, otherHit] = lines.filter(({ label }) => label === "hit");
  const boosts = all
    .filter((line) => !lines.includes(line))
    .map((boost) => {
      const { label, text, printed } = boost;
      const [level, action] = [Number(/\d+/.exec(label)?.[0]) || undefined, quickerIn(boost)];
      if (action) return { level, printed, lines, action };
      // With nothing after its damage, nobody can tell whether the rest of the old line stays.
      const isNewHit =
        hit && !otherHit && /^\d+d[w\d]/i.test(text) && (/damage\.?$/.test(hit.text) || /damage,? and/.test(text));
      const boosted = lines.map((line) => (line === hit ? lineOf("Hit", text) : line));
      return { level, printed, lines: isNewHit ? boosted : undefined };
    });
  return { lines, boosts };
}
