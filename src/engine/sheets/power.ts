import { substitute } from "../../dice/fold.js";
import { constant, roundDown } from "../../dice/formula.js";
import type { Stream } from "../../dice/stream.js";
import { reserve } from "../../util/caches.js";
import { remember } from "../../util/remember.js";
import type { Price } from "../budget.js";
import { Degree, Fact, Roll, Stat } from "../codes.js";
import type { PowerLedger } from "../counts/ledger.js";
import { Amount } from "../formulas/amount.js";
import { beyond } from "../formulas/beyond.js";
import { type Evaluate, evaluator } from "../formulas/evaluate.js";
import { Stack } from "../formulas/modifiers.js";
import type { Expr, OutcomePlan, PowerPlan, Selector, StepPlan } from "../program.js";
import { blowOf, stepsOf } from "../program.js";
import { Aim } from "./aim.js";
import type { BasePower, Cost } from "./base-power.js";
import { Bytes } from "./bytes.js";
import { Matchup } from "./matchup.js";
import { Outcome, Step } from "./outcome.js";
import type { Sheet } from "./sheet.js";
import { isPlainAttack, Strike } from "./strike-damage.js";
import type { Term } from "./term.js";
import { SwingThresholds } from "./thresholds.js";

const RECENT = 32;

/** A power with the numbers that its user has under some of its sheets. */
export class Power {
  // What every swing reads comes first, with a value, so that it shares a few cache lines.
  /** A small cache in front of `matchups`, by the sheet's serial. */
  private readonly recent: (Matchup | null)[] = new Array(RECENT).fill(null);
  /** 1 where the power is more than an attack with fixed numbers and plain damage, so it is played as events. */
  readonly needsEvents: number = 1;
  readonly roll: Roll = Roll.None;

  readonly penalties: number[] | null = null;
  /** The draws that a hit takes and a miss passes over. */
  readonly skips: number = 0;
  readonly times: number = 1;
  readonly hasSideEffects: number = 0;
  /** Whether a use needs an event of its own: something may read it, or last until it ends. */
  readonly readsItsUse: boolean = true;
  readonly grantedBy: number = -1;
  readonly sustains: number = -1;
  readonly charges: boolean = false;
  readonly onlyGains: boolean = false;
  readonly usable: boolean = false;
  readonly isMelee: boolean = false;
  readonly prices: Price | null = null;
  readonly cost: Cost | null = null;

  readonly dice: Stream;
  readonly index: number;
  readonly plan: PowerPlan;
  readonly ledger: PowerLedger;
  /** By tag: 1 where the power has it. */
  readonly tags: Uint8Array;
  readonly types: number;
  /** Its user's modifiers that can apply to it, and its own. */
  readonly attackTerms: Term[];
  readonly damageTerms: Term[];
  /** The modifiers to the damage of its zones and effects, once needed. */
  private lingeringTerms: Term[] | null = null;
  readonly checkTerms: Term[];
  readonly saveTerms: Term[];
  readonly critTerms: Term[];
  readonly missTerms: Term[];
  /** The attack bonus by swing, or the one bonus of a check. */
  readonly bonuses: Amount[] = [];
  /** The attack bonus by swing, with the modifiers, where none of them depends on the moment. */
  readonly toHit: number[];
  readonly swingsAlike: boolean;
  /** Whether its bonuses and its DC are plain numbers. */
  readonly hasFixedNumbers: boolean;

  /** The defence or save that it tests. */
  readonly against: number = -1;
  readonly dc: Amount | null = null;
  readonly critFrom: number = 0;
  readonly multiplier: number = 2;
  readonly outcomes: (Outcome | null)[];
  readonly effect: Outcome | null;
  readonly closing: Outcome | null;
  /** How it picks its targets when no line says. */
  readonly aim: Aim;
  /** The damage of a hit and of a crit, unless the power `needsEvents`. */
  readonly onHit: Strike;
  readonly onCrit: Strike;
  readonly thresholds: SwingThresholds;
  private readonly matchups = new WeakMap<Sheet, Matchup>();

