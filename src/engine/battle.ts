import type { Key } from "../dice/stream.js";
import { Stream } from "../dice/stream.js";
import { track } from "../util/caches.js";
import { inOthersAt, Slot } from "./codes.js";
import { type Columns, columnsOf } from "./counts/columns.js";
import { Spread, Tallier } from "./counts/tally.js";
import type { Effect } from "./effects/effect.js";
import type { Zone } from "./effects/zones.js";
import { type Fighter, NEVER } from "./fighter.js";
import { Amount } from "./formulas/amount.js";
import { KeptRolls } from "./formulas/kept-rolls.js";
import type { Stack } from "./formulas/modifiers.js";
import type { Area } from "./grid/area.js";
import type { Board } from "./grid/board.js";
import { Squares } from "./grid/squares.js";
import { List } from "./list.js";
import { D20, Die } from "./powers/die.js";
import { deniedBy, GameEvent } from "./powers/event.js";
import type { Encounter, Expr, Program, Rules } from "./program.js";
import { remember } from "./remember.js";
import type { Recorder } from "./replay/recorder.js";
import { Layers } from "./sheets/layer.js";
import type { Power } from "./sheets/power.js";
import { type Readings, readByRolls } from "./sheets/readings.js";
import { Terms } from "./sheets/term.js";
import { Thresholds } from "./sheets/thresholds.js";
import { Stage } from "./stage.js";
import { Side, Troop } from "./troop.js";
import { type Price, poolMask, pricesOf } from "./turns/budget.js";
import { walk } from "./walk.js";

/** A linked program and the state of the combat that is being played with it. */
export class Battle {
  readonly rules: Rules;
  readonly dice = new Stream();
  /** What attacks, saves and checks roll, and the true d20 of initiative and dying. */
  readonly die: Die;
  readonly d20 = new Die(D20);
  /** 1 where an attack must beat the defence. */
  readonly toBeat: number;
  readonly confirms: number;
  readonly endsRoundsWithDying: number;
  /** How far apart the degrees of success are; out of reach where there are none. */
  readonly degrees: number;
  readonly columns: Columns;
  readonly row: Float64Array;
  readonly tallier: Tallier;
  /** Takes the swings of powers that have no distribution to report. */
  readonly unreported = new Spread();
  readonly layers: Layers;
  readonly terms = new Terms();
  readonly readByRolls: Readings;
  /** The stats that some attack is rolled against. */
  readonly defences: number[];
  /** By tag: the facts of a blow that make it untrue of that blow. */
  readonly deniedBy: Int32Array;
  readonly sides: Side[];
  readonly troops: Troop[];
  readonly isMapless: boolean;
  readonly stages: Stage[];
  /** The fights of a day, each with the rest that follows it. */
  readonly schedule: { stage: Stage; rest: Encounter["rest"] }[];
  /** The day under way: its dice, its counts so far, which fight it is in, and whether one was a draw. */
  dayKey: Key = [0, 0];
  dayNumber = 0;
  readonly totals: Float64Array;
  fight = 0;
  hasDrawn = false;
  /** The fight under way, those who started it, and its map. */
  stage!: Stage;
  roster: Fighter[] = [];
  board: Board | null = null;
  readonly prices: Record<"opportunity" | "move" | "hurry" | "step", Price | null>;
  hasCompanions = false;
  /** Whether anything waits for the start or the end of the combat. */
  marksBoundaries = false;
  /** The pools that fill at the end of a turn. */
  readonly latePools: number;
  /** The events that somebody watches in others. */
  watchedBefore: number;
  watchedAfter: number;
  /** By id: everyone who has been in any combat so far. */
  readonly fighters: Fighter[] = [];

  readonly order = new List<Fighter>();
  /** The place in the order whose turn it is, and that creature's id. */
  cursor = 0;
  active = -1;
  round = 0;
  /** Counts turns. */
  turn = 0;
  /** The side that won the last fight, or -1. */
  winner = -1;

  sidesLeft = 0;
  /** 1 once at most one side is left. Flags that the hot path tests are numbers, which V8 tests fastest. */
  over = 0;
  /** Not 0 while zones, brief effects or once-a-turn uses may give any turn work to do. */
  busy = 0;
  /** 1 in a turn that was put off, which cannot be put off again. */
  isResumed = 0;
  /** Powers used in this turn. */
  steps = 0;
  /** The line of tactics that chose the power now starting. */
  line = 0;
  /** Those who have spent a once-a-turn use in this turn. */
  readonly spenders = new List<Fighter>();
  /** The effects that end with an event or with this turn. */
  readonly brief = new List<Effect>();
  readonly zones = new List<Zone>();

