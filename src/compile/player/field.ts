// The fight as one side sees it: who is in it, how hard each hits, and how long it should last.
import type { GroupPlan, PowerPlan, Program, Selector } from "../../engine/program.js";
import { perObject } from "../../scenario/memo.js";
import { chance, viewOf } from "./average.js";
import { Combatant } from "./figure.js";
import { hurts, isAtWill, isOnTurn } from "./reading.js";
import { useOf, worthOf } from "./worth.js";

/** The bounds on how many rounds a fight is taken to last, and on what a hit point saved is worth. */
const ROUNDS = [2, 8];
const SAVING = [0.4, 1.5];
/** Weighing a condition sets each kind against each other, which would take minutes for a whole bestiary. */
const MOST_KINDS = 12;

const clamp = ([least, most]: number[], value: number): number =>
  Number.isNaN(value) ? least : Math.min(most, Math.max(least, value));

const byName = (a: Combatant, b: Combatant): number => a.group.key[0] - b.group.key[0];

export const sum = <T>(list: readonly T[], of: (each: T) => number): number =>
  list.reduce((all, each) => all + of(each), 0);

function bestOf<T>(list: T[], score: (each: T) => number): T | undefined {
  if (list.length < 2) return list[0];
  const scores = list.map(score);
  return list[scores.indexOf(Math.max(...scores))];
}

export class Opposition {
  readonly figures: Combatant[];
  readonly hasMap: boolean;
  readonly fights: number;
  private readonly present = new Map<GroupPlan, number>();
  private readonly byGroup: Map<GroupPlan, Combatant>;
  private readonly standing: Combatant[];
  private readonly routines = new Map<GroupPlan, PowerPlan | undefined>();
  private readonly enemies = new Map<number, readonly Combatant[]>();
  private readonly matchups = new Map<Combatant, Map<Combatant, number>>();

  constructor(readonly program: Program) {
    const { groups, encounters } = program;
    // In the order of their names, so that the order in a file never tips a choice.
    this.figures = groups.map((group) => new Combatant(program, group)).sort(byName);
    this.hasMap = encounters.some(({ map }) => map !== null);
    this.fights = sum(encounters, ({ repeat }) => repeat);
    for (const { units, repeat } of encounters)
      for (const { group, count } of units)
        this.present.set(groups[group], (this.present.get(groups[group]) ?? 0) + (count * repeat) / this.fights);
    this.byGroup = new Map(this.figures.map((each) => [each.group, each]));
    for (const side of new Set(groups.map(({ side }) => side))) this.thinOut(side);
    this.standing = this.figures.filter((each) => this.number(each) > 0);
  }

  /** On a side of many kinds, one stands for its neighbours in hit points. */
  private thinOut(side: number): void {
    const kinds = this.figures.filter((each) => each.group.side === side && this.number(each) > 0);
    if (kinds.length <= MOST_KINDS) return;
    kinds.sort((a, b) => a.hp - b.hp);
    const edge = (band: number) => Math.floor((band * kinds.length) / MOST_KINDS);
    for (let band = 0; band < MOST_KINDS; band++) {
      const alike = kinds.slice(edge(band), edge(band + 1));
      const heads = this.heads(alike);
      for (const { group } of alike) this.present.delete(group);
      this.present.set(alike[Math.floor(alike.length / 2)].group, heads);
    }
  }

  figure(group: GroupPlan): Combatant {
    return this.byGroup.get(group) ?? new Combatant(this.program, group);
  }

  /** How many of it an average fight has. */
  number({ group }: Combatant): number {
    return this.present.get(group) ?? 0;
  }

  foes({ group }: Combatant): readonly Combatant[] {
    const foes = this.enemies.get(group.side) ?? this.standing.filter((each) => each.group.side !== group.side);
    this.enemies.set(group.side, foes);
    return foes;
  }

  /** Its whole side, itself included. */
  readonly friends = perObject(({ group }: Combatant): readonly Combatant[] => {
    const side = this.standing.filter((each) => each.group.side === group.side);
    const own = this.figure(group);
    return side.includes(own) ? side : [...side, own].sort(byName);
  });

  heads(figures: readonly Combatant[]): number {
    return sum(figures, (each) => this.number(each));
  }

