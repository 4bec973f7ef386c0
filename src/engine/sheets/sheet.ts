import { reserve } from "../../util/caches.js";
import { type Price, pricesOf, withPool } from "../budget.js";
import { inOthers, NEVER, Slot, Stat, Unable, unableTo } from "../codes.js";
import { Amount } from "../formulas/amount.js";
import type { Group } from "../group.js";
import { LimitError } from "../limit.js";
import type { Bundle, OutcomePlan, PowerPlan, ResistancePlan } from "../program.js";
import type { BasePower } from "./base-power.js";
import { Bytes } from "./bytes.js";
import { bundlesHeld, type HeldBundle, keyOf, type Layer } from "./layer.js";
import type { Outcome } from "./outcome.js";
import type { Power } from "./power.js";
import { StatBlock } from "./stat-block.js";
import type { Term } from "./term.js";

type AnyResistance = Partial<ResistancePlan> & Pick<ResistancePlan, "amount" | "unless"> & { enhancement?: number };

/** A resistance, vulnerability or damage reduction. */
export interface Resistance {
  /** The damage types that it covers, as bits. */
  types: number;
  amount: Amount;
  unless: number[];
  enhancement: number;
  from: number[];
  isImmunity: boolean;
  /** The amount left against the blow under way; -1 where it does not count. */
  left: number;
}

/**
 * Everything that follows from what a creature is and the effects that it bears, worked out once for each
 * combination that comes up. An effect coming or going only swaps one sheet for another.
 */
export class Sheet {
  // What every turn reads comes first, with a value, so that it shares a few cache lines.
  readonly serial: number = 0;
  readonly unable: number = 0;
  readonly budget: number = 0;
  /** What the modifiers add to hit points, and to their maximum. */
  readonly hp: number = 0;
  readonly maxHp: number = 0;
  /** Speed in half squares; -1 where it depends on the moment. */
  readonly speed: number = 0;
  /** The initiative bonus, where that has no modifiers; else `NEVER`. */
  readonly initiative: number = 0;
  /** Whatever the policy has worked out about this sheet, forgotten with the other caches. */
  notes: unknown = undefined;
  /** The creature's own events that its powers wait for, and those of others. */
  readonly listensBefore: number = 0;
  readonly listensAfter: number = 0;
  readonly watches: number = 0;
  /** 1 where a blow on the creature meets a resistance or a modifier. */
  readonly changesDamage: number = 0;
  /** 1 where an attack on the creature takes more than a number to beat and hit points to lose. */
  readonly changesAttacks: number = 0;
  /** Not 0 where the start or the end of each turn has work to do. */
  readonly hasUpkeep: number = 0;
  /** The same for sheets with equal layers. */
  readonly key: string;

  readonly stats: StatBlock;
  /** Copied from `stats`, to save the hot path a load. */
  readonly values: number[];
  readonly live: number[];
  readonly terms: Term[][];
  readonly fixedBases: number[];
  readonly has: number[];
  readonly attacksAgainst: Term[];
  readonly cannotUse: number[];
  readonly hasLivePools: boolean;
  readonly resists: Resistance[];
  readonly vulnerabilities: Resistance[];
  readonly reductions: Resistance[];
  readonly immuneTypes: number;
  readonly immuneTags: number[];
  readonly immuneBundles: number[];
  readonly immuneToCrits: boolean;
  readonly hasResistances: boolean;
  /** Its triggered powers. */
  readonly reactions: BasePower[];
  readonly shakeOffs: { bundle: number; prices: Price | null }[];
  readonly next = new Map<Layer, Sheet>();

  /** A small cache in front of `next`, by the layer's id. */
  private readonly recent: ({ layer: Layer; sheet: Sheet } | null)[] = [null, null, null, null];
  private lastRule: Outcome | null = null;
  private readonly powers: (Power | null)[];