  /** Stands for no event at all. */
  readonly calm = new GameEvent(null);
  event = this.calm;
  /** The event that `cancel` voids and `end of event` waits for. */
  cause = this.calm;
  /** What `creator` and `targets` read. */
  creator: Fighter | null = null;
  targets = 0;
  bystanders = 0;
  /** The area of the swing under way, and one for each of those that have been placed and not yet resolved. */
  area: Area | null = null;
  readonly areas: Area[] = [];
  placed = 0;
  /** The squares of the moves under way, innermost last. */
  readonly ways = new Squares();
  /** Whether the last move toward a target was cut short. */
  isThwarted = false;
  /** The id of whoever is making an opportunity attack. */
  opportunist = -1;
  /** The target of the power whose step is using another, which `another` and `of target` then mean. */
  anchor: Fighter | null = null;
  /** The innermost power that is being played out, and a number for its swing if that has several targets, else 0. */
  using: Power | null = null;
  swing = 0;
  swings = 0;
  /** Where in `picked` that swing's targets are. */
  caughtFrom = 0;
  caughtTo = 0;
  /** What the swings under way have done once for all their targets. */
  readonly once = new KeptRolls();
  triggerDepth = 0;
  /** Counts triggered powers, so that a roll can tell whether one interrupted it. */
  reactions = 0;
  /** Counts passes over effects, and applications that share a save. */
  passes = 0;
  /** The targets of the powers under way, innermost last. */
  readonly picked = new List<Fighter>();
  /** The effects that `remove` steps are about to end. */
  readonly doomed = new List<Effect>();
  readonly stacks: Stack[] = [];
  stacking = 0;
  /** How many sheets, and how many lines of tactics, have been worked out. */
  lines = 0;
  sheets = 0;
  readonly spareEffects = new List<Effect>();
  readonly spareZones = new List<Zone>();
  /** The formulas that come to the same on every sheet, and what they come to. */
  readonly common = new WeakMap<Expr, Expr>();
  private readonly verdicts: Thresholds[] = [];
  private readonly amounts = new Map<Expr, Amount>();

  constructor(
    readonly program: Program,
    readonly log: Recorder | null = null,
  ) {
    this.rules = program.rules;
    this.die = new Die(program.rules.d20);
    this.degrees = program.rules.degrees || NEVER;
    this.confirms = +program.rules.confirmCriticals;
    this.endsRoundsWithDying = +(program.rules.dying.rollsAt === "end of round");
    this.isMapless = program.encounters.every(({ map }) => map === null);
    this.toBeat = program.rules.tieHits ? 0 : 1;
    const { opportunity, movement } = program.rules;
    this.prices = {
      opportunity: pricesOf(opportunity.action),
      move: pricesOf(movement.action),
      hurry: pricesOf(movement.hurry),
      step: pricesOf(movement.step),
    };
    this.columns = columnsOf(program);
    this.row = new Float64Array(this.columns.layout.columns);
    this.tallier = new Tallier(this.columns.layout);
    this.deniedBy = Int32Array.from(program.tags, deniedBy);
    this.layers = new Layers(program);
    this.readByRolls = readByRolls(program);
    const rolls = program.groups.flatMap((group) => group.powers.map((power) => power.roll));
    this.defences = [...new Set(rolls.flatMap((roll) => (roll?.kind === "attack" ? [roll.defence] : [])))];
    this.latePools = program.pools.reduce((mask, p, i) => (p.refresh === "end of turn" ? mask | poolMask(i) : mask), 0);
    this.sides = program.sides.map((name, i) => new Side(name, i + 1));
    this.troops = program.groups.map((plan, i) => new Troop(this, plan, this.sides[plan.side], this.columns.troops[i]));
    const reactions = this.troops.flatMap((troop) => troop.reactions);
    this.watchedBefore = reactions.reduce((mask, { triggers }) => mask | inOthersAt(triggers, Slot.Before), 0);
    this.watchedAfter = reactions.reduce((mask, { triggers }) => mask | inOthersAt(triggers, Slot.After), 0);
    this.stages = program.encounters.map((encounter) => new Stage(this, encounter));
    this.stages[0].set();
    this.schedule = this.stages.flatMap((stage) =>
      Array.from({ length: stage.plan.repeat }, (_, i) => ({
        stage,
        rest: i + 1 === stage.plan.repeat ? stage.plan.rest : "none",
      })),
    );
    this.totals = new Float64Array(program.isDay ? this.row.length : 0);
    walk(program, ({ event }) => {
      this.marksBoundaries ||= event === "start of combat" || event === "end of combat";
    });
    for (const troop of this.troops) troop.base.linkTactics();
    track(this);
  }

  get encountersLeft(): number {
    return this.schedule.length - this.fight - 1;
  }

  forget(): void {
    this.layers.forget();
    this.terms.forget();
    for (const troop of this.troops) troop.forget();
  }

  /** A list that holds all of a creature's enemies, in no set order, and where there are more than two sides others too. */
  enemiesOf(f: Fighter): List<Fighter> {
    return this.sides.length === 2 ? f.rival.members : this.order;
  }

  thresholds(critFrom: number): Thresholds {
    this.verdicts[critFrom] ??= new Thresholds(this, critFrom);
    return this.verdicts[critFrom];
  }

  /** A formula of the rules, which belongs to no sheet. */
  amount(formula: Expr): Amount {
    return this.amounts.get(formula) ?? remember(this.amounts, formula, new Amount(formula));
  }
}
