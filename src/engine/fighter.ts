import { mix } from "../dice/stream.js";
import { Status } from "./codes.js";
import type { TroopLedger } from "./counts/ledger.js";
import type { Effect } from "./effects/effect.js";
import { List } from "./list.js";
import type { Cannot } from "./program.js";
import type { Aim } from "./sheets/aim.js";
import type { Layer } from "./sheets/layer.js";
import type { Sheet } from "./sheets/sheet.js";
import type { Side, Troop } from "./troop.js";

/** More than any blow. */
export const NEVER = 2 ** 30 - 1;

/** One creature in a combat. Built once, and reset in place. */
export class Fighter {
  /** On a map: its top-left square, and the one that it holds, which differs while it passes through another's. */
  x = 0;
  y = 0;
  size = 1;
  square = -1;
  held = -1;
  /** How far it threatens and flanks. */
  threat = 1;
  readonly troop: Troop;
  readonly id: number;
  readonly copy: number;
  readonly side: Side;
  /** The other side, where there are two. */
  readonly rival: Side;
  sheet: Sheet;
  status: Status = Status.Standing;
  hp = 0;
  maxHp = 0;
  tempHp = 0;
  subdual = 0;
  massive = NEVER;
  /** Its place in the initiative order. */
  rank = 0;
  budget = 0;
  turns = 0;
  attacks = 0;
  /** Not 0 where its own powers, or powers used on it, have to be played out as events. */
  reacts = 0;
  guarded = 0;
  /** Not 0 where a blow that it deals, or one that it takes, has to be. */
  heedsDealing = 0;
  heedsTaking = 0;
  /** Not 0 where the start or the end of its turn may hold more than new actions. */
  busy = 0;
  /** The part of that which holds for every turn. */
  hasUpkeep = 0;
  readonly ledger: TroopLedger;
  readonly keyLow: number;
  readonly keyHigh: number;
  /** How many random streams it has opened. */
  opened = 0;
  /** Bit 0 where it has dropped in this fight, bit 1 in this day. */
  dropped = 0;

  /** The effects on it, and those that it made. */
  readonly effects = new List<Effect>();
  readonly created = new List<Effect>();
  /** The ways in which those that it made can end. */
  keeps = 0;
  /** The condition that its hit points put it in. */
  plight: Layer | null = null;
  listensBefore = 0;
  listensAfter = 0;
  /** The events of others that its powers or effects wait for. */
  watches = 0;
  /** By counter. */
  readonly left: Int32Array;
  /** By pool: actions given or taken outside its turn, which count in the next. */
  readonly owed: Int32Array;
  owes = 0;
  /** By power. */
  readonly resolving: Uint8Array;
  /** How it aimed the innermost power that it is using. */
  using: Aim | null = null;
  disrupted = false;
  /** 1 where it put off its turn, and takes the rest of it later in the round. */
  delaying = 0;
  /** Death saves so far; under recovery checks, `failures` is the dying value. */
  failures = 0;
  successes = 0;
  master: Fighter | null = null;
  surprised = false;

  /** On its turn: half squares paid for and not yet walked, squares moved, and 1 once it has stepped. */
  movement = 0;
  moved = 0;
  stepped = 0;
  hasActed = 0;
  /** The opportunity attacks that it has made in one turn or round, and the last move that it struck at. */
  opportunities = 0;
  opportunityPeriod = -1;
  provokedBy = -1;

  constructor(troop: Troop, copy: number, id: number) {
    this.troop = troop;
    this.copy = copy;
    this.id = id;
    const { program } = troop.battle;
    this.side = troop.side;
    this.rival = troop.battle.sides[troop.plan.side === 0 ? 1 : 0];
    this.sheet = troop.base;
    this.size = troop.plan.squares;
    this.threat = troop.threat;
    this.ledger = troop.ledger;
    this.keyLow = mix(troop.plan.key[0] ^ mix(copy + 1));
    this.keyHigh = mix((troop.plan.key[1] + this.keyLow) | 0);
    this.left = new Int32Array(program.counters.length);
    this.owed = new Int32Array(program.pools.length);
    this.resolving = new Uint8Array(troop.plan.powers.length);
  }

  /** Whether it has this condition from that creature. */
  bears(bundle: number, creator: Fighter): boolean {
    for (let i = 0; i < this.effects.size; i++) {
      const effect = this.effects.items[i];
      if (effect.creator === creator && effect.layer?.carries(bundle)) return true;
    }
    return false;
  }

  isAffectedBy(tag: number): boolean {
    for (let i = 0; i < this.effects.size; i++) if (this.effects.items[i].lasting.power.tags[tag] === 1) return true;
    return false;
  }

  /** The creator of an effect that forbids it this toward its creator; `only` narrows that to one creature. */
  creatorWho(cannot: Cannot, only: Fighter | null = null): Fighter | null {
    for (let i = 0; i < this.effects.size; i++) {
      const { creator, layer } = this.effects.items[i];
      if (creator === this || (only !== null && creator !== only) || creator.status >= Status.Dead) continue;
      if (layer?.forbids(cannot, this.troop.battle.program)) return creator;
    }
    return null;
  }

  /** Who made the effect that gives it this condition. */
  creatorOf(bundle: number): Fighter | null {
    for (let i = this.effects.size - 1; i >= 0; i--) {
      if (this.effects.items[i].layer?.carries(bundle)) return this.effects.items[i].creator;
    }
    return null;
  }
}
