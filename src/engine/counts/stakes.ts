// The most that one event can add to a count, from the program alone. Intervals leave room for one that never came up.

import { bounds } from "../../dice/bounds.js";
import { FormulaError } from "../../dice/errors.js";
import { binary, mapDice, substitute } from "../../dice/fold.js";
import { constant, type Dice } from "../../dice/formula.js";
import { Stat } from "../codes.js";
import { criticalFormula } from "../formulas/critical.js";
import type { Damage, Expr, GroupPlan, Modifier, PowerPlan, Program, Ref, Selector } from "../program.js";
import { amountOf, Contents, kindOf, partsOf } from "../program.js";

/** An exploding die has no most, so it counts as this many dice. */
const EXPLOSIONS = 4;
/** Ongoing damage and zones count for this many rounds. */
const LINGERING = 5;

/** What one use of a power can do to one target, and to all that it catches. */
interface Stake {
  blow: number;
  dealt: number;
  healing: number;
  kills: boolean;
}

type Range = [low: number, high: number];

const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

const COIN: Dice = { op: "dice", count: constant(1), sides: constant(2), rules: {} };
/** Dice that reach just these two ends. */
const between = ([low, high]: Range): Dice =>
  binary("+", binary("*", COIN, constant(high - low)), constant(2 * low - high));

/** Null where there are none, or where these values break the formula: they may never come up together. */
const finiteBounds = (formula: Expr, read: (ref: Ref) => Dice): Range | null => {
  try {
    const range = bounds(
      mapDice(substitute(formula, read), (term) =>
        binary("*", constant(term.rules.explode ? EXPLOSIONS : 1), {
          ...term,
          rules: { ...term.rules, explode: false },
        }),
      ),
    );
    return range.every(Number.isFinite) ? range : null;
  } catch (error) {
    if (error instanceof FormulaError) return null;
    throw error;
  }
};

/** The program's powers at their worst, together with the largest bonus, factor and weakness that could join them. */
export class Stakes {
  /** By group and power. */
  readonly powers: Stake[][];
  /** By group, the greatest of its powers' and of what rules and conditions do in its name. */
  readonly groups: Stake[];
  /** The greatest of all. */
  readonly any: Stake;
  private readonly creatures: number;
  private readonly modifiers: Modifier[];
  private readonly applied: Expr[];
  private readonly known = new Map<string, number>();
  private readonly stats = new Map<GroupPlan, Range[]>();
  private hardest = 0;

  constructor(private readonly program: Program) {
    const { groups, bundles, rules } = program;
    this.creatures = sum(groups.map(({ count }) => Math.max(1, count)));
    this.modifiers = bundles.flatMap(({ modifiers }) => modifiers);
    const { steps, refs } = new Contents().addGroups(groups);
    this.applied = steps.flatMap((step) => (step.do === "apply" ? step.bundles.map(({ value }) => value) : []));
    const readsDamage = refs.some((ref) => ref.is === "event" && ref.what === "damage");
    const ofPowers = () =>
      groups.map((group) => group.powers.map((power) => this.stakeOf(new Contents().addPowers([power]), group, power)));
    // What answers a blow in kind is as large as the other blows.
    if (readsDamage) this.hardest = greatest(ofPowers().flat()).blow;
    this.powers = ofPowers();
    const { natural20, onDrop, onRecover } = rules.dying;
    const inRules = new Contents().addBundles(bundles).addOutcomes(rules.startOfCombat, natural20, onDrop, onRecover);
    const ofRules = this.stakeOf(inRules, null, null);
    this.groups = groups.map((group, i) =>
      greatest([...this.powers[i], ofRules, this.stakeOf(new Contents().addOutcomes(group.start), group, null)]),
    );
    this.any = greatest(this.groups);
  }

  /** The most that one event can change the hit points that one of a group has left. */
  hitPoints(group: GroupPlan): number {
    const { blow, healing, kills } = this.any;
    const massive = this.program.rules.massiveDamage.damage;
    const whole = this.high(group.hp, group) + this.bonus(Stat.Hp);
    const mayDie = kills || (massive !== null && blow >= this.range(massive, group)[0]);
    return mayDie ? whole : Math.min(whole, Math.max(blow, healing));
  }

  private stakeOf({ steps }: Contents, group: GroupPlan | null, power: PowerPlan | null): Stake {
    const blows: number[] = [];
    const cures: number[] = [];
    const kills = steps.some((step) => kindOf(step).health === "death");
    let targets = power === null ? 1 : this.targetsOf(power.target);
    const rounds = steps.some((step) => step.do === "zone") ? LINGERING : 1;
    for (const step of steps) {
      const { health } = kindOf(step);
      const { damage = [], selector } = partsOf(step);
      const amount = amountOf(step);
      for (const each of [step.target, selector]) if (each) targets = Math.max(targets, this.targetsOf(each));
      if (health === "blow") blows.push(this.blowOf(damage, group, power));
      if (health === "ongoing") blows.push(LINGERING * this.blowOf(damage, group, null));
      if (health === "loss" && amount) blows.push(this.high(amount, group));
      if (health === "healing" && amount) cures.push(this.high(amount, group) + this.bonus(Stat.Healing));
    }
    const blow = rounds * most(blows);
    return { blow, dealt: targets * blow, healing: targets * rounds * most(cures), kills };
  }

