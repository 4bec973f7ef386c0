import { Reader, type Wordings } from "./reader.js";

const ACTIVE = [
  ["attack", "attack|attacks|make an attack|makes an attack"],
  ["hit", "hit|hits|hit with an attack|hits with an attack"],
  ["miss", "miss|misses|miss with an attack|misses with an attack"],
  ["deal damage", "deal damage|deals damage"],
  ["take damage", "take damage|takes damage"],
  ["fail a save", "fail a save|fails a save|fail a saving throw|fails a saving throw"],
  ["make a save", "make a save|makes a save|make a saving throw|makes a saving throw"],
  ["use a power", "use a power|uses a power"],
  ["move", "move|moves"],
  ["shift", "shift|shifts"],
  ["drop an enemy", "drop an enemy|drops an enemy"],
  ["drop", "drop|drops|drop to 0 hit points|drops to 0 hit points|drop to 0 hp|drops to 0 hp"],
  ["start of turn", "start your turn|starts its turn|starts their turn"],
  ["end of turn", "end your turn|ends its turn|ends their turn"],
] as const;

const PASSIVE = [
  ["be attacked", "attacked"],
  ["be hit", "hit|hit by an attack"],
  ["be missed", "missed|missed by an attack"],
  ["be targeted", "targeted"],
  ["be bloodied", "bloodied"],
  ["take damage", "damaged"],
  ["drop", "dropped|reduced to 0 hit points|reduced to 0 hp"],
] as const;

export type EventWord =
  (typeof ACTIVE)[number][0] | (typeof PASSIVE)[number][0] | "start of combat" | "end of combat" | "lair count";

type Who = "you" | "ally" | "enemy";

export interface TriggerPhrase {
  event: EventWord;
  would: boolean;
  who: Who;
}

const SUBJECTS: Wordings<Who[]> = [
  [["you"], "you"],
  [["ally"], "an ally|ally|another ally|any ally"],
  [["enemy"], "an enemy|enemy|any enemy"],
  [["you", "ally", "enemy"], "a creature|any creature|anyone"],
  [["ally", "enemy"], "another creature|any other creature"],
];

const OWNERS: Wordings<Who[]> = [
  [["you"], "your turn|each of your turns"],
  [["ally"], "an ally's turn|each ally's turn"],
  [["enemy"], "an enemy's turn|each enemy's turn"],
  [["you", "ally", "enemy"], "a turn|each turn|every turn|any turn|a creature's turn|each creature's turn"],
  [["ally", "enemy"], "another creature's turn"],
];

export const EDGES: Wordings<"start" | "end"> = [
  ["start", "start of|the start of|beginning of|the beginning of"],
  ["end", "end of|the end of"],
];

export const COMBAT = "combat|the combat|encounter|the encounter";

const BE = "be|is|are|become|becomes|get|gets";

const HELP =
  "Write `you`, `an ally` or `an enemy`, perhaps `would`, and one event, as in `you are hit`, `you would take damage` or `an enemy moves`; or `start of your turn`. Anything narrower goes in a test.";

function readMoment(reader: Reader, edge: "start" | "end"): TriggerPhrase[] {
  if (reader.skip(COMBAT)) return [{ event: `${edge} of combat`, would: false, who: "you" }];
  return reader.need(reader.oneOf(OWNERS)).map((who) => ({ event: `${edge} of turn`, would: false, who }));
}

function readEvents(reader: Reader): EventWord[] {
  const events: EventWord[] = [];
  let passive = false;
  do {
    // In "you are hit or missed", one "are" serves both.
    const be = reader.skip(BE);
    const participle: EventWord | null = be || passive ? reader.oneOf<EventWord>(PASSIVE) : null;
    passive = participle !== null;
    events.push(reader.need(be ? participle : (participle ?? reader.oneOf<EventWord>(ACTIVE))));
  } while (reader.skip("or"));
  return [...new Set(events)];
}

/** `subjects` are further words for who it happens to. */
export function readTrigger(reader: Reader, subjects: Wordings<Who[]> = []): TriggerPhrase[] {
  reader.skip("when|whenever|at");
  if (reader.skip("lair count|the lair count")) return [{ event: "lair count", would: false, who: "you" }];
  const edge = reader.oneOf(EDGES);
  if (edge) return readMoment(reader, edge);
  const everyone = new Set<Who>();
  do for (const who of reader.need(reader.oneOf([...SUBJECTS, ...subjects]))) everyone.add(who);
  while (reader.skip("or"));
  const start = reader.next;
  const would = reader.skip("would");
  const events = readEvents(reader);
  if (would && events.some((event) => event.endsWith("of turn")))
    reader.fail("Nothing comes before the start or end of a turn", "Remove `would`.", start);
  return events.flatMap((event) => [...everyone].map((who) => ({ event, would, who })));
}

/** `you would take damage`, `an enemy moves`, `end of another creature's turn`. */
export function parseTrigger(text: string | number): TriggerPhrase[] {
  const reader = new Reader(text, "trigger", HELP);
  return reader.end(readTrigger(reader));
}
