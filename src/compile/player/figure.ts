// A creature as the player imagines it.
import type { Bundle, GroupPlan, Modifier, PowerPlan, Program } from "../../engine/program.js";
import { average, changed, changesTo, viewOf } from "./average.js";

export interface Borne {
  index: number;
  bundle: Bundle;
  value: number;
  creator: Combatant;
}

/** Conditions, each with its value. */
export type Bundles = { bundle: number; value: number }[];

type Modifiers = { modifier: Modifier; borne: Borne }[];

const NONE: Modifiers = [];

export class Combatant {
  readonly borne: Borne[] = [];
  private readonly stats = new Map<number, number>();
  private readonly bases: number[] = [];
  private health?: number;
  private byStat?: Map<number, Modifiers>;

  constructor(
    readonly program: Program,
    readonly group: GroupPlan,
  ) {
    for (const trait of group.traits) this.bear(trait, 1, this);
  }

  /** The same creature under some more conditions. */
  with(bundles: Bundles, creator: Combatant): Combatant {
    const burdened = new Combatant(this.program, this.group);
    burdened.borne.splice(0, Infinity, ...this.borne);
    for (const { bundle, value } of bundles) if (!this.isImmune(bundle)) burdened.bear(bundle, value, creator);
    return burdened;
  }

  private bear(first: number, value: number, creator: Combatant): void {
    for (const index of [first, ...this.program.bundles[first].includes])
      if (!this.has(index)) this.borne.push({ index, bundle: this.program.bundles[index], value, creator });
  }

  has(index: number): boolean {
    return this.borne.some((each) => each.index === index);
  }

  isImmune(index: number): boolean {
    return this.borne.some(({ bundle }) => bundle.immune.bundles.includes(index));
  }

  shrugsOff({ tags }: PowerPlan): boolean {
    return this.borne.some(({ bundle }) => bundle.immune.tags.some((tag) => tags.includes(tag)));
  }

  /** Its modifiers to a stat, with what each comes from. */
  modifiers(stat: number): Modifiers {
    if (!this.byStat) {
      this.byStat = new Map();
      for (const borne of this.borne)
        for (const modifier of borne.bundle.modifiers)
          if (!this.byStat.get(modifier.stat)?.push({ modifier, borne }))
            this.byStat.set(modifier.stat, [{ modifier, borne }]);
    }
    return this.byStat.get(stat) ?? NONE;
  }

  get hp(): number {
    if (this.health === undefined) {
      this.health = 1;
      this.health = Math.max(1, average(this.group.hp, viewOf(this, this)));
    }
    return this.health;
  }

  base(stat: number): number {
    if (stat < 0) return 0;
    this.bases[stat] ??= Math.floor(average(this.group.stats[stat], viewOf(this, this)));
    return this.bases[stat];
  }

  stat(stat: number): number {
    let value = this.stats.get(stat);
    if (value === undefined) {
      // A modifier may ask about the stat that it changes.
      this.stats.set(stat, this.base(stat));
      value = changed(this.stats.get(stat) ?? 0, changesTo(stat, viewOf(this, this)));
      this.stats.set(stat, value);
    }
    return value;
  }
}
