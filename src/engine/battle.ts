import { bounds } from "../dice/distribution.js";
import { binary } from "../dice/fold.js";
import { constant, type Dice } from "../dice/formula.js";
import { Stream } from "../dice/stream.js";
import { Amount } from "./amount.js";
import { poolMask } from "./budget.js";
import { type Columns, columnsOf } from "./columns.js";
import type { Effect } from "./effect.js";
import { GameEvent } from "./event.js";
import type { Fighter } from "./fighter.js";
import { Layers } from "./layer.js";
import { List } from "./list.js";
import type { Stack } from "./modifiers.js";
import type { Power } from "./power.js";
import type { Expr, Program, Rules } from "./program.js";
import type { Recorder } from "./recorder.js";
import { Tallier } from "./tally.js";
import { Side, Troop } from "./troop.js";
import type { Zone } from "./zones.js";

/** A die, alone and as the better or worse of two. */
export class Die {
  readonly plain: Amount;
  readonly lowest: number;
  readonly highest: number;
  private readonly edges: [Amount, Amount, Amount];

  constructor(dice: Dice) {
    this.plain = new Amount(dice);
    this.edges = [new Amount(binary("min", dice, dice)), this.plain, new Amount(binary("max", dice, dice))];
    const [lowest, highest] = bounds(dice);
    this.lowest = lowest | 0;
    this.highest = highest | 0;
  }

  with(edge: number): Amount {
    return this.edges[edge + 1];
  }
}

const D20: Dice = { op: "dice", count: constant(1), sides: constant(20), rules: {} };

/** A linked program and the state of the combat that is being played with it. */
export class Battle {
  readonly rules: Rules;
  readonly dice = new Stream();
  /** What attacks, saves and checks roll, and the true d20 of initiative and dying. */
  readonly die: Die;
  readonly d20 = new Die(D20);
  /** 1 where an attack must beat the defence. */
  readonly toBeat: number;
  readonly columns: Columns;
  readonly row: Float64Array;
  readonly tallier: Tallier;
  readonly layers: Layers;
  /** The stats that some attack is rolled against. */
  readonly defences: number[];
  readonly sides: Side[];
  readonly troops: Troop[];
  /** Those who start every combat. */
  readonly roster: Fighter[];
  /** Scratch for sorting them: each place's initiative, and who in the roster has it. */
  readonly initiatives: Float64Array;
  readonly places: Int32Array;
  readonly hasCompanions: boolean;
  /** Whether any steps run before the first round, and whether some but not all are surprised. */
  readonly hasOpening: boolean;
  readonly hasSurprise: boolean;
  /** The pools that fill at the end of a turn. */
  readonly latePools: number;
  /** The events that somebody watches in others. */
  watchedBefore: number;
  watchedAfter: number;
  enlisted = 0;

  readonly order = new List<Fighter>();
  /** The place in the order whose turn it is, and that creature's id. */
  cursor = 0;
  active = -1;
  round = 0;
  encountersLeft = 0;
  sidesLeft = 0;
  over = false;
  /** Powers used in this turn. */
  steps = 0;
  /** Those who have spent a once-a-turn use in this turn. */
  readonly spenders = new List<Fighter>();
  /** The effects that end with an event or with this turn. */
  readonly brief = new List<Effect>();
  readonly zones = new List<Zone>();

  readonly events = [new GameEvent(0)];
  event = this.events[0];
  /** The event that `cancel` voids and `end of event` waits for. */
  cause = this.events[0];
  /** What `creator` and `targets` read. */
  creator: Fighter | null = null;
  targets = 0;
  /** The target of the power whose step is using another, which `another` and `of target` then mean. */
  anchor: Fighter | null = null;
  /** The innermost power that is being played out, and a number for its swing if that has several targets, else 0. */
  using: Power | null = null;
  swing = 0;
  swings = 0;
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
  readonly spareEffects = new List<Effect>();
  readonly spareZones = new List<Zone>();
  private readonly amounts = new Map<Expr, Amount>();

  constructor(
    readonly program: Program,
    readonly log: Recorder | null = null,
  ) {
    this.rules = program.rules;
    this.die = new Die(program.rules.d20);
    this.toBeat = program.rules.tieHits ? 0 : 1;
    this.columns = columnsOf(program);
    this.row = new Float64Array(this.columns.width);
    this.tallier = new Tallier(this.columns.layout);
    this.layers = new Layers(program);
    const rolls = program.groups.flatMap((group) => group.powers.map((power) => power.roll));
    this.defences = [...new Set(rolls.flatMap((roll) => (roll?.kind === "attack" ? [roll.defence] : [])))];
    this.latePools = program.pools.reduce((mask, p, i) => (p.refresh === "end of turn" ? mask | poolMask(i) : mask), 0);
    this.sides = program.sides.map((name, side) => new Side(name, this.columns.wins + side));
    if (this.sides.length === 2) for (const [i, side] of this.sides.entries()) side.rival = this.sides[1 - i];
    this.troops = program.groups.map((plan, i) => new Troop(this, plan, this.sides[plan.side], this.columns.troops[i]));
    this.watchedBefore = this.troops.reduce((mask, troop) => mask | troop.watchesBefore, 0);
    this.watchedAfter = this.troops.reduce((mask, troop) => mask | troop.watchesAfter, 0);
    this.roster = this.troops.flatMap((troop) => Array.from({ length: troop.plan.count }, () => troop.enlist()));
    this.initiatives = new Float64Array(this.roster.length);
    this.places = new Int32Array(this.roster.length);
    for (const f of this.roster) {
      f.side.members.add(f);
      f.side.starters++;
      const masters = this.troops[f.troop.plan.master]?.copies ?? [];
      f.master = masters[f.copy % masters.length] ?? null;
    }
    this.hasCompanions = this.roster.some((f) => f.master !== null);
    const surprised = this.roster.filter((f) => f.troop.plan.surprised).length;
    this.hasSurprise = surprised > 0 && (surprised < this.roster.length || !this.rules.surprise.round);
    this.hasOpening =
      this.hasSurprise || this.rules.startOfCombat !== null || program.groups.some(({ start }) => start !== null);
  }

  /** A formula of the rules, which belongs to no sheet. */
  amount(formula: Expr): Amount {
    let amount = this.amounts.get(formula);
    if (amount === undefined) {
      amount = new Amount(formula);
      this.amounts.set(formula, amount);
    }
    return amount;
  }
}
