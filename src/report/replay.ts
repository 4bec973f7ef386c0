// A recorded combat, told as a game master would tell it.

import pc from "picocolors";
import type { CombatLog, LogEntry, LoggedModifier, LoggedRoll } from "../engine/replay/log.js";
import { signed } from "../util/signed.js";
import { plain } from "./escape.js";
import { MAP_KEY, mapLines, markersOf, squareText } from "./map.js";
import { countText } from "./numbers.js";
import { EMPTY_SCENE, nextScene, type Scene, type TokenStatus } from "./scene.js";

type Entry<Kind> = Extract<LogEntry, { is: Kind }>;
type Namer = (who: number) => string;

/** Each follows the creature's name. */
export const STATUS_PHRASES: Record<TokenStatus, string> = {
  standing: "is back on its feet",
  disabled: "is disabled",
  stable: "is down and stable",
  dying: "is dying",
  dead: "dies",
  gone: "leaves",
};
const MOVES: Record<string, string> = {
  walk: "moves",
  shift: "shifts",
  push: "is pushed",
  pull: "is pulled",
  slide: "is slid",
  teleport: "teleports",
};
const RESTS = { none: "No rest before the next fight", short: "A short rest", long: "A long rest" };
/** These start a paragraph. */
const HEADINGS: LogEntry["is"][] = ["encounter", "round", "end", "rest"];

/** With `map`, a fight on a map is drawn at the start of each round and at its end. */
export function replayText(log: CombatLog, options: { colour?: boolean; map?: boolean; width?: number } = {}): string {
  const { bold, dim, cyan, red, green } = pc.createColors(options.colour ?? false);
  const styles: Partial<Record<LogEntry["is"], (text: string) => string>> = {
    turn: cyan,
    damage: red,
    heal: green,
  };
  const name = namer(log);

  const markers = markersOf(log);
  const fights = log.entries.filter((entry) => entry.is === "encounter");

  const lines = [bold(`${fights.some((fight) => fight.name !== null) ? "Day" : "Combat"} ${log.combat}`)];
  if (options.map) lines.push(dim(fights.some(({ map }) => map) ? MAP_KEY : "There is no map to draw."));
  let scene = EMPTY_SCENE;
  for (const entry of log.entries) {
    scene = nextScene(scene, entry);
    if (entry.is === "encounter" && entry.name === null) continue;
    const isHeading = HEADINGS.includes(entry.is);
    const indent = "  ".repeat(level(entry));
    const [sentence, ...details] = tell(entry, name, log, scene).map(plain);
    if (isHeading) lines.push("");
    lines.push(indent + (isHeading ? bold : (styles[entry.is] ?? String))(sentence));
    for (const detail of details) lines.push(`${indent}  ${entry.is === "end" ? detail : dim(detail)}`);
    if (options.map && (entry.is === "round" || entry.is === "end"))
      lines.push(
        ...mapLines(scene, log, markers, name, (options.width ?? Infinity) - 2).map((line) => `  ${plain(line)}`),
      );
  }
  return `${lines.join("\n")}\n`;
}

/** A name that two sides share carries its side. */
export function namer({ creatures }: CombatLog): Namer {
  const lastSide = new Map(creatures.map(({ name, side }) => [name, side]));
  const shared = new Set(creatures.filter(({ name, side }) => lastSide.get(name) !== side).map(({ name }) => name));
  const names = creatures.map(({ name, side }) => (shared.has(name) ? `${name} (${side})` : name));
  return (who) => names[who];
}

export function level({ is, depth }: LogEntry): number {
  if (HEADINGS.includes(is)) return 0;
  return is === "turn" ? 1 : is === "enter" ? 1 + depth : 2 + depth;
}

/** A sentence, then the details that go under it. */
export function tell(entry: LogEntry, name: Namer, log: CombatLog, scene: Scene): string[] {
  const dice = entry.rolls.length > 0 ? ` [${entry.rolls.map(diceText).join("; ")}]` : "";
  switch (entry.is) {
    case "encounter":
      return [`Encounter: ${entry.name}`];
    case "rest":
      return [RESTS[entry.rest] + dice];
    case "move":
      return [tellMove(entry, name) + dice];
    case "status":
      return [`${name(entry.who)} ${STATUS_PHRASES[entry.status]}${dice}`];
    case "enter": {
      const { side, name: own } = log.creatures[entry.who];
      const initiative = entry.initiative === null ? "" : `, initiative ${entry.initiative} (${signed(entry.bonus)})`;
      const hp = entry.hp === entry.maxHp ? entry.hp : `${entry.hp} of ${entry.maxHp}`;
      const place = entry.at ? ` at ${squareText(entry.at)}` : "";
      return [`${own} fights for ${side}${place}: ${hp} hp${initiative}${dice}`];
    }
    case "round":
      return [`${entry.round === 0 ? "Surprise round" : `Round ${entry.round}`}${dice}`];
    case "turn":
      return [`${name(entry.who)}'s turn (${entry.hp} hp)${dice}`];
    case "use":
      return [tellUse(entry, name) + dice];
    case "roll":
      return tellRoll(entry, name, dice);
    case "damage":
      return tellDamage(entry, name, dice);
    case "heal": {
      const healer = entry.who === entry.target ? "" : ` from ${name(entry.who)}`;
      return [`${name(entry.target)} regains ${entry.amount} hp${healer}${dice}, now at ${entry.hp} hp`];
    }
    case "gains":
      return [`${name(entry.who)} gains ${entry.effect}${entry.until ? ` (until: ${entry.until})` : ""}${dice}`];
    case "ends":
      return [`${entry.effect} ends on ${name(entry.who)}: ${entry.why}${dice}`];
    case "note":
      return [`${name(entry.who)} ${entry.text}${dice}`];
    case "end":
      return [
        `${entry.winner === null ? "A draw" : `Win for ${entry.winner}`} in round ${entry.rounds}${dice}`,
        ...entry.hp.flatMap((hp, who) => (scene.tokens.has(who) ? `${name(who)}: ${hp} hp` : [])),
      ];
  }
}

