// A log folded into where everyone is, and how they fare, at one moment.
import type { CombatLog, LogEntry, Square } from "../engine/replay/log.js";

export type TokenStatus = Extract<LogEntry, { is: "status" }>["status"];

export interface Token {
  /** Null without a map. */
  at: Square | null;
  hp: number;
  maxHp: number;
  status: TokenStatus;
}

export interface Scene {
  /** Null outside a day. */
  encounter: string | null;
  map: string[] | null;
  /** Null before the fight's first round. */
  round: number | null;
  /** Those who have entered this fight, by their index in the log's `creatures`. */
  tokens: ReadonlyMap<number, Token>;
  /** The same at the end of the fight before. */
  earlier: ReadonlyMap<number, Token>;
}

export const EMPTY_SCENE: Scene = { encounter: null, map: null, round: null, tokens: new Map(), earlier: new Map() };

/** The scene once the entry with this index, from 0, has happened. */
export function sceneAfter(log: CombatLog, index: number): Scene {
  return log.entries.slice(0, index + 1).reduce(nextScene, EMPTY_SCENE);
}

/** Leaves `scene` as it was, so that a viewer can keep it to step back to. */
export function nextScene(scene: Scene, entry: LogEntry): Scene {
  switch (entry.is) {
    case "encounter":
      return { ...EMPTY_SCENE, encounter: entry.name, map: entry.map, earlier: scene.tokens };
    case "round":
      return { ...scene, round: entry.round };
    case "enter": {
      const { who, at, hp, maxHp } = entry;
      // One who fell in an earlier fight of the day comes to this one as it was left.
      const status = hp > 0 ? "standing" : (scene.earlier.get(who)?.status ?? "standing");
      return { ...scene, tokens: new Map(scene.tokens).set(who, { at, hp, maxHp, status }) };
    }
    case "move":
      return change(scene, entry.who, { at: entry.path.at(-1) ?? entry.from });
    case "status":
      return change(scene, entry.who, { status: entry.status, hp: entry.hp });
    case "note":
      return change(scene, entry.who, { hp: entry.hp, maxHp: entry.maxHp });
    case "turn":
      return change(scene, entry.who, { hp: entry.hp });
    case "damage":
    case "heal":
      return change(scene, entry.target, { hp: entry.hp });
    default:
      return scene;
  }
}

function change(scene: Scene, who: number, changes: Partial<Token>): Scene {
  const token = scene.tokens.get(who);
  return token ? { ...scene, tokens: new Map(scene.tokens).set(who, { ...token, ...changes }) } : scene;
}
