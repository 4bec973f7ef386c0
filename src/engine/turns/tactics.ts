// Following a creature's priority list.
import type { Battle } from "../battle.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Board } from "../grid/board.js";
import { closeIn, engage } from "../grid/engage.js";
import { MOST_STEPS } from "../limit.js";
import { sustainTarget } from "../powers/sustain.js";
import { usePower } from "../powers/use.js";
import type { Line } from "../sheets/line.js";
import { canPay, FREE } from "./budget.js";
import { pay, priceOf } from "./costs.js";
import { shakeOff } from "./shake-off.js";
import { chooseTarget } from "./targets.js";

/** Takes the first line that it can, and starts again from the top, until none applies. */
export const followTactics = (b: Battle, f: Fighter): void => {
  let line = linesOf(f);
  while (line !== null && ((f.budget | FREE) & line.pools) !== 0) {
    const { price } = line;
    const { sheet } = f;
    let target: Fighter | null = null;
    if (price < 0) target = claim(b, f, line);
    else if (canPay(f.budget, price)) target = chooseTarget(b, f, line.aim, f);
    if (target === null) line = price < 0 && b.isThwarted === true ? recover(b, f) : line.next;
    else {
      if (price > 0) f.budget = (f.budget - price) | 0;
      usePower(b, f, line.aim, target, line.power.times, true);
      if ((b.over | f.delaying) !== 0 || f.status > Status.Disabled) return;
      if (f.sheet !== sheet && !f.sheet.equals(sheet) && (f.sheet.unable & Unable.Act) === 0 && !shakeOff(b, f)) return;
      line = linesOf(f);
    }
  }
};

/** After a move that was cut short, it starts again from the top with what it has left. */
const recover = (b: Battle, f: Fighter): Line | null => {
  f.hasActed = 1;
  if (b.over !== 0 || f.status > Status.Disabled || ++b.steps > MOST_STEPS) return null;
  if ((f.sheet.unable & Unable.Act) === 0 && !shakeOff(b, f)) return null;
  return linesOf(f);
};

const linesOf = ({ sheet }: Fighter): Line | null => (sheet.lines === undefined ? sheet.linkTactics() : sheet.lines);

/** On a map, a creature that has used no line closes on the enemy, and sees whether that brought any in reach. */
export const followTacticsOn = (b: Battle, board: Board, f: Fighter): void => {
  followTactics(b, f);
  if (f.hasActed === 1) return;
  const isFree = (b.over | f.delaying) === 0 && f.status <= Status.Disabled && (f.sheet.unable & Unable.Act) === 0;
  if (!isFree || f.troop.plan.tactics.length === 0 || !closeIn(b, board, f)) return;
  if (b.over === 0 && f.status <= Status.Disabled) followTactics(b, f);
};

/** Finds a line with costs its target and pays for it, or gives null. */
const claim = (b: Battle, f: Fighter, line: Line): Fighter | null => {
  const { power, aim } = line;
  const { sustains, grantedBy } = power;
  const price = priceOf(f, power);
  b.isThwarted = false;
  if (price < 0) return null;
  let target: Fighter | null;
  if (sustains >= 0) {
    target = sustainTarget(b, f, power);
    if (target === null || aim.gate?.(b, f, target) === 0 || aim.filter?.(b, f, target) === 0) return null;
  } else {
    if (grantedBy >= 0) b.creator = f.creatorOf(grantedBy);
    target = b.board === null ? chooseTarget(b, f, aim, f) : engage(b, b.board, f, aim, price, line.from);
    if (grantedBy >= 0) b.creator = null;
  }
  if (target === null) return null;
  pay(b, f, power, price);
  b.line = line.number;
  if (power.onlyGains === false) f.hasActed = 1;
  return target;
};