  private readonly aimsWithin = new Map<Selector, Aim>();
  private readonly steps = new Map<StepPlan, Step>();
  private readonly relinked = new Map<OutcomePlan, Outcome>();

  /** `sheet` is the first of the sheets that share this power. */
  constructor(
    readonly sheet: Sheet,
    readonly base: BasePower,
  ) {
    const { battle, ledgers } = sheet.group;
    const { plan, index } = base;
    const steps = [...plan.outcomes, plan.effect].flatMap(stepsOf);
    reserve(Bytes.Power + Bytes.Outcome * steps.length);
    this.dice = battle.dice;
    this.plan = plan;
    this.index = index;
    this.ledger = ledgers[index];
    this.tags = base.tags;
    this.usable = base.isUsableWith(sheet);
    this.prices = base.prices;
    this.cost = base.cost;
    this.times = plan.times;
    this.grantedBy = plan.grantedBy;
    this.sustains = plan.sustains;
    this.charges = plan.charge !== null;
    this.isMelee = plan.range.kind === "melee";
    this.hasSideEffects = base.hasSideEffects;
    this.onlyGains = base.facts.onlyGains;
    this.attackTerms = this.termsFor(Stat.Attack);
    this.damageTerms = this.termsFor(Stat.Damage);
    this.checkTerms = this.termsFor(Stat.Checks);
    this.saveTerms = this.termsFor(Stat.SavesAgainst);
    this.critTerms = this.termsFor(Stat.CritRange);
    this.missTerms = this.termsFor(Stat.MissChance);

    const { roll } = plan;
    this.roll = roll === null ? Roll.None : { attack: Roll.Attack, save: Roll.Save, check: Roll.Check }[roll.kind];
    if (roll?.kind === "attack") {
      this.bonuses = roll.bonuses.map((bonus) => this.amount(bonus));
      this.penalties = roll.penalties.length > 0 ? roll.penalties : null;
      this.against = roll.defence;
      this.critFrom = battle.die.highest + 1 - Math.max(1, roll.critWidth);
      this.multiplier = roll.multiplier;
    } else if (roll !== null) {
      this.dc = this.amount(roll.dc);
      if (roll.kind === "save") this.against = roll.stat;
      else this.bonuses = [this.amount(roll.bonus)];
    }
    this.hasFixedNumbers = [...this.bonuses, this.dc].every((amount) => amount === null || amount.isWhole);
    const isOnlyRoll = this.hasFixedNumbers && plan.effect === null && roll !== null && roll.kind !== "check";
    const stack = Stack.fixed(this.attackTerms);
    this.toHit = this.bonuses.map((bonus) => stack.apply(roundDown(bonus.fixed)) | 0);
    this.swingsAlike = this.penalties === null && this.toHit.every((bonus) => bonus === this.toHit[0]);

    // A hit that does nothing can still carry a rider.
    this.outcomes = plan.outcomes.map((outcome, degree) =>
      this.roll === Roll.Attack && degree >= Degree.Hit
        ? new Outcome(this, outcome ?? blowOf([]), true)
        : outcome && new Outcome(this, outcome, false),
    );
    this.skips = this.outcomes[Degree.Hit]?.parts.length ?? 0;
    this.effect = base.effect && new Outcome(this, base.effect, false);
    this.closing = base.closing && new Outcome(this, base.closing, false);
    this.types = base.facts.types;
    this.aim = new Aim(this, plan.target, null, [plan.requires]);

    this.readsItsUse = !isOnlyRoll || steps.length > 0 || !this.aim.isSingle;

    const isPlain = isPlainAttack(this);
    this.needsEvents = isPlain ? 0 : 1;
    this.thresholds = new SwingThresholds(battle.thresholds(isPlain ? this.critFrom : battle.die.highest));
    this.onHit = isPlain ? Strike.of(this, Degree.Hit) : Strike.NONE;
    this.onCrit = isPlain ? Strike.of(this, Degree.Crit) : Strike.NONE;
  }

