// What conditions, zones and other lasting things are worth, by what they do to the damage dealt and taken.
import type { Application, Duration, StepPlan, ZonePlan } from "../../engine/program.js";
import { average, type View, viewOf } from "./average.js";
import type { Burdens } from "./burdens.js";
import type { Opposition } from "./field.js";
import type { Bundles, Combatant } from "./figure.js";
import { blow, saveOdds } from "./odds.js";
import { isFoe, ofOutcome, total, type Use, useOf, worthOf } from "./worth.js";

/** The share of a fight that is left for an enemy to suffer a condition in, and that concentration survives. */
const ENEMY_LIFE = 0.6;
const CONCENTRATION = 0.8;
/** The share of those caught in a zone who are still there when it strikes. */
const LINGERS = 0.6;
/** A square of forced movement, as a share of its user's round. */
const SHOVE = 0.02;

export class Appraiser {
  constructor(
    private readonly field: Opposition,
    private readonly burdens: Burdens,
    private readonly user: Combatant,
    /** How much its style cares about harm to its own side. */
    private readonly care: number,
  ) {}

  get saving(): number {
    return this.field.saving(this.user) * this.care;
  }

  readonly lasting = (step: StepPlan, view: View, use: Use): number => {
    const { field } = this;
    const sign = isFoe(view) ? -1 : 1;
    switch (step.do) {
      case "apply":
        return this.application(step, view);
      case "zone":
        return (
          this.zone(step.zone, view, use) *
          this.turns(step.until, viewOf(view.self, use.foe, view.power, view.threatened))
        );
      case "summon": {
        const summoned = field.figure(field.program.groups[step.group]);
        const turns = this.turns(step.until, viewOf(view.self, this.user, view.power, view.threatened));
        return average(step.count, view) * (field.output(summoned) * turns + (this.saving * summoned.hp) / 4);
      }
      case "tempHp":
        return (sign * average(step.amount, view) * this.saving) / 2;
      case "remove": {
        if (step.bundle < 0 || sign < 0) return 0;
        const [acting, exposed] = this.change(view.target, [{ bundle: step.bundle, value: 1 }], use.foe);
        return Math.max(0, -(acting + exposed)) * field.rounds(this.user) * ENEMY_LIFE;
      }
      case "push":
      case "slide":
        if (!field.hasMap || sign > 0) return 0;
        return (SHOVE * field.output(this.user) * average(step.distance, view)) / field.program.rules.square;
      default:
        return 0;
    }
  };

  /** How many rounds it should last. */
  turns({ ends, rounds, save, triggers }: Duration, view: View): number {
    const fight = this.field.rounds(this.user);
    const limits = [isFoe(view) ? Math.max(1, fight * ENEMY_LIFE) : fight - 0.5];
    for (const end of ends) {
      if (end === "end of event") limits.push(0);
      else if (end === "concentration" || end === "sustained") limits.push(limits[0] * CONCENTRATION);
      else if (end !== "you are incapacitated" && end !== "you are slain") limits.push(1);
    }
    if (rounds) limits.push(average(rounds, view));
    if (save) {
      const [best, success] = saveOdds(save, view);
      limits.push(1 / Math.max(0.05, best + success));
    }
    if (triggers.length > 0) limits.push(triggers.some(({ event }) => event.startsWith("drop")) ? Infinity : 0.7);
    return Math.min(...limits);
  }

  private application({ bundles, ongoing, until }: Application, view: View): number {
    const { program } = this.field;
    const values = bundles.map(({ bundle, value }) => ({ bundle, value: Math.max(1, average(value, view)) }));
    let turns = this.turns(until, view);
    if (turns === 0) return 0;
    const isShaken = values.length > 0 && values.every(({ bundle }) => program.bundles[bundle].shakeOff !== null);
    if (isShaken) turns = Math.min(turns, 0.5);
    for (const { bundle, value } of values) if (program.bundles[bundle].countsDown) turns = Math.min(turns, value);
    const [acting, exposed] = values.length > 0 ? this.change(view.target, values, this.user) : [0, 0];
    const isBrief = until.ends.includes("end of turn");
    const actsUnderIt = isBrief
      ? !isFoe(view)
      : !isShaken && !(isFoe(view) && until.ends.includes("start of its next turn"));
    const burns = blow(ongoing, 1, viewOf(view.self, view.target)) * (isFoe(view) ? 1 : -this.saving);
    return turns * (acting * +actsUnderIt + exposed * (isBrief ? 0.3 * +isFoe(view) : 1) + burns);
  }

  /** What a round under these bundles is worth to the user: for what the bearer then does, and has done to it. */
  private change(bearer: Combatant, bundles: Bundles, creator: Combatant): [number, number] {
    const { field, user } = this;
    const { dealt, taken } = this.burdens.of(bearer, bundles, creator);
    // Its side piles on to one enemy, while the enemy's blows may fall on anyone.
    const share = 1 / Math.max(1, field.heads(field.friends(bearer)));
    return bearer.group.side === user.group.side
      ? [dealt, -taken * share * this.saving]
      : [-dealt * this.saving, taken * Math.sqrt(share)];
  }

  /** For each round and, as with any step, each target of the power. */
  private zone({ affects, bundle, startOfTurn, endOfTurn, onEnter }: ZonePlan, view: View, use: Use): number {
    const target = affects.enemies ? use.foe : isFoe(view) ? this.user : view.target;
    const inside = viewOf(view.self, target);
    // What a zone's own steps leave behind is counted, but not the zones that they might make.
    const lasting: Use["lasting"] = (step, ...rest) => (step.do === "zone" ? 0 : this.lasting(step, ...rest));
    const [start, end, enter] = [startOfTurn, endOfTurn, onEnter].map((outcome) =>
      total(ofOutcome(outcome, inside, useOf(use.user, target, use.foe, { ...use, lasting }))),
    );
    const [acting, exposed] = bundle < 0 ? [0, 0] : this.change(target, [{ bundle, value: 1 }], this.user);
    const spread = view.power?.target.most === 0 ? 1 : use.count(affects);
    return spread * (this.field.hasMap ? LINGERS : 1) * (start + end + enter / 2 + acting + exposed);
  }

  /** What the turns spent sustaining a power bring, less the attacks that they take the place of. */
  sustaining(index: number, use: Use): number {
    const power = this.user.group.powers.find(({ sustains }) => sustains === index);
    if (!power) return 0;
    const [usual] = this.field.routine(this.user)?.action[0] ?? [];
    const taken = power.action[0]?.find(({ pool }) => pool === usual?.pool);
    const price = taken
      ? (taken.amount / this.field.pool(this.user, taken.pool)) ** 2 * this.field.output(this.user)
      : 0;
    const { damage, aside } = worthOf(power, { ...use, lasting: undefined });
    return (damage + aside - price) * Math.max(0, this.field.rounds(this.user) * CONCENTRATION - 1);
  }
}
