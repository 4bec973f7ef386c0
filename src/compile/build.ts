import { type Bundle, ENGINE_STATS, type Modifier, type StepPlan } from "../engine/program.js";
import type { Condition } from "../scenario/schema/index.js";
import type { Catalogue } from "./catalogue.js";
import type { GroupBuilder } from "./group-builder.js";
import type { Problems } from "./problems.js";
import { Registry } from "./registry.js";
import { type At, type Named, statKey } from "./written.js";

export type UseStep = Extract<StepPlan, { do: "use" }>;

/** What one program has reached so far. Nothing enters it until something that is played names it. */
export class Build {
  readonly problems: Problems;
  readonly stats = new Registry();
  readonly damageTypes = new Registry();
  readonly tags = new Registry();
  readonly counters = new Registry();
  readonly pools = new Registry();
  readonly sources = new Registry();
  readonly modifierTypes = new Registry();
  readonly bundleKeys = new Registry();
  readonly bundles: Bundle[] = [];
  /** The definitions whose bundles are filled in. One that is only asked about stays empty. */
  readonly inPlay = new Map<Named<Condition>, number>();
  /** Those that come and go, so that any creature may gain their powers. */
  readonly applied = new Set<Named<Condition>>();
  /** Modifiers to a pool count only if something turns out to use that pool. */
  readonly poolModifiers: { pool: string; modifier: Modifier; list: Modifier[] }[] = [];
  /** `use` steps of conditions and rules, which any creature may run. */
  readonly sharedUses: { step: UseStep; name: At<string> }[] = [];
  readonly builders: GroupBuilder[] = [];
  /** What each condition written inside a step came to, by its bundle. */
  readonly inline = new Map<number, string>();
  /** The names of the powers that such a condition gives, by its bundle. */
  readonly inlinePowers = new Map<number, At<string | string[]>>();
  /** Those whose `onEnd` is still to be compiled. */
  readonly unfinished: Named<Condition>[] = [];
  /** The resources that a rest spends or gives. */
  readonly restResources = new Set<string>();
  /** What the encounters have between them. Nothing is compiled for what none has. */
  readonly setting = { map: false, noMap: false, walls: false, surprise: false, shortRest: false, longRest: false };
  concentrates = false;
  /** Whether it is only a check, of things that never meet in one fight. */
  scratch = false;

  constructor(readonly catalogue: Catalogue) {
    this.problems = catalogue.problems;
    for (const name of ENGINE_STATS) this.stats.add(statKey(name), name);
    this.damageTypes.add("untyped");
    this.sources.add("");
    this.modifierTypes.add("untyped");
  }

  stat(key: string): number {
    return this.stats.add(key, this.catalogue.stats.labels.get(key));
  }

  pool(key: string): number {
    this.stat(key);
    return this.pools.add(key, this.catalogue.pools.get(key)?.name);
  }
}