  mean(figures: readonly Combatant[], of: (each: Combatant) => number): number {
    let [total, weights] = [0, 0];
    for (const each of figures) {
      const weight = this.number(each) || 1;
      total += weight * of(each);
      weights += weight;
    }
    return weights === 0 ? 0 : total / weights;
  }

  /** How many creatures a selector of this user usually takes. */
  counter(user: Combatant): (selector: Selector) => number {
    return ({ only, enemies, allies, self, most, catches }) => {
      if (only !== null || most === 1) return 1;
      if (enemies) return Math.min(most || catches, Math.max(1, this.heads(this.foes(user))));
      return Math.min(most || Infinity, (allies ? Math.max(0, this.heads(this.friends(user)) - 1) : 0) + +self);
    };
  }

  /** How often its actions pay for a power in one turn. */
  repeats(user: Combatant, { action, cost }: PowerPlan): number {
    const [way = []] = action;
    if (way.length === 0) return 1;
    let often = cost.length > 0 ? 1 : Infinity;
    for (const { pool, amount } of way)
      often = Math.min(often, Math.floor(this.pool(user, pool) / Math.max(1, amount)));
    return often;
  }

  pool(user: Combatant, pool: number): number {
    return user.stat(this.program.pools[pool].stat);
  }

  /** The damage of a turn spent on one power. */
  turnOf(user: Combatant, power: PowerPlan, foe: Combatant): number {
    const isStopped = user.borne.some(
      ({ bundle }) => bundle.cannot.includes("act") || bundle.cannotUse.some((tag) => power.tags.includes(tag)),
    );
    const count = this.counter(user);
    const repeats = isStopped ? 0 : this.repeats(user, power);
    let damage = 0;
    for (let made = 0; made < repeats; made++)
      damage += worthOf(power, useOf(user, foe, foe, { count, made })).damage * count(power.target);
    return Math.abs(damage);
  }

  /** The attack that it falls back on: its best that is always to hand. */
  routine({ group }: Combatant): PowerPlan | undefined {
    if (!this.routines.has(group)) {
      const user = this.figure(group);
      const attacks = group.powers.filter(
        (power) => isOnTurn(power) && power.grantedBy < 0 && power.charge === null && hurts(group, power),
      );
      const atWill = attacks.filter((power) => isAtWill(group, power));
      const damage = (power: PowerPlan) =>
        this.mean(this.foes(user), (foe) => this.turnOf(user, power, foe) * chance(power.requires, viewOf(user, foe)));
      const isBasic = (power: PowerPlan) => +(power === group.powers[group.basicAttack]);
      const inOrder = (a: PowerPlan, b: PowerPlan) => isBasic(b) - isBasic(a) || (a.name < b.name ? -1 : 1);
      this.routines.set(group, bestOf((atWill.length > 0 ? atWill : attacks).sort(inOrder), damage));
    }
    return this.routines.get(group);
  }

  against(user: Combatant, foe: Combatant): number {
    const routine = this.routine(user);
    const known = this.matchups.get(user) ?? new Map<Combatant, number>();
    const damage = known.get(foe) ?? (routine ? this.turnOf(user, routine, foe) : 0);
    this.matchups.set(user, known.set(foe, damage));
    return damage;
  }

  /** The damage that it deals in a round. */
  readonly output = perObject((user: Combatant): number =>
    this.mean(this.foes(user), (foe) => this.against(user, foe)),
  );

  /** The damage that it would take in a round if every enemy went for it. */
  readonly intake = perObject((victim: Combatant): number =>
    sum(this.foes(victim), (foe) => this.number(foe) * this.against(foe, victim)),
  );

  private might(figures: readonly Combatant[]): number {
    return sum(figures, (each) => this.number(each) * this.output(each));
  }

  /** On a map, about half a round goes on getting to the enemy. */
  readonly rounds = perObject((user: Combatant): number => {
    const [ours, theirs] = [this.friends(user), this.foes(user)];
    const lasts = (side: readonly Combatant[], under: readonly Combatant[]) =>
      sum(side, (each) => this.number(each) * each.hp) / this.might(under);
    return clamp(ROUNDS, Math.min(lasts(ours, theirs), lasts(theirs, ours)) + +this.hasMap / 2);
  });

  /** What sparing its side one hit point is worth in damage dealt: to cancel the enemy's round is to gain one. */
  readonly saving = perObject((user: Combatant): number =>
    clamp(SAVING, this.might(this.friends(user)) / this.might(this.foes(user))),
  );
}