  private targetsOf({ only, most, catches }: Selector): number {
    const hasMap = this.program.encounters.some(({ map }) => map !== null);
    const all = hasMap || catches <= 0 ? this.creatures - 1 : catches;
    return only !== null ? 1 : Math.max(1, Math.min(most || all, this.creatures - 1));
  }

  private blowOf(parts: Damage[], group: GroupPlan | null, power: PowerPlan | null): number {
    if (parts.length === 0) return 0;
    const { rules, bundles } = this.program;
    const roll = power?.roll;
    const rolled = parts.map(({ amount, onCrit }) =>
      roll?.kind === "attack" ? criticalFormula(amount, rules.criticalDamage, roll.multiplier, onCrit) : amount,
    );
    const own = (power?.modifiers ?? []).filter(({ stat }) => stat === Stat.Damage);
    const added = own.filter(({ kind }) => kind !== "multiply").map(({ amount }) => amount);
    const plain = sum([...rolled, ...added].map((amount) => this.high(amount, group)));
    const factor = Math.max(
      1,
      this.largest(own, "multiply"),
      this.once("factor", () => this.largest(this.modifiers.filter(isOnDamage), "multiply")),
      roll?.kind === "save" ? most(power?.outcomes.map((outcome) => outcome?.scale ?? 0) ?? []) : 0,
    );
    const blow = (plain + this.bonus(Stat.Damage) + this.bonus(Stat.DamageTaken)) * factor;
    const weakness = this.once("weakness", () => {
      const amounts = bundles.flatMap(({ vulnerable }) => vulnerable.map(({ amount }) => amount));
      return most(amounts.map((amount) => Math.max(1, this.high(amount, null))));
    });
    return weakness > 0 && rules.resistance === "halve" ? 2 * blow : blow + weakness;
  }

  /** The largest that a condition or trait adds to a stat. */
  private bonus(stat: number): number {
    return this.once(`bonus ${stat}`, () => {
      const own = this.modifiers.filter((modifier) => modifier.stat === stat);
      return Math.max(this.largest(own, "add"), this.largest(own, "atLeast"));
    });
  }

  private largest(modifiers: Modifier[], kind: Modifier["kind"]): number {
    return most(modifiers.filter((each) => each.kind === kind).map(({ amount }) => this.high(amount, null)));
  }

  /** A number that is asked for while it is being worked out counts as 0 there. */
  private once(key: string, work: () => number): number {
    if (!this.known.has(key)) this.known.set(key, 0).set(key, work());
    return this.known.get(key) as number;
  }

  private high(formula: Expr, self: GroupPlan | null): number {
    return Math.max(0, this.range(formula, self)[1]);
  }

  /** `self` is null where it may be anyone. */
  private range(formula: Expr, self: GroupPlan | null): Range {
    if (formula.op === "number") return [formula.value, formula.value];
    const read = (ends: (range: Range) => Dice) => finiteBounds(formula, (ref) => ends(this.rangeOf(ref, self)));
    // Dividing by something that may be 0 has no bound, so that is then taken from 1 up.
    return read(between) ?? read(([low, high]) => between([Math.min(high, Math.max(1, low)), high])) ?? [0, 0];
  }

  private ownStat(group: GroupPlan, stat: number): Range {
    const known = this.stats.get(group) ?? [];
    this.stats.set(group, known);
    known[stat] ??= this.range(group.stats[stat], group);
    return known[stat];
  }

  private rangeOf(ref: Ref, self: GroupPlan | null): Range {
    const { groups, bundles, maxRounds } = this.program;
    const upTo = (key: string, values: () => number[]): Range => [0, this.once(key, () => most(values()))];
    const valueOfCondition = () => upTo("value", () => [1, ...this.applied.map((value) => this.high(value, null))]);
    switch (ref.is) {
      case "stat": {
        const bonus = this.bonus(ref.stat);
        const [low, high] =
          self !== null && ref.who === "self"
            ? this.ownStat(self, ref.stat)
            : upTo(`stat ${ref.stat}`, () => groups.map((group) => this.high(group.stats[ref.stat], group)));
        return [low, high + bonus];
      }
      case "state":
        if (ref.state === "turns") return [0, maxRounds];
        if (!/hp$/i.test(ref.state)) return [0, 1];
        return upTo("hp", () => groups.map((group) => this.high(group.hp, group)));
      case "counter":
        return upTo(`counter ${ref.counter}`, () =>
          groups.flatMap(({ counters }) => counters.filter((c) => c.counter === ref.counter).map(({ size }) => size)),
        );
      case "frozen":
        if (ref.index === 0) return valueOfCondition();
        return upTo(`frozen ${ref.index}`, () =>
          bundles.flatMap(({ frozen }) => frozen.slice(ref.index - 1, ref.index).map((each) => this.high(each, null))),
        );
      case "bundle":
        return valueOfCondition();
      case "battle":
        return [0, ref.what === "round" ? maxRounds : this.creatures];
      case "count":
        return [0, this.creatures];
      case "event":
        return [0, ref.what === "damage" ? this.hardest : ref.what === "natural" || ref.what === "margin" ? 20 : 1];
      default:
        return [0, 1];
    }
  }
}

const isOnDamage = ({ stat }: Modifier): boolean => stat === Stat.Damage || stat === Stat.DamageTaken;

const greatest = (stakes: Stake[]): Stake => ({
  blow: most(stakes.map(({ blow }) => blow)),
  dealt: most(stakes.map(({ dealt }) => dealt)),
  healing: most(stakes.map(({ healing }) => healing)),
  kills: stakes.some(({ kills }) => kills),
});