  /** The same power for a creature whose sheet may have changed. */
  on(sheet: Sheet): Power {
    return sheet === this.sheet ? this : sheet.power(this.index);
  }

  /** The aim for a use by another power's step. With no `pick` of its own, it follows that power's. */
  aimWithin({ chooser }: Aim): Aim {
    const { aim, plan } = this;
    const isOpen = aim.isSingle && aim.enemies && aim.only === null && plan.target.pick === null;
    if (!isOpen || chooser === null) return aim;
    return (
      this.aimsWithin.get(chooser) ??
      remember(this.aimsWithin, chooser, new Aim(this, plan.target, chooser, [plan.requires]))
    );
  }

  matchup(sheet: Sheet): Matchup {
    const matchup = this.recent[sheet.serial & (RECENT - 1)];
    return matchup !== null && matchup.sheet === sheet ? matchup : this.fetchMatchup(sheet);
  }

  private fetchMatchup(sheet: Sheet): Matchup {
    const matchup = this.matchups.get(sheet) ?? remember(this.matchups, sheet, new Matchup(this, sheet));
    this.recent[sheet.serial & (RECENT - 1)] = matchup;
    return matchup;
  }

  amount(formula: Expr): Amount {
    return new Amount(this.sheet.stats.fold(formula));
  }

  /** A step or an outcome with its numbers, also one that was begun with another sheet. A hit and a crit share steps. */
  step(plan: StepPlan): Step {
    return this.steps.get(plan) ?? remember(this.steps, plan, new Step(this, plan));
  }

  outcome(plan: OutcomePlan, isHit: boolean): Outcome {
    return this.relinked.get(plan) ?? remember(this.relinked, plan, new Outcome(this, plan, isHit));
  }

  /** A test with its user's numbers. Null where it always holds. */
  test(formula: Expr | null): Evaluate | null {
    const folded = formula && this.sheet.stats.fold(formula);
    return folded === null || (folded.op === "number" && folded.value !== 0) ? null : evaluator(folded);
  }

  damageTermsAt(time: Outcome["time"]): Term[] {
    if (time === "now") return this.damageTerms;
    this.lingeringTerms ??= this.termsFor(Stat.Damage, Fact.Lingering);
    return this.lingeringTerms;
  }

  /** Whether a tag holds of an event with these facts: its ongoing damage, for one, is no attack. */
  hasTag(tag: number, facts: number): boolean {
    return (this.sheet.group.battle.deniedBy[tag] & facts) === 0 && this.tags[tag] === 1;
  }

  private termsFor(stat: Stat, facts = 0): Term[] {
    if (!this.base.modifiedBy.includes(stat)) return [];
    const { terms } = this.sheet.group.battle;
    const fold = (formula: Expr) =>
      substitute(
        this.sheet.stats.fold(formula),
        (ref): Expr => (ref.is === "tag" ? constant(+this.hasTag(ref.tag, facts)) : { op: "ref", ref }),
      );
    const overEnhancement = ({ modifier, creator, condition, amount }: Term) =>
      terms.of(modifier, fold, creator, condition, beyond(amount.formula, constant(this.plan.enhancement)));
    return [
      ...this.sheet.terms[stat].map((term) =>
        term.readsTags ? terms.of(term.modifier, fold, term.creator, term.condition, term.amount.formula) : term,
      ),
      ...this.plan.modifiers.filter((modifier) => modifier.stat === stat).map((own) => terms.of(own, fold, null)),
    ]
      .map((term) => (term?.modifier.rivalsEnhancement && this.plan.enhancement > 0 ? overEnhancement(term) : term))
      .filter((term) => term !== null);
  }
}
