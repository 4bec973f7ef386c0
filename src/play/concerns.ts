// Which conditions bear on what. Leaving out the rest keeps the forecasts few.

import { refsOf } from "../dice/fold.js";
import { Stat } from "../engine/codes.js";
import type { Bundle, Cannot, GroupPlan, PowerPlan, Program, Ref, Trigger } from "../engine/program.js";
import { Contents } from "../engine/program.js";
import { bundlesIn } from "../engine/sheets/layer.js";
import { remember } from "../util/remember.js";

/** A set of bundles. Equal sets are one object. */
export interface Concern {
  id: number;
  /** By bundle. */
  matters: boolean[];
}

/** What the outcome of a power goes by, in its user and in its target. The chance of its roll is read in the fight. */
export interface PowerConcerns {
  user: Concern;
  target: Concern;
}

const UNSEEN = [
  ...[Stat.Hp, Stat.MaxHp, Stat.Initiative, Stat.Speed, Stat.OpportunityAttacks],
  ...[Stat.DeathSave, Stat.Wounded, Stat.DyingLimit, Stat.DeadAt],
];
const OUTGOING = [Stat.Attack, Stat.SavesAgainst, Stat.Damage, Stat.CritRange, Stat.MissChance, Stat.Checks];
const INCOMING = [Stat.AttacksAgainst, Stat.DamageTaken, Stat.Concealment, Stat.Healing];

/** The events at which a triggered power adds to an attack. */
const JOINED: Trigger["event"][] = ["attack", "hit", "miss", "deal damage"];

export class Concerns {
  /** All that bears on what a creature does to others, and on what is done to it. */
  readonly offence: Concern;
  readonly defence: Concern;
  readonly either: Concern;
  private readonly known = new Map<string, Concern>();
  private readonly byPower = new Map<PowerPlan, PowerConcerns>();
  /** The stats that others are worked out from, such as abilities. */
  private readonly basics: number[];
  /** By bundle: it and those that it includes. */
  private readonly parts: Bundle[][];

  constructor(private readonly program: Program) {
    const { groups, bundles, pools, stats } = program;
    const powers = groups.flatMap((group) => group.powers);
    const rolled = powers.flatMap(({ roll }) =>
      roll?.kind === "attack" ? roll.defence : roll?.kind === "save" ? roll.stat : [],
    );
    const actions = pools.map(({ stat }) => stat);
    const named = [...UNSEEN, ...OUTGOING, ...INCOMING, ...rolled, ...actions];
    this.basics = stats.map((_, stat) => stat).filter((stat) => !named.includes(stat));
    this.parts = bundles.map((_, bundle) => bundlesIn(program, bundle));
    const { refs } = new Contents().addPowers(powers).addBundles(bundles);
    this.offence = this.of(
      [...readIn(refs, true), ...powers.map(({ grantedBy }) => grantedBy), ...groups.map(({ command }) => command)],
      [...OUTGOING, ...this.basics, ...actions],
      hinders,
    );
    this.defence = this.of(
      [...readIn(refs, false), ...readIn(this.modifiersTo([...INCOMING, ...rolled]), true)],
      [...INCOMING, ...this.basics, ...rolled],
      guards,
    );
    const either = bundles
      .map((_, bundle) => bundle)
      .filter((it) => this.offence.matters[it] || this.defence.matters[it]);
    this.either = this.of(either, [], () => false);
  }

  ofPower(group: GroupPlan, index: number): PowerConcerns {
    const power = group.powers[index];
    return this.byPower.get(power) ?? remember(this.byPower, power, this.findConcerns(group, power));
  }

  /** Whether one bundle may add less for the other being there. */
  overlap(one: number, other: number): boolean {
    const [a, b] = [this.parts[one], this.parts[other]];
    const meet = (x: Bundle, y: Bundle) =>
      x === y ||
      hinders(x) ||
      (guards(x) && guards(y)) ||
      x.modifiers.some(({ stat }) => y.modifiers.some((it) => it.stat === stat));
    return a.some((x) => b.some((y) => meet(x, y) || meet(y, x)));
  }

