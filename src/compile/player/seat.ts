// One creature's place at the table: what it knows when it weighs a power.
import type { Expr, GroupPlan, LinePlan, PowerPlan } from "../../engine/program.js";
import { either, leaf } from "../formula/expr.js";
import type { Burdens } from "./burdens.js";
import type { Opposition } from "./field.js";
import type { Combatant } from "./figure.js";
import { Appraiser } from "./lasting.js";
import { STAT } from "./odds.js";
import { allSteps, isAtWill, limitsOf, nameTag, ownSteps, reachOf, spearhead } from "./reading.js";
import type { Manner } from "./styles.js";
import { ALLIES_DOWN, all, atLeast, battle, bears, left, minus, not, state, times } from "./tests.js";
import { type Use, useOf } from "./worth.js";

/** A line that it might take, with what one use should bring. */
export interface Candidate extends LinePlan {
  worth: number;
  why: string;
  /** Whether its test is there only to rank it above a plainer line for the same power. */
  refines?: boolean;
}

export class Seat {
  readonly me: Combatant;
  readonly foes: readonly Combatant[];
  readonly allies: Combatant[];
  readonly appraiser: Appraiser;
  readonly routine: PowerPlan | undefined;
  /** Its at-will powers that its own hits set off. */
  readonly onHit: PowerPlan[];
  /** The pool that its usual attack is paid from; -1 for none. */
  readonly mainPool: number;
  /** How many squares its usual attack reaches. */
  readonly reach: number;
  readonly shoots: boolean;
  /** Its speed in squares. */
  readonly stride: number;

  constructor(
    readonly field: Opposition,
    burdens: Burdens,
    readonly group: GroupPlan,
    readonly manner: Manner,
  ) {
    this.me = field.figure(group);
    this.foes = field.foes(this.me);
    this.allies = field.friends(this.me).filter((each) => each !== this.me || group.count > 1);
    this.appraiser = new Appraiser(field, burdens, this.me, manner.care);
    this.routine = field.routine(this.me);
    this.onHit = group.powers.filter(
      (each) =>
        each.grantedBy < 0 &&
        isAtWill(group, each) &&
        each.triggers.some(({ who, event }) => who === "you" && event === "hit"),
    );
    this.mainPool = this.routine?.action[0]?.[0]?.pool ?? -1;
    const weapon = this.routine && spearhead(group, this.routine);
    // A multiattack on a map has the shortest reach of its parts.
    const aimed = this.routine?.target.enemies && field.hasMap ? this.routine : weapon;
    this.reach = aimed ? Math.max(1, reachOf(aimed)) : 1;
    this.stride = Math.floor(this.me.stat(STAT.speed) / field.program.rules.square);
    this.shoots = weapon !== undefined && weapon.range.kind !== "melee" && this.reach > 2;
  }

  use(target: Combatant, foe: Combatant, { made, threatened }: Partial<Use> = {}): Use {
    const [count, lasting] = [this.field.counter(this.me), this.appraiser.lasting];
    return useOf(this.me, target, foe, { count, lasting, made, threatened });
  }

  /** The share of its turn's attacks that a power takes the place of. */
  share({ action }: PowerPlan): number {
    const part = action[0]?.find(({ pool }) => pool === this.mainPool);
    return part ? Math.min(1, part.amount / Math.max(1, this.field.pool(this.me, part.pool))) : 0;
  }

  /** A number of squares, as tests measure it. */
  distance(squares: number): number {
    return squares * this.field.program.rules.square;
  }

  /** Holds while an enemy is this near, and always without a map. */
  near(squares: number): Expr | null {
    return this.field.hasMap ? atLeast(this.distance(squares), battle("nearest")) : null;
  }

  /** Leaves the later fights of a day their share of each resource, unless things go badly. */
  ration(power: PowerPlan): Expr | null {
    const { fights, program } = this.field;
    if (fights < 2 || !this.group.lasts || !this.manner.prudent) return null;
    const rests = program.encounters.slice(0, -1).map(({ rest }) => rest);
    const shares = limitsOf(this.group, power)
      .filter(({ refresh }) => refresh === "day" || (refresh === "short rest" && !rests.includes("short")))
      .map(({ counter, size, amount }) =>
        atLeast(minus(left("self", counter), amount - 0.5), times(battle("encountersLeft"), size / fights)),
      );
    const spare = rests.length > 0 && rests.every((rest) => rest === "long") ? null : all(...shares);
    return spare && either([spare, state("self", "bloodied"), atLeast(ALLIES_DOWN, 1)]);
  }

  /** Holds unless using the power would end or double something that its user is keeping up. */
  keepsUp(power: PowerPlan): Expr | null {
    const steps = allSteps(this.group, power);
    const affected = (tag = -1) => (tag < 0 ? null : not(leaf({ is: "affected", who: "self", tag })));
    if (steps.some((step) => "until" in step && step.until.ends.includes("concentration")))
      return not(state("self", "concentrating"));
    if (power.replaces >= 0) return affected(power.replaces);
    return steps.some((step) => step.do === "zone") ? affected(nameTag(this.field.program, power)) : null;
  }

  /** Holds for a target that does not yet have what the power would leave on it. Of a shared boon, the user is the judge. */
  isFresh(power: PowerPlan, isShared = false): Expr | null {
    const { program } = this.field;
    const [, , hit] = power.outcomes;
    const steps = [...(hit ? [...hit.before, ...hit.after] : []), ...ownSteps(power)];
    const lasts = steps
      .filter((step) => step.do === "apply")
      .filter(({ until }) => !until.ends.includes("end of event"));
    const step = lasts.find(({ target }) => target === null) ?? lasts.find(({ target }) => target?.self);
    if (!step)
      return steps.some((each) => each.do === "tempHp" && !each.target) ? not(state("target", "tempHp")) : null;
    const who = isShared || step.target || power.target.only === "self" ? "self" : "target";
    const [first] = step.bundles;
    if (first) return program.bundles[first.bundle].stacks ? null : not(bears(who, first.bundle));
    const tag = nameTag(program, power);
    return tag === undefined ? null : not(leaf({ is: "affected", who, tag }));
  }
}
