// A creature's written tactics, as far as one sheet leaves them open.

import { poolsOf } from "../engine/budget.js";
import { isForOwnTurn } from "../engine/options/find.js";
import { Option } from "../engine/options/option.js";
import type { LinePlan } from "../engine/program.js";
import { Aim } from "../engine/sheets/aim.js";
import { Bytes } from "../engine/sheets/bytes.js";
import type { Power } from "../engine/sheets/power.js";
import type { Sheet } from "../engine/sheets/sheet.js";
import { reserve } from "../util/caches.js";
import { remember } from "../util/remember.js";

/** A line of tactics that a creature with some sheet could take. */
export class Line {
  readonly id = made++;
  /** Its price, where it has one way to pay, nothing else to spend, no effect to hang on and no map; else -1. */
  readonly price: number;
  /** The pools that it and the lines below it are paid from. */
  readonly pools: number;
  /** What it comes to, filled in anew each time. */
  readonly option: Option;

  constructor(
    readonly aim: Aim,
    readonly from: LinePlan["from"],
    /** From 1; 0 for the built-in player's only choice. */
    readonly number: number,
    readonly next: Line | null,
  ) {
    reserve(Bytes.Line);
    const { prices, cost, sustains, grantedBy, sheet } = aim.power;
    const { battle } = sheet.group;
    const isSimple = battle.isMapless && prices?.next === null && cost === null && sustains < 0 && grantedBy < 0;
    this.price = isSimple ? prices.amount : -1;
    this.pools = poolsOf(prices) | (next?.pools ?? 0);
    this.option = isSimple
      ? Object.assign(new Option(battle.fighters[0]), { aim, price: this.price, line: number })
      : battle.option;
  }
}

let made = 0;

/** Of the lines that use a power: their aims by number, and themselves by that and the line below. */
const linked = new WeakMap<Power, { aims: Aim[]; lines: Map<string, Line> }>();

/** The first of the lines that a sheet leaves open, with `last` after them. Sheets share what they can of the list. */
export const linkLines = (sheet: Sheet, last: Line | null): Line | null => {
  const { tactics, powers } = sheet.group.plan;
  return tactics.reduceRight<Line | null>((next, line, i) => {
    const plan = powers[line.power];
    if (!isForOwnTurn(plan) || !sheet.group.basePower(line.power).isUsableWith(sheet)) return next;
    const power = sheet.power(line.power);
    const { aims, lines } =
      linked.get(power) ?? remember(linked, power, { aims: [] as Aim[], lines: new Map<string, Line>() });
    aims[i] ??= new Aim(power, plan.target, line.target, [plan.requires, line.if]);
    if (aims[i].isImpossible) return next;
    const key = `${i} ${next?.id}`;
    return lines.get(key) ?? remember(lines, key, new Line(aims[i], line.from, i + 1, next));
  }, last);
};
