// All that a combat changes apart from its creatures. Its reset (scripts/state.mjs) and its save follow from these lists.

import type { Key } from "../../dice/stream.js";
import { Stream } from "../../dice/stream.js";
import type { Area } from "../../space/area.js";
import { Orientation } from "../../space/orientation.js";
import { Squares } from "../../space/squares.js";
import { List } from "../../util/list.js";
import type { Board } from "../board/board.js";
import { Cells } from "../board/cells.js";
import { GroupLedger } from "../counts/ledger.js";
import type { Fighter } from "../fighter.js";
import { KeptRolls } from "../formulas/kept-rolls.js";
import type { Power } from "../sheets/power.js";
import type { Stage } from "../stage.js";
import type { Effect } from "./effect.js";
import { GameEvent } from "./event.js";
import type { Zone } from "./zone.js";

/** What starts afresh with every fight. */
export class BattleInFight {
  readonly order = new List<Fighter>();
  /** The place in the order whose turn it is, and that creature's id. */
  cursor = 0;
  active = -1;
  round = 0;
  /** On a map: how many turns have begun. */
  turn = 0;
  /** The side that won the fight, or -1. */
  winner = -1;
  sidesLeft = 0;
  /** How many are fighting for a side that is not their own. */
  turncoats = 0;
  /** Whose turn comes next after the lair count; null where that is the last of the round. */
  afterLair: Fighter | null = null;
  /** 1 once at most one side is left. Flags that the hot path tests are numbers, which V8 tests fastest. */
  over = 0;
  /** Not 0 while zones, brief effects or once-a-turn uses may give any turn work to do. */
  busy = 0;
  /** 1 in a turn that was put off, which cannot be put off again. */
  isResumed = 0;
  /** How many powers have been used in this turn. */
  steps = 0;
  /** How many triggered powers have fired, so that a roll can tell whether one interrupted it. */
  reactions = 0;
  /** What `targets` and `bystanders` read. */
  targets = 1;
  bystanders = 0;
  /** Those who have spent a once-a-turn use in this turn. */
  readonly spenders = new List<Fighter>();
  /** The effects that end with an event or with this turn. */
  readonly briefEffects = new List<Effect>();
  readonly zones = new List<Zone>();
}

/** What goes on from one fight of a day to the next. */
export class BattleInDay extends BattleInFight {
  /** Which fight of the day it is, from 0, and whether one was a draw. */
  fight = 0;
  hasDrawn = false;
  /** A serial number for each pass over effects, application and move. */
  passes = 0;
  /** The events in others that a power, or a duration begun today, waits for. */
  watchedBefore = 0;
  watchedAfter = 0;
}

/** What needs no reset: a day or an encounter sets it, or it is as it was again once a power is over. */
export class BattleState extends BattleInDay {
  dice = new Stream();
  /** The day under way: the seed and number of its dice, and its counts so far. */
  dayKey: Key = [0, 0];
  dayNumber = 0;
  totals = new Float64Array(0);
  /** By side: the resources that it has spent in the day, before rounding. */
  daySpent = new Float64Array(0);
  /** The counts of the last fight. */
  row = new Float64Array(0);
  /** The encounter under way, those who started it, and its map. */
  stage = null as unknown as Stage;
  roster: Fighter[] = [];
  board: Board | null = null;
  hasCompanions = false;
  spareEffects = new List<Effect>();
  spareZones = new List<Zone>();

  /** Stands for no event at all. */
  noEvent = new GameEvent(null);
  event = this.noEvent;
  /** The event that `cancel` voids and `end of event` waits for. */
  cause = this.noEvent;
  /** What `creator` reads. */
  creator: Fighter | null = null;
  /** The line of tactics that chose the power now starting. */
  line = 0;
  why: string | null = null;
  /** The innermost power that is being played out. `hasManyTargets` is 1 while it goes through several. */
  using: Power | null = null;
  hasManyTargets = 0;
  /** The targets of the powers under way, innermost last, and where that swing's are. */
  picked = new List<Fighter>();
  caughtFrom = 0;
  caughtTo = 0;
  /** What the swings under way have done once for all their targets. */
  once = new KeptRolls();
  /** The area of the swing under way, and one for each of those that have been placed and not yet resolved. */
  area: Area | null = null;
  areas: Area[] = [];
  placed = 0;
  /** The squares of the moves under way, innermost last. */
  ways = new Squares();
  /** The id of whoever is making an opportunity attack. */
  opportunist = -1;
  /** The target of the power whose step is using another, which `another` and `of target` then mean. */
  anchor: Fighter | null = null;
  triggerDepth = 0;
  /** The effects that `remove` steps are about to end. */
  removing = new List<Effect>();
  /** How many stacks of modifiers are open. */
  stacking = 0;
}

/** What a fight changes about a side. */
export class SideInFight {
  standing = 0;
  /** 1 from the moment that nobody is standing. */
  beaten = 0;
  /** 1 once one of those who started the fight has dropped, or died. */
  anyDropped = 0;
  anyDied = 0;
  /** The side's standing member with the fewest hit points; null when that has to be looked for again. */
  weakest: Fighter | null = null;
}

export class SideState extends SideInFight {
  members = new List<Fighter>();
  /** How many of its members start the encounter; the rest were summoned. */
  starters = 0;
}

/** What a combat changes about the copies of one creature. */
export class GroupState {
  /** How many are in the fight, and how many of those started it. */
  present = 0;
  starters = 0;
  ledger = new GroupLedger([]);
}

/** What a combat changes about a map. A fight empties the cells as it ends. */
export class BoardState {
  cells = new Cells(0, 0);
  /** What settles ties in this combat. */
  orientation = Orientation.of(0);
}