  constructor(
    readonly group: Group,
    readonly layers: readonly Layer[],
  ) {
    const { program } = group.battle;
    reserve(
      Bytes.Sheet + Bytes.SheetEntry * (program.stats.length + program.bundles.length + group.plan.powers.length),
    );
    this.serial = group.battle.sheets++;
    this.key = keyOf(layers);
    const held = bundlesHeld(program, layers);
    const plans = held.map(({ plan }) => plan);
    this.stats = new StatBlock(group, held);
    this.values = this.stats.values;
    this.live = this.stats.live;
    this.terms = this.stats.terms;
    this.fixedBases = this.stats.fixedBases;
    this.has = this.stats.has;
    if (this.live[Stat.Hp] + this.live[Stat.MaxHp] > 0) {
      throw new LimitError("a modifier to hit points cannot depend on the moment; apply it as an effect instead");
    }
    this.initiative = this.terms[Stat.Initiative].length === 0 ? this.fixedBases[Stat.Initiative] : NEVER;
    this.hp = this.values[Stat.Hp];
    this.maxHp = this.hp + this.values[Stat.MaxHp];
    this.hasLivePools = program.pools.some(({ stat }) => this.live[stat] === 1);
    this.attacksAgainst = this.terms[Stat.AttacksAgainst];
    this.unable = unableTo(plans.flatMap((plan) => plan.cannot));
    this.hasUpkeep =
      group.roundCounters.length | group.battle.latePools | (this.unable & Unable.Act) | +this.hasLivePools;
    this.cannotUse = plans.flatMap((plan) => plan.cannotUse);
    this.budget = program.pools.reduce((budget, { stat }, pool) => withPool(budget, pool, this.values[stat]), 0);
    this.speed = this.live[Stat.Speed] === 1 ? -1 : this.halvesOf(this.values[Stat.Speed]);
    this.resists = this.resistancesOf(held, (plan) => plan.resist);
    this.vulnerabilities = this.resistancesOf(held, (plan) => plan.vulnerable);
    this.reductions = this.resistancesOf(held, (plan) => plan.reduction);
    this.immuneTypes = plans.flatMap((plan) => plan.immune.types).reduce((mask, type) => mask | (1 << type), 0);
    this.immuneTags = plans.flatMap((plan) => plan.immune.tags);
    this.immuneBundles = plans.flatMap((plan) => plan.immune.bundles);
    this.immuneToCrits = plans.some((plan) => plan.immune.criticals);
    this.hasResistances =
      this.resists.length + this.vulnerabilities.length + this.reductions.length + this.immuneTypes > 0;
    const isGuarded =
      this.hasResistances ||
      this.immuneToCrits ||
      group.battle.defences.some((stat) => this.live[stat] === 1) ||
      [Stat.AttacksAgainst, Stat.DamageTaken, Stat.Concealment].some(
        (s) => this.terms[s].length + this.values[s] !== 0,
      );
    this.changesDamage = +(this.hasResistances || this.terms[Stat.DamageTaken].length > 0);
    this.changesAttacks = +isGuarded;
    this.shakeOffs = held.flatMap(({ bundle, plan }) =>
      plan.shakeOff === null ? [] : [{ bundle, prices: pricesOf(plan.shakeOff) }],
    );

    const powers = group.plan.powers;
    this.powers = Array.from({ length: powers.length + 1 }, () => null);
    this.reactions = group.reactions.filter(({ plan }) => this.isGranted(plan));
    const awaited = (slot: Slot) => this.reactions.reduce((mask, { triggers }) => mask | triggers[slot], 0);
    this.listensBefore = awaited(Slot.Before);
    this.listensAfter = awaited(Slot.After);
    this.watches = this.reactions.reduce((mask, { triggers }) => mask | inOthers(triggers), 0);
  }

  with(layer: Layer): Sheet {
    const known = this.recent[layer.id & 3];
    if (known !== null && known.layer === layer) return known.sheet;
    const sheet = this.next.get(layer) ?? this.group.extend(this, layer);
    if (known === null) this.recent[layer.id & 3] = { layer, sheet };
    else {
      known.layer = layer;
      known.sheet = sheet;
    }
    return sheet;
  }

  forget(): void {
    this.next.clear();
    this.recent.fill(null);
    this.powers.fill(null);
    this.lastRule = null;
    this.notes = undefined;
  }

  /** Whether two sheets have the same layers, even if the caches were emptied in between. */
  equals(other: Sheet): boolean {
    return this === other || (this.layers.length === other.layers.length && this.key === other.key);
  }

  power(index: number): Power {
    this.powers[index] ??= this.group.basePower(index).powerFor(this);
    return this.powers[index];
  }

  /** Steps that belong to the rules and to no power. */
  outcome(plan: OutcomePlan): Outcome {
    if (this.lastRule?.plan !== plan) this.lastRule = this.power(this.group.plan.powers.length).outcome(plan, false);
    return this.lastRule;
  }

  /** The keyword of a power that the creature is immune to, or -1. */
  immunityTo(power: Power): number {
    for (let i = 0; i < this.immuneTags.length; i++)
      if (power.tags[this.immuneTags[i]] === 1) return this.immuneTags[i];
    return -1;
  }

  /** A speed in feet or squares, as the system has it, in half squares. */
  halvesOf(speed: number): number {
    return (this.unable & Unable.Move) !== 0 ? 0 : Math.max(0, (speed / this.group.battle.rules.square) | 0) << 1;
  }

  isGranted(power: PowerPlan): boolean {
    return power.grantedBy < 0 || this.has[power.grantedBy] > 0;
  }

  private resistancesOf(held: HeldBundle[], of: (plan: Bundle) => AnyResistance[]): Resistance[] {
    return held.flatMap(({ plan, frozen }) =>
      of(plan).map(({ types = -1, amount, unless, enhancement = 0, from = [], isImmunity = false }) => ({
        types,
        amount: new Amount(this.stats.fold(amount, frozen)),
        unless,
        enhancement,
        from,
        isImmunity,
        left: -1,
      })),
    );
  }
}
