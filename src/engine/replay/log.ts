// What a recorded combat says. Creatures are indexes into `CombatLog.creatures`.

/** A column and a row of the map, from 0; for a large creature, its top-left square. */
export type Square = [number, number];

export interface CombatLog {
  combat: number;
  /** Copies are numbered: `raider 3`. */
  creatures: { name: string; side: string; size: number }[];
  entries: LogEntry[];
}

/** Some dice as they fell. Faces that were rerolled or dropped are in `discarded`. */
export interface LoggedRoll {
  dice: string;
  total: number;
  faces: number[];
  discarded: number[];
}

export interface LoggedModifier {
  label: string;
  /** `+2`, `x0.5`, `advantage`, `at most 0`. */
  effect: string;
  /** The modifier that beat it. */
  suppressedBy?: string;
}

/** `depth` counts the powers that it is nested in; `rolls` are the dice rolled since the entry before. */
export type LogEntry = { depth: number; rolls: LoggedRoll[] } & LogEvent;

export type LogEvent =
  /** Each fight starts with one. `name` is null outside a day; `map` has rows of `.`, `~` and `#`. */
  | { is: "encounter"; name: string | null; map: string[] | null }
  | { is: "rest"; rest: "none" | "short" | "long" }
  | { is: "enter"; who: number; hp: number; maxHp: number; initiative: number | null; bonus: number; at: Square | null }
  /** Each square that it entered in turn. `how` is walk, shift, push, pull, slide or teleport. */
  | { is: "move"; who: number; how: string; from: Square; path: Square[] }
  | { is: "status"; who: number; status: "standing" | "disabled" | "stable" | "dying" | "dead" | "gone"; hp: number }
  /** Round 0 is a surprise round. */
  | { is: "round"; round: number }
  | { is: "turn"; who: number; hp: number }
  /** `line` counts from 1 in the creature's tactics; 0 for a power that no line chose. */
  | {
      is: "use";
      who: number;
      power: string;
      /** Only for a spell that is cast above its own level. */
      slot?: number;
      targets: number[];
      line: number;
      why: string | null;
      trigger: string | null;
    }
  | {
      is: "roll";
      /** `attack`, `confirmation`, `check`, `opposed check`, `death save`, `dex save`... */
      kind: string;
      who: number;
      target: number | null;
      natural: number;
      bonus: number;
      modifiers: LoggedModifier[];
      /** `ac`, `reflex`, `DC`... */
      against: string;
      needed: number;
      defenceModifiers: LoggedModifier[];
      /** `hit`, `critical hit`, `miss`, `success`... */
      result: string;
    }
  | {
      is: "damage";
      who: number;
      target: number;
      power: string;
      parts: { amount: number; type: string }[];
      modifiers: LoggedModifier[];
      /** Each change on the way, in order: `resists fire`, `half`. */
      changes: { reason: string; from: number; to: number }[];
      total: number;
      absorbed: number;
      hp: number;
    }
  | { is: "heal"; who: number; target: number; amount: number; hp: number }
  | { is: "gains"; who: number; effect: string; until: string }
  | { is: "ends"; who: number; effect: string; why: string }
  /** Anything else, as a phrase that follows the creature's name: `recharges breath`. */
  | { is: "note"; who: number; text: string; hp: number; maxHp: number }
  /** `winner` is null for a draw. */
  | { is: "end"; winner: string | null; rounds: number; hp: number[] };
