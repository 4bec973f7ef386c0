import { reserve } from "../../util/caches.js";
import type * as Plan from "../program.js";
import { remember } from "../remember.js";
import { poolsOf } from "../turns/budget.js";
import { Aim } from "./aim.js";
import { Bytes } from "./bytes.js";
import type { Power } from "./power.js";
import type { Sheet } from "./sheet.js";

/** A line of tactics that a creature with some sheet could take. */
export class Line {
  readonly power: Power;
  readonly from: Plan.Line["from"];
  /** Its price, where it has one way to pay, nothing else to spend, no effect to hang on, no map and no recorder; else -1. */
  readonly price: number;
  /** The pools that it and the lines below it are paid from. */
  readonly pools: number;

  constructor(
    readonly id: number,
    readonly aim: Aim,
    plan: Plan.Line,
    /** From 1. */
    readonly number: number,
    readonly next: Line | null,
  ) {
    reserve(Bytes.Line);
    const { power } = aim;
    const { sustains, grantedBy } = power.plan;
    this.power = power;
    this.from = plan.from;
    const isSimple =
      power.sheet.troop.battle.isMapless &&
      power.sheet.troop.battle.log === null &&
      power.prices?.next === null &&
      power.cost === null &&
      sustains < 0 &&
      grantedBy < 0;
    this.price = isSimple ? (power.prices?.amount ?? -1) : -1;
    this.pools = poolsOf(power.prices) | (next?.pools ?? 0);
  }
}

/** The first of the lines that this sheet leaves open. Sheets share what they can of the list. */
export const linkLines = (sheet: Sheet): Line | null => {
  const { battle, plan: group } = sheet.troop;
  return group.tactics.reduceRight<Line | null>((next, plan, i) => {
    const { triggers, offTurn, target, requires } = group.powers[plan.power];
    if (triggers.length > 0 || offTurn || !sheet.troop.blueprint(plan.power).isUsableWith(sheet)) return next;
    const power = sheet.power(plan.power);
    power.aims[i] ??= new Aim(power, target, plan.target, [requires, plan.if]);
    const aim = power.aims[i];
    if (aim.isHopeless) return next;
    const key = `${i} ${next?.id}`;
    return power.lines.get(key) ?? remember(power.lines, key, new Line(battle.lines++, aim, plan, i + 1, next));
  }, null);
};
