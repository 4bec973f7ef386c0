// The best options of one decision.

import { canPay } from "../engine/budget.js";
import type { Fighter } from "../engine/fighter.js";
import { Option } from "../engine/options/option.js";

/** One option that was weighed in full. */
export interface Weighed {
  option: Option;
  total: number;
}

export class Candidate implements Weighed {
  readonly option: Option;
  /** Its own worth, and that with what the rest of the turn could add. */
  worth = 0.5;
  total = 0.5;
  /** Whether it changes what its user does next, and so has to come first. */
  setsUp = false;
  /** Whether it trades attack for defence, which only one who makes a plain attack should do. */
  guards = false;
  isAtWillAttack = false;
  /** Whether it has its usual chance to land. */
  isUnhindered = false;

  constructor(f: Fighter) {
    this.option = new Option(f);
  }
}

export class Shortlist {
  best: Candidate;
  /** The best of the others that is a set-up. */
  setUp: Candidate;
  /** To fill in next. */
  spare: Candidate;

  constructor(f: Fighter) {
    this.best = new Candidate(f);
    this.setUp = new Candidate(f);
    this.spare = new Candidate(f);
  }

  clear(): void {
    this.best.worth = this.best.total = this.setUp.worth = 0;
    this.best.setsUp = false;
  }

  /** Keeps the spare one where it belongs. */
  consider(): void {
    const { best, spare } = this;
    if (spare.total > best.total) {
      this.best = spare;
      this.spare = best;
    }
    const { setUp, spare: other } = this;
    if (!other.setsUp || other.worth <= setUp.worth) return;
    this.setUp = other;
    this.spare = setUp;
  }

  /** The best, or the set-up where both can be had. */
  pick(f: Fighter, maySetUp: boolean): Option | null {
    const { best, setUp } = this;
    if (best.worth <= 0) return null;
    const isFirst =
      maySetUp &&
      setUp.worth > 0 &&
      (!setUp.guards || best.isAtWillAttack) &&
      canPay(f.budget - setUp.option.price, best.option.price) &&
      !spoils(setUp.option, best.option, f);
    return isFirst ? setUp.option : best.option;
  }
}

/** Whether paying for one option would leave too little for another. */
export const spoils = ({ aim: first }: Option, { aim: second }: Option, f: Fighter): boolean => {
  if (first === null || second === null || first === second) return true;
  if (first.power.base.facts.concentrates && second.power.base.facts.concentrates) return true;
  for (let a = first.power.cost; a !== null; a = a.next)
    for (let c = second.power.cost; c !== null; c = c.next)
      if (a.counter === c.counter && f.left[a.counter] < a.amount + c.amount) return true;
  return false;
};

export const copyOf = (option: Option): Option => {
  const { path, ...rest } = option;
  const copy = Object.assign(new Option(option.target), rest);
  for (let i = 0; i < path.squares.size; i++) copy.path.squares.add(path.squares.items[i]);
  Object.assign(copy.path, { cost: path.cost, risk: path.risk });
  return copy;
};
