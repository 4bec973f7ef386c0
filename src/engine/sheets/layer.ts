import { refsOf } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import { reserve } from "../../util/caches.js";
import { remember } from "../../util/remember.js";
import type { Fighter } from "../fighter.js";
import type { Bundle, Cannot, Expr, Program } from "../program.js";
import { asksAbout } from "../program.js";
import { Bytes } from "./bytes.js";

/** A bundle, with those that it includes, at the values that it was applied with. Equal layers are one object. */
export class Layer {
  /** The same with its value one lower, once that has been needed. */
  lower: Layer | null = null;
  /** The same for equal layers from before and after they were forgotten. */
  readonly key: string;

  constructor(
    readonly id: number,
    readonly bundle: number,
    readonly plan: Bundle,
    /** Its value, then the `frozen` values of each of its bundles in turn. A trait has only the value. */
    readonly values: readonly number[],
    /** Kept only where its modifiers ask about their creator. */
    readonly creator: Fighter | null,
  ) {
    this.key = [bundle, creator?.id, ...values].join();
  }

  equals(other: Layer): boolean {
    return this === other || (this.bundle === other.bundle && this.key === other.key);
  }

  forbids(cannot: Cannot, { bundles }: Program): boolean {
    if (this.plan.cannot.includes(cannot)) return true;
    for (const bundle of this.plan.includes) if (bundles[bundle].cannot.includes(cannot)) return true;
    return false;
  }

  carries(bundle: number): boolean {
    return this.bundle === bundle || this.plan.includes.includes(bundle);
  }
}

class Branch {
  layer: Layer | null = null;
  private readonly branches = new Map<number, Branch>();

  at(key: number): Branch {
    return this.branches.get(key) ?? remember(this.branches, key, new Branch());
  }
}

export const keyOf = (layers: readonly Layer[]): string => layers.map(({ key }) => key).join(" ");

export class Layers {
  /** By bundle: whether each creator makes a layer of its own. */
  readonly personal: boolean[];
  private readonly plains: Layer[] = [];
  private root = new Branch();
  private made = 0;

  constructor(private readonly program: Program) {
    this.personal = program.bundles.map((_, bundle) =>
      bundlesIn(program, bundle).some(({ modifiers }) =>
        modifiers.some((modifier) => namesCreator(modifier.amount) || (modifier.if && namesCreator(modifier.if))),
      ),
    );
  }

  /** A trait, or a condition that nobody applied. */
  plain(bundle: number): Layer {
    this.plains[bundle] ??= this.of(bundle, [1], null);
    return this.plains[bundle];
  }

  of(bundle: number, values: readonly number[], creator: Fighter | null): Layer {
    const owner = this.personal[bundle] ? creator : null;
    let branch = this.root.at(bundle).at(owner === null ? -1 : owner.id);
    for (let i = 0; i < values.length; i++) branch = branch.at(values[i]);
    if (branch.layer === null) {
      reserve(Bytes.Layer);
      branch.layer = new Layer(this.made++, bundle, this.program.bundles[bundle], [...values], owner);
    }
    return branch.layer;
  }

  forget(): void {
    this.root = new Branch();
  }
}

export const bundlesIn = (program: Program, bundle: number): Bundle[] =>
  [bundle, ...program.bundles[bundle].includes].map((index) => program.bundles[index]);

const namesCreator = (formula: Expr): boolean => refsOf(formula).some((ref) => asksAbout(ref, "creator"));

/** One bundle as a creature bears it. */
export interface HeldBundle {
  bundle: number;
  plan: Bundle;
  /** Its value, and then its amounts. */
  frozen: Expr[];
  creator: Fighter | null;
}

/** Each bundle that the layers bring, less those that come along with another and meet an immunity. */
export const bundlesHeld = (program: Program, layers: readonly Layer[]): HeldBundle[] => {
  const immune = layers.flatMap((layer) => layer.plan.immune.bundles);
  return layers.flatMap(({ bundle: outer, plan, values, creator }) => {
    let next = 1;
    return [outer, ...plan.includes].flatMap((bundle) => {
      const part = program.bundles[bundle];
      // A trait was never applied, so its amounts follow the bearer.
      const amounts = part.frozen.map((formula) => (next < values.length ? constant(values[next++]) : formula));
      const frozen = [constant(bundle === outer ? values[0] : 1), ...amounts];
      return bundle !== outer && immune.includes(bundle) ? [] : [{ bundle, plan: part, frozen, creator }];
    });
  });
};
