import { track } from "../util/caches.js";
import type { List } from "../util/list.js";
import { remember } from "../util/remember.js";
import { type Price, poolMask, pricesOf } from "./budget.js";
import { inOthersAt, NEVER, Slot, unableTo } from "./codes.js";
import { type Columns, columnsOf } from "./counts/columns.js";
import { Spread, Tallier } from "./counts/tally.js";
import type { Fighter } from "./fighter.js";
import type { Circumstances } from "./forecast/forecast.js";
import { Amount } from "./formulas/amount.js";
import { D20, Die } from "./formulas/die.js";
import type { Stack } from "./formulas/modifiers.js";
import { Group, Side } from "./group.js";
import type { Policy } from "./options/option.js";
import { Option } from "./options/option.js";
import type { Encounter, Expr, Program, Rules } from "./program.js";
import { Contents } from "./program.js";
import type { Recorder } from "./replay/recorder.js";
import { Layers } from "./sheets/layer.js";
import { Terms } from "./sheets/term.js";
import { Thresholds } from "./sheets/thresholds.js";
import { Stage } from "./stage.js";
import { BattleState } from "./state/battle.js";
import { deniedBy } from "./state/event.js";

/** A linked program, its caches, and the state of the combat that is being played with it. */
export class Battle extends BattleState {
  // The linked program, which never changes.
  readonly rules: Rules;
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
  /** The stats that some attack is rolled against. */
  readonly defences: number[];
  /** By tag: the facts of an event under which the tag does not hold. */
  readonly deniedBy: Int32Array;
  readonly sides: Side[];
  readonly groups: Group[];
  /** By id: everyone who has been in any combat so far. */
  readonly fighters: Fighter[] = [];
  readonly isMapless: boolean;
  readonly stages: Stage[];
  /** The fights of a day, each with the rest that follows it. */
  readonly schedule: { stage: Stage; rest: Encounter["rest"] }[];
  readonly prices: Record<"opportunity" | "move" | "hurry" | "step", Price | null>;
  /** Whether anything waits for the start or the end of the combat. */
  readonly marksBoundaries: boolean;
  /** The events in others that some power waits for. */
  readonly powersWatchBefore: number;
  readonly powersWatchAfter: number;
  /** All that any condition of the program forbids, as bits of `Unable`. */
  readonly forbidden: number;
  readonly hasLair: boolean;
  /** Whether some condition ends when its bearer drops or is stopped. */
  readonly hasFragile: boolean;
  /** The pools that fill at the end of a turn. */
  readonly latePools: number;

  // Where the counts of finished combats go.
  readonly tallier: Tallier;
  /** Takes the damage of powers that have no distribution to report. */
  readonly unreported = new Spread();

  // Caches, and storage that holds nothing from one use to the next.
  readonly layers: Layers;
  readonly terms = new Terms();
  /** How many sheets have been worked out. */
  sheets = 0;
  /** The formulas that come to the same on every sheet, and what they come to. */
  readonly common = new WeakMap<Expr, Expr>();
  private readonly verdicts: Thresholds[] = [];
  private readonly amounts = new Map<Expr, Amount>();
  readonly stacks: Stack[] = [];
  /** A reusable option, for callers that take or drop it at once. */
  readonly option: Option;
  /** In a rehearsal: what stands in for the map. */
  circumstances: Circumstances | null = null;

  constructor(
    readonly program: Program,
    readonly policy: Policy,
    public log: Recorder | null = null,
  ) {
    super();
    this.rules = program.rules;
    this.die = new Die(program.rules.d20);
    this.degrees = program.rules.degrees || NEVER;
    this.confirms = +program.rules.confirmCriticals;
    this.endsRoundsWithDying = +(program.rules.dying.rollsAt === "end of round");
    this.isMapless = program.encounters.every(({ map }) => map === null);
    this.forbidden = unableTo(program.bundles.flatMap(({ cannot }) => cannot));
    this.hasFragile = program.bundles.some(({ onDrop, onStop }) => (onDrop ?? onStop) !== null);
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
    const rolls = program.groups.flatMap((group) => group.powers.map((power) => power.roll));
    this.defences = [...new Set(rolls.flatMap((roll) => (roll?.kind === "attack" ? [roll.defence] : [])))];
    this.latePools = program.pools.reduce((mask, p, i) => (p.refresh === "end of turn" ? mask | poolMask(i) : mask), 0);
    this.sides = program.sides.map((name, i) => new Side(name, i + 1));
    this.groups = program.groups.map(
      (plan, i) => new Group(this, i, plan, this.sides[plan.side], this.columns.groups[i]),
    );
    const reactions = this.groups.flatMap((group) => group.reactions);
    this.powersWatchBefore = reactions.reduce((mask, { triggers }) => mask | inOthersAt(triggers, Slot.Before), 0);
    this.powersWatchAfter = reactions.reduce((mask, { triggers }) => mask | inOthersAt(triggers, Slot.After), 0);
    this.stages = program.encounters.map((encounter, i) => new Stage(this, i, encounter));
    this.stages[0].set();
    this.schedule = this.stages.flatMap((stage) =>
      Array.from({ length: stage.plan.repeat }, (_, i) => ({
        stage,
        rest: i + 1 === stage.plan.repeat ? stage.plan.rest : "none",
      })),
    );
    this.totals = new Float64Array(program.isDay ? this.row.length : 0);
    this.daySpent = new Float64Array(program.isDay ? program.sides.length : 0);
    const { triggers } = new Contents().addGroups(program.groups).addBundles(program.bundles).addRules(program.rules);
    this.marksBoundaries = triggers.some(({ event }) => event === "start of combat" || event === "end of combat");
    this.hasLair = triggers.some(({ event }) => event === "lair count");
    this.option = new Option(this.fighters[0]);
    track(this);
  }

  get encountersLeft(): number {
    return this.schedule.length - this.fight - 1;
  }

  forget(): void {
    this.layers.forget();
    this.terms.forget();
    for (const group of this.groups) group.forget();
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
