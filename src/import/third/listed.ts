// The special attacks and qualities that a block names, on any of its lines.
import { Unreadable } from "../block.js";
import type { Attacks } from "./attacks.js";
import type { ThirdCreature } from "./creature.js";
import { isHarmless, qualitiesIn, readDefence, readImmunities, readResistances } from "./qualities.js";
import { nameAndFigures, shortened } from "./specials/index.js";
import { isCasting } from "./spells.js";
import { partsOf, plain } from "./words.js";

const MOST_SPECIALS = 60;

/** Reads the defences, and gives all else that its lines name. */
export function readQualities(creature: ThirdCreature): string[] {
  const { fields } = creature.sheet;
  readImmunities(creature, plain(fields.immune ?? ""));
  readResistances(creature, plain(fields.resist ?? ""));
  const qualities = [
    ...partsOf(fields.reduction ?? "", /[,;]/g).map((each) => `DR ${each.replace(/^DR /, "")}`),
    ...(fields.spellResistance ? [`SR ${fields.spellResistance}`] : []),
    ...partsOf(fields.hp ?? "", /[,;]/g)
      .slice(1)
      .filter((each) => /^\D/.test(each)),
    ...[fields.qualities, fields.weaknesses].flatMap((list) => qualitiesIn(list ?? "")),
  ];
  // "Cold" is a weakness only where weaknesses are listed.
  const isWeakness = (each: string) =>
    /\s/.test(each) || !/^(?:acid|cold|fire|electricity|sonic)$/i.test(each) || fields.weaknesses?.includes(each);
  for (const { title, text, scope } of creature.sheet.notes)
    if (
      scope !== "family" &&
      /^(?:fast healing|damage reduction|spell resistance)$/i.test(title) &&
      /\b(?:only|provided|unless|while|as long as|if)\b/.test(text)
    )
      creature.unmodelled.add(`${title}, which is played without this limit: ${shortened(text)}`);
  const attacks = [fields.options, fields.aura].flatMap((list) => partsOf(list ?? "", /[,;]/g));
  return [...attacks, ...qualities.filter((each) => !(isWeakness(each) && readDefence(creature, each)))].filter(
    (each) => !isHarmless(each),
  );
}

/** What the lines name, and what only an attack or a paragraph of its own does. */
export function specialsOf({ sheet }: ThirdCreature, attacks: Attacks, listed: string[]): string[] {
  const feats = plain(sheet.fields.feats ?? "");
  const riders = [...attacks.blows.values()].flatMap(({ riders }) =>
    riders.filter((rider) => /^(?!or |as )[a-z]/.test(rider)),
  );
  const { attack, attacks: old, full, melee, ranged, damage, skills, ...others } = sheet.fields;
  const lines = plain(Object.values(others).join(" "));
  const told = sheet.notes.flatMap(({ title, scope, nature }) =>
    scope === "own" && nature && !lines.includes(plain(title).replace(/^immunity to /, "")) ? [title] : [],
  );
  const byName = new Map<string, string>();
  for (const each of [...listed, ...riders, ...told.filter((title) => !isHarmless(title) && !isCasting(title))]) {
    const [name] = nameAndFigures(each);
    const isKnown =
      byName.has(name) || (!listed.includes(each) && [...byName.keys()].some((other) => other.endsWith(` ${name}`)));
    // The later layout of 3.5 repeats feats among the attack options.
    const isFeat = partsOf(feats, /,/g).includes(name);
    if (!isKnown && !isFeat && !/^rock throwing$/.test(name)) byName.set(name, each);
  }
  if (byName.size > MOST_SPECIALS)
    throw new Unreadable(`It has more than ${MOST_SPECIALS} special abilities, which is the limit`);
  return [...byName.values()];
}
