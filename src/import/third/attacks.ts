// A creature's single attacks and full attacks, as powers.
import { type Data, keyOf } from "../block.js";
import { Keys } from "../keys.js";
import { type Attack, type AttackRoutine, attackLinesOf, isSeveral } from "./attack-lines.js";
import { stepsOf, type ThirdCreature } from "./creature.js";
import { blowOf, type PrintedAttack, usualReach } from "./weapons.js";

const MOST_ATTACKS = 40;

interface Use {
  key: string;
  blow: PrintedAttack;
  count: number;
  /** Whether dice give their number. */
  isRolled: boolean;
}

/** Special attacks add to the blows before `write` makes powers of them. */
export class Attacks {
  readonly blows = new Map<string, PrintedAttack>();
  /** The routines of several attacks, by the keys of their powers. */
  readonly routines = new Map<string, { action: string; uses: Use[]; more: Data[] }>();
  private readonly keys = new Keys(["full-attack"]);
  private readonly known = new Map<string, string>();

  constructor(private readonly creature: ThirdCreature) {
    const { single, full, unread } = attackLinesOf(creature.sheet.fields);
    for (const text of unread) creature.unmodelled.add(`Attack: ${text}`);
    if ([...single, ...full].flat().length > MOST_ATTACKS) {
      creature.unmodelled.add(`Attacks: there are more than ${MOST_ATTACKS}, which is the limit`);
      return;
    }
    // The first melee attack is the one for charges and attacks of opportunity.
    const firsts = (single.length > 0 ? single : full).map(([first]) => first);
    for (const first of firsts) this.useOf({ ...first, bonuses: first.bonuses.slice(0, 1) });
    for (const routine of single) this.add(routine, "standard", "attack");
    const isSingle = (routine: AttackRoutine) =>
      single.some((each) => JSON.stringify(each) === JSON.stringify(routine));
    for (const routine of full) this.add(routine, isSingle(routine) ? "standard" : "full-round", "full-attack");
  }

  write(): void {
    const { powers } = this.creature;
    for (const [key, { power, hit }] of this.blows)
      if (hit.length > 0) powers.set(key, { ...power, [power.attack ? "hit" : "effect"]: stepsOf(hit) });
    for (const [key, { action, uses: all, more }] of this.routines) {
      const uses = all.filter((use) => powers.has(use.key));
      if (uses.length === 0 || (action === "standard" && uses.length === 1 && uses[0].count === 1)) continue;
      const reach = Math.min(...uses.map(({ blow }) => blow.reach || Number.POSITIVE_INFINITY));
      const melee = reach === usualReach(this.creature) ? undefined : `melee ${reach} ft`;
      const steps = uses.map(({ key, count }) => ({ use: key, times: count === 1 ? undefined : count }));
      const range = Number.isFinite(reach) ? melee : uses[0].blow.power.range;
      powers.set(key, { action, range, effect: stepsOf([...steps, ...more]) });
    }
  }

  /** Whether all that is printed for this attack or routine is played. */
  isWhole(key: string): boolean {
    const blow = this.blows.get(key);
    if (blow) return blow.hit.length > 0 && blow.riders.length === 0 && !blow.hasOddMagic;
    return this.routines.get(key)?.uses.every((use) => !use.isRolled && this.isWhole(use.key)) ?? false;
  }

  private add(routine: AttackRoutine, action: string, name: string): void {
    const uses = routine.map((attack) => this.useOf(attack));
    if (!isSeveral(routine)) return;
    // A routine of both lines needs only a standard action, and has one power.
    const twin = [...this.routines].find(([, each]) => JSON.stringify(each.uses) === JSON.stringify(uses))?.[0];
    if (twin) this.routines.delete(twin);
    const isFirst = name === "full-attack" && !this.routines.has(name);
    this.routines.set(isFirst ? name : this.keys.take(`${name}-${keyOf(uses[0].blow.weapon)}`), {
      action,
      uses,
      more: [],
    });
  }

  private useOf(attack: Attack): Use {
    const blow = blowOf(this.creature, attack);
    // Dice for a number of attacks cannot be a power's `times`.
    const count = typeof attack.count === "number" ? attack.count : Math.floor(meanOf(attack.count));
    if (count !== attack.count)
      this.creature.unmodelled.add(`Attack: ${attack.count} of its ${blow.weapon} are played as ${count}`);
    const print = JSON.stringify(blow);
    let key = this.known.get(print);
    if (!key) {
      const name = keyOf(blow.weapon);
      const manner = attack.bonuses.length > 1 ? "iterative" : attack.isRanged ? "ranged" : "secondary";
      key = this.keys.take(this.blows.has(name) ? `${name}-${manner}` : name);
      this.known.set(print, key);
      this.blows.set(key, blow);
    }
    return { key, blow: this.blows.get(key) ?? blow, count, isRolled: count !== attack.count };
  }
}

function meanOf(dice: string): number {
  const [count, sides] = dice.split("d").map(Number);
  return (count * (sides + 1)) / 2;
}