  private findConcerns(group: GroupPlan, power: PowerPlan): PowerConcerns {
    const used = new Set([power]);
    for (const each of used)
      for (const step of new Contents().addPowers([each]).steps)
        if (step.do === "use") used.add(group.powers[step.power < 0 ? group.basicAttack : step.power] ?? power);
    const hurts = [...used].some(({ facts }) => facts.hurts);
    const { heals } = power.facts;
    const riders = group.powers.filter(
      (it) => hurts && it.facts.hurts && it.triggers.some(({ who, event }) => who === "you" && JOINED.includes(event)),
    );
    const powers = [...used, ...riders];
    const { refs, steps } = new Contents()
      .addOutcomes(...powers.flatMap(({ outcomes, effect }) => [...outcomes, effect]))
      .addModifiers(powers.flatMap(({ modifiers }) => modifiers.filter(({ stat }) => stat === Stat.Damage)))
      .addFormulas(...powers.slice(1).map(({ requires }) => requires));
    const dealt = hurts ? this.modifiersTo([Stat.Damage], group) : [];
    const taken = hurts ? this.modifiersTo([Stat.DamageTaken]) : [];
    const read = new Set(statsIn([...refs, ...dealt]));
    for (const stat of read) for (const source of statsIn(refsOf(group.stats[stat]))) read.add(source);
    const removed = steps.flatMap((step) => (step.do === "remove" ? step.bundle : []));
    const healing = heals ? [Stat.Healing] : [];
    const resistsHealing = (plan: Bundle) => heals && plan.cannot.includes("be healed");
    return {
      user: this.of(
        [
          ...readIn([...refs, ...dealt], true),
          ...readIn(taken, false),
          ...removed,
          ...powers.map((it) => it.grantedBy),
        ],
        [...(hurts ? [Stat.Damage] : []), ...healing, ...this.basics.filter((stat) => read.has(stat))],
        resistsHealing,
      ),
      target: this.of(
        [...readIn([...refs, ...dealt], false), ...readIn(taken, true), ...removed],
        hurts ? [Stat.DamageTaken, ...healing] : healing,
        (plan) => resistsHealing(plan) || (power.target.enemies && guards(plan)),
      ),
    };
  }

  /** What modifiers to these stats read, of all that anyone or one group could come to bear. */
  private modifiersTo(stats: number[], bearer?: GroupPlan): Ref[] {
    const { bundles, groups } = this.program;
    const foreign = bearer ? groups.flatMap(({ traits }) => traits.filter((it) => !bearer.traits.includes(it))) : [];
    const all = bundles.flatMap(({ modifiers }, bundle) => (foreign.includes(bundle) ? [] : modifiers));
    return new Contents().addModifiers(all.filter(({ stat }) => stats.includes(stat))).refs;
  }

  /** The bundles that are named, that change one of the stats, or that are special. */
  private of(named: number[], stats: number[], isSpecial: (plan: Bundle) => boolean): Concern {
    const matters = this.program.bundles.map(
      ({ includes }, bundle) =>
        [bundle, ...includes].some((part) => named.includes(part)) ||
        this.parts[bundle].some((plan) => isSpecial(plan) || plan.modifiers.some(({ stat }) => stats.includes(stat))),
    );
    const key = matters.map(Number).join("");
    return this.known.get(key) ?? remember(this.known, key, { id: this.known.size, matters });
  }
}

const readIn = (refs: Ref[], isOwn: boolean): number[] =>
  refs.flatMap((ref) => (ref.is === "bundle" && (ref.who === "self") === isOwn ? ref.bundle : []));

const statsIn = (refs: Ref[]): number[] =>
  refs.flatMap((ref) => (ref.is === "stat" && ref.who === "self" ? ref.stat : []));

const HINDRANCES: Cannot[] = ["act", "choose its side", "use its own powers", "be affected"];

const hinders = ({ cannot, cannotUse }: Bundle): boolean =>
  cannot.some((word) => HINDRANCES.includes(word)) || cannotUse.length > 0;

const guards = ({ resist, vulnerable, reduction, immune, cannot }: Bundle): boolean =>
  cannot.includes("be reached") ||
  cannot.includes("be affected") ||
  [resist, vulnerable, reduction, immune.types, immune.tags, immune.bundles].some(({ length }) => length > 0);
