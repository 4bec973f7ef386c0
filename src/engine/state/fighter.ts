// All that a combat changes about one creature. Its reset (scripts/state.mjs) and its save follow from these lists.
import { List } from "../../util/list.js";

import { NEVER, SetUp, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Side } from "../group.js";
import type { Aim } from "../sheets/aim.js";
import type { Layer } from "../sheets/layer.js";
import type { Sheet } from "../sheets/sheet.js";
import type { Effect } from "./effect.js";

/** Where it stands, which is set when it is placed: its top-left square, and the side of its space. */
class Placed {
  x = 0;
  y = 0;
  size = 1;
}

/** What starts afresh with every fight on a map. */
export class FighterOnMap extends Placed {
  /** The square that it is on, and the one that it holds, which differs while it passes through another's. */
  square = -1;
  held = -1;
  /** On its turn: half squares paid for and not yet walked, squares moved, and 1 once it has stepped. */
  movement = 0;
  moved = 0;
  stepped = 0;
  /** 1 once it has used a power this turn, and 1 once it has moved for no power's sake. */
  hasActed = 0;
  hasWalked = 0;
  /** The opportunity attacks that it has made in one turn or round, and the last move that it struck at. */
  opportunities = 0;
  opportunityPeriod = -1;
  provokedBy = -1;
}

/** What starts afresh with every fight. */
export class FighterInFight extends FighterOnMap {
  /** Its place in the initiative order. */
  rank = 0;
  /** The actions that it has left, packed as in `budget.ts`. */
  budget = 0;
  turns = 0;
  /** The attack rolls that it has made since its turn began. */
  attacks = 0;
  /** How many random streams it has opened. */
  opened: number = SetUp.Streams;
  /** By pool: actions given or taken outside its turn, which count in the next. `owes` is 1 where there are any. */
  owed = new Int32Array(0);
  owes = 0;
  /** 1 where it put off its turn, and takes the rest of it later in the round. */
  delaying = 0;
  droppedInFight = 0;
  master: Fighter | null = null;
  surprised = false;
}

/** What it takes from one fight of a day to the next. */
export class FighterInDay extends FighterInFight {
  status: Status = Status.Standing;
  hp = 0;
  maxHp = 0;
  tempHp = 0;
  subdual = 0;
  /** The least blow that is massive damage for it. */
  massive = NEVER;
  /** Death saves so far; under recovery checks, `failures` is the dying value. */
  failures = 0;
  successes = 0;
  droppedInDay = 0;
  /** By counter: the resources and uses that it has left. */
  left = new Int32Array(0);
  /** The effects on it, and those that it made. */
  readonly effects = new List<Effect>();
  readonly created = new List<Effect>();
  /** The ways in which the effects that it made can end. */
  createdEnds = 0;
  /** The condition that its hit points put it in. */
  hpCondition: Layer | null = null;
  /** Not 0 where the start or end of the creature's turn may have more to do than renew its actions. */
  busy = 0;
}

/** What needs no reset: it follows from the creature's effects, or lasts only while it uses a power. */
export class FighterState extends FighterInDay {
  /** The events of its own that its powers or effects wait for, and the events of others. */
  listensBefore = 0;
  listensAfter = 0;
  watches = 0;
  /** The events of attacks that anyone waits for in this creature. With none, its plain attacks need no events. */
  watchedEvents = 0;
  /** Not 0 where attacks on the creature, blows that it deals, or blows that it takes must be played as events. */
  attacksWatched = 0;
  dealingWatched = 0;
  takingWatched = 0;
  /** Not 0 where the start or the end of each of its turns has work to do. */
  hasUpkeep = 0;
  /** How it aimed the innermost power that it is using. */
  using: Aim | null = null;
  disrupted = false;
  /** By power: 1 for a triggered one that is under way. */
  resolving = new Int32Array(0);
  /** Noted as each fight begins: its hit points, their maximum, those that its sheet adds, and each of its supplies. */
  hpBefore = 0;
  maxHpBefore = 0;
  lentBefore = 0;
  leftBefore = new Int32Array(0);

  constructor(
    public sheet: Sheet,
    /** The side that it fights for now, and the other one where there are two. */
    public side: Side,
    public rival: Side,
  ) {
    super();
  }
}
