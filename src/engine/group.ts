import { mean } from "../dice/distribution.js";
import { hasDice, isDice } from "../dice/fold.js";
import { roundDown } from "../dice/formula.js";
import { FARTHEST } from "../space/terrain.js";
import { reserve } from "../util/caches.js";
import { remember } from "../util/remember.js";
import type { Battle } from "./battle.js";
import type { GroupColumns } from "./counts/columns.js";
import { GroupLedger, PowerLedger } from "./counts/ledger.js";
import { Fighter } from "./fighter.js";
import { Amount } from "./formulas/amount.js";
import type { Counter, Expr, GroupPlan } from "./program.js";
import { BasePower } from "./sheets/base-power.js";
import { Bytes } from "./sheets/bytes.js";
import type { Layer } from "./sheets/layer.js";
import { keyOf } from "./sheets/layer.js";
import { Sheet } from "./sheets/sheet.js";
import { GroupState, SideState } from "./state/battle.js";

export class Side extends SideState {
  constructor(
    readonly name: string,
    /** The side's place among the sides, from 1. */
    readonly mark: number,
  ) {
    super();
  }
}

/** The copies of one creature on one side, and what they share. */
export class Group extends GroupState {
  /** By power. */
  readonly ledgers: PowerLedger[];
  readonly base: Sheet;
  readonly hp: Amount;
  /** Its hit points; 0 where they are rolled. */
  readonly fixedHp: number;
  private meanHp = 0;
  readonly rollsAtStart: boolean;
  readonly tempHp: Amount | null;
  /** The least blow that is massive damage for it. */
  readonly massive: Amount | null;
  readonly counters: Counter[];
  /** The counters that refill, or may recharge, at the start of its turn. */
  readonly roundCounters: Counter[];
  /** `counters`, by their number in the program. */
  readonly counterAt: (Counter | undefined)[] = [];
  /** Its triggered powers, including those that a condition grants. */
  readonly reactions: BasePower[];
  /** Its creatures. Those past `present` wait to be summoned. */
  readonly copies: Fighter[] = [];

  /** How far it strikes, and how far it threatens and flanks. */
  readonly reach: number;
  readonly threat: number;
  private readonly basePowers: BasePower[] = [];
  private readonly sheets = new Map<string, Sheet>();

  constructor(
    readonly battle: Battle,
    readonly index: number,
    readonly plan: GroupPlan,
    readonly side: Side,
    readonly columns: GroupColumns,
  ) {
    super();
    // What results leave out shares one ledger with the rules, unless a refund has to count its hits.
    const others = new PowerLedger(-1, false, battle.unreported);
    this.ledgers = [...plan.powers, null].map((power, i) => {
      if (power === null || (!power.reported && power.keptOnMiss.length === 0)) return others;
      const series = battle.tallier.series[columns.series[i]] ?? battle.unreported;
      return new PowerLedger(columns.powers[i], power.roll?.kind === "attack", series);
    });
    for (const [i, { countsAs }] of plan.powers.entries()) if (countsAs >= 0) this.ledgers[i] = this.ledgers[countsAs];
    this.ledger = new GroupLedger([...new Set(this.ledgers)]);
    this.roundCounters = plan.counters.filter(({ refresh, recharge }) => refresh === "round" || recharge > 0);
    const triggered = [...plan.powers.keys()].filter((i) => plan.powers[i].triggers.length > 0);
    this.reactions = triggered.map((i) => this.basePower(i));
    this.base = new Sheet(
      this,
      plan.traits.map((bundle) => battle.layers.plain(bundle)),
    );
    const amount = (formula: Expr) => new Amount(this.base.stats.fold(formula));
    this.hp = amount(plan.hp);
    const tempHp = amount(plan.tempHp);
    this.tempHp = tempHp.isFixed && tempHp.fixed <= 0 ? null : tempHp;
    this.fixedHp = roundDown(this.hp.fixed) | 0;
    const massive = battle.rules.massiveDamage.damage;
    this.massive = massive === null ? null : new Amount(massive);
    this.rollsAtStart = !this.hp.isFixed || this.tempHp !== null || (massive !== null && hasDice(massive));
    this.reach = plan.powers[plan.basicAttack]?.range.long ?? 1;
    this.threat = battle.rules.opportunity.adjacentOnly ? 1 : Math.min(this.reach, FARTHEST);
    this.counters = plan.counters;
    for (const counter of plan.counters) this.counterAt[counter.counter] = counter;
  }

  /** The hit points that it starts with on average. */
  get typicalHp(): number {
    const { formula } = this.hp;
    this.meanHp ||= Math.max(1, Math.round((isDice(formula) ? mean(formula) : 0) + this.base.maxHp));
    return this.meanHp;
  }

  basePower(index: number): BasePower {
    this.basePowers[index] ??= new BasePower(this, index);
    return this.basePowers[index];
  }

  /** Its next copy that is not yet in the combat. */
  enlist(): Fighter {
    if (this.present === this.copies.length) {
      const { fighters } = this.battle;
      const f = new Fighter(this, this.present, fighters.length);
      this.copies.push(f);
      fighters.push(f);
    }
    return this.copies[this.present++];
  }

  /** The sheet with one more layer. The order in which effects came makes no difference to it. */
  extend(sheet: Sheet, layer: Layer): Sheet {
    reserve(Bytes.Link);
    let next = sheet;
    if (layer.plan.stacks || !sheet.layers.some((known) => known.equals(layer))) {
      const layers = [...sheet.layers, layer].sort(inOrder);
      const key = keyOf(layers);
      next = this.sheets.get(key) ?? remember(this.sheets, key, new Sheet(this, layers));
    }
    return remember(sheet.next, layer, next);
  }

  /** Cuts every link to what has been worked out, so that only what is still in play stays in memory. */
  forget(): void {
    for (const known of [this.base, ...this.sheets.values(), ...this.copies.map(({ sheet }) => sheet)]) known.forget();
    this.sheets.clear();
    for (const base of this.basePowers) base?.forget();
  }
}

/** Orders layers by content. Ids depend on the combats played so far, and the order decides which die rolls first. */
const inOrder = (a: Layer, b: Layer): number => {
  const differs = a.values.findIndex((value, i) => value !== b.values[i]);
  return (
    a.bundle - b.bundle ||
    a.values.length - b.values.length ||
    (differs < 0 ? 0 : a.values[differs] - b.values[differs]) ||
    (a.creator?.group.columns.first ?? -1) - (b.creator?.group.columns.first ?? -1) ||
    (a.creator?.copy ?? 0) - (b.creator?.copy ?? 0)
  );
};