function tellMove({ who, how, from, path }: Entry<"move">, name: Namer): string {
  const distance = how === "teleport" ? "" : ` ${countText(path.length, "square")}`;
  return `${name(who)} ${MOVES[how]}${distance} from ${squareText(from)} to ${squareText(path.at(-1) ?? from)}`;
}

function tellUse({ who, power, slot, targets, line, why, trigger }: Entry<"use">, name: Namer): string {
  const others = targets.some((target) => target !== who) ? ` on ${targets.map(name).join(", ")}` : "";
  const reason = trigger ? `trigger: ${trigger}` : (why ?? (line > 0 ? `tactics line ${line}` : ""));
  return `${name(who)} uses ${power}${slot ? ` at level ${slot}` : ""}${others}${reason && ` (${reason})`}`;
}

function tellRoll(entry: Entry<"roll">, name: Namer, dice: string): string[] {
  const { kind, who, target, natural, bonus, against, needed, result, rolls } = entry;
  const foe = target === null || target === who ? "" : ` against ${name(target)}`;
  const sum = bonus === 0 ? natural : `${natural} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)} = ${natural + bonus}`;
  const defence = against === "ac" ? "AC" : against;
  // A lone d20 is already in the sum.
  const isPlain = rolls.length === 1 && rolls[0].total === natural && isOneDie(rolls[0]);
  return [
    `${name(who)} rolls ${kind}${foe}: ${sum}${isPlain ? "" : dice} vs ${defence} ${needed}, ${result}`,
    ...modifierLines("roll", entry.modifiers),
    ...(["advantage", "disadvantage"].every((edge) => entry.modifiers.some(({ effect }) => effect === edge))
      ? ["advantage and disadvantage cancel"]
      : []),
    ...modifierLines(defence, entry.defenceModifiers),
  ];
}

function tellDamage(entry: Entry<"damage">, name: Namer, dice: string): string[] {
  const { who, target, power, parts, changes, total, absorbed, hp } = entry;
  const types = [...new Set(parts.map(({ type }) => type))];
  const type = types.length === 1 && types[0] ? `${types[0]} ` : "";
  const source = [who === target || who < 0 ? "" : `${name(who)}'s`, power].filter(Boolean).join(" ");
  return [
    `${name(target)} takes ${total} ${type}damage${source && ` from ${source}`}${dice}, now at ${hp} hp`,
    ...(parts.length > 1 ? [parts.map((part) => `${part.amount} ${part.type}`.trim()).join(" + ")] : []),
    ...modifierLines("damage", entry.modifiers),
    ...changes.map(({ reason, from, to }) => `${reason}: ${from} becomes ${to}`),
    ...(absorbed > 0 ? [`temporary hit points absorb ${absorbed}`] : []),
  ];
}

function modifierLines(subject: string, modifiers: LoggedModifier[]): string[] {
  return modifiers.map(
    ({ label, effect, suppressedBy }) =>
      `${subject}: ${effect} from ${label}${suppressedBy === undefined ? "" : `, suppressed by ${suppressedBy}`}`,
  );
}

function isOneDie({ faces, discarded }: LoggedRoll): boolean {
  return faces.length === 1 && discarded.length === 0;
}

/** `4d6kh3: 5, 4, 4 (not 1) → 13` */
function diceText(roll: LoggedRoll): string {
  const { dice, faces, discarded, total } = roll;
  if (faces.length === 0 || (isOneDie(roll) && faces[0] === total)) return `${dice}: ${total}`;
  const lost = discarded.length > 0 ? ` (not ${discarded.join(", ")})` : "";
  return `${dice}: ${faces.join(", ")}${lost}${faces.length === 1 && faces[0] === total ? "" : ` → ${total}`}`;
}
