// Remembering what the modifiers to a roll came to, where they ask only about two sheets and where their bearers stand.

import { hasDice, refsOf } from "../../dice/fold.js";
import { reserve } from "../../util/caches.js";
import type { Battle } from "../battle.js";
import { NEVER, Roll } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { adjacent, cover, flanking, increments, screened, threatened } from "../formulas/situation.js";
import type { EventFact, Ref } from "../program.js";
import { Bytes } from "./bytes.js";
import type { Power } from "./power.js";
import type { Sheet } from "./sheet.js";
import type { Term } from "./term.js";

const enum Asks {
  Flanking = 1 << 0,
  Cover = 1 << 1,
  Adjacent = 1 << 2,
  Opportunity = 1 << 3,
  Screened = 1 << 4,
  Threatened = 1 << 5,
  /** Whether the two parties are one, which is too rare to remember. */
  Same = 1 << 6,
  Increments = 1 << 7,
  /** Dice, hit points, or anything else that no situation settles. */
  More = 1 << 8,
}

const ASKS: Partial<Record<EventFact, Asks>> = {
  flanking: Asks.Flanking,
  cover: Asks.Cover,
  adjacent: Asks.Adjacent,
  opportunity: Asks.Opportunity,
  screened: Asks.Screened,
  increments: Asks.Increments,
};

/** Shots over more range increments are not cached. */
const MOST_INCREMENTS = 3;

/** A roll's numbers once its modifiers are in. The bonus leaves out the power's own, and a save meets no defence. */
export class RollNumbers {
  constructor(
    readonly bonus: number,
    readonly defence: number,
    readonly critFrom: number,
    readonly flags: number,
  ) {}
}

/** The roll of one power against one sheet. */
export class Matchup {
  /** The roll's numbers by situation; null until it has come up. The two most usual have fields of their own. */
  private plain: RollNumbers | null = null;
  private flanking: RollNumbers | null = null;
  private readonly bySituation: (RollNumbers | null)[] = [];
  private readonly asks: number;

  constructor(
    private readonly power: Power,
    readonly sheet: Sheet,
  ) {
    reserve(Bytes.Matchup);
    const own = power.roll === Roll.Attack ? [...power.attackTerms, ...power.critTerms] : power.saveTerms;
    const theirs = [...(sheet.terms[power.against] ?? []), ...(power.roll === Roll.Attack ? sheet.attacksAgainst : [])];
    const isFixed = power.roll !== Roll.Check && power.against >= 0 && sheet.fixedBases[power.against] !== NEVER;
    this.asks = isFixed ? this.askedBy(own, "self") | this.askedBy(theirs, "target") : Asks.More;
  }

  /** Whether its numbers follow from the situation alone. */
  get isSteady(): boolean {
    return this.asks < Asks.More;
  }

  numbersIn(situation: number): RollNumbers | null {
    if (situation === 0) return this.plain;
    if (situation === 1) return this.flanking;
    return situation >= 0 && situation < this.bySituation.length ? this.bySituation[situation] : null;
  }

  remember(situation: number, numbers: RollNumbers): void {
    while (this.bySituation.length <= situation) this.bySituation.push(null);
    this.bySituation[situation] = numbers;
    if (situation === 0) this.plain = numbers;
    if (situation === 1) this.flanking = numbers;
  }

  /** A key for all that the roll's modifiers ask about, or -1 where they ask too much to cache. */
  situation(b: Battle, actor: Fighter, victim: Fighter): number {
    const { asks, power } = this;
    if (asks >= Asks.More || ((asks & Asks.Same) !== 0 && actor === victim)) return -1;
    let key = 0;
    if (asks >= Asks.Increments) {
      key = increments(b, actor, victim, power) | 0;
      if (key > MOST_INCREMENTS) return -1;
    }
    if ((asks & Asks.Threatened) !== 0) key = (key << 1) | threatened(b, actor);
    if ((asks & Asks.Screened) !== 0) key = (key << 2) | screened(b, actor, victim, power);
    if ((asks & Asks.Opportunity) !== 0) key = (key << 1) | +(actor.id === b.opportunist);
    if ((asks & Asks.Adjacent) !== 0) key = (key << 1) | adjacent(b, actor, victim);
    if ((asks & Asks.Cover) !== 0) key = (key << 2) | cover(b, actor, victim, power);
    return (key << 1) | ((asks & Asks.Flanking) === 0 ? 0 : flanking(b, actor, victim, power));
  }

  /** `actor` is what these terms call the power's user. */
  private askedBy(terms: Term[], actor: "self" | "target"): number {
    let asks = 0;
    for (const { condition, amount } of terms) {
      for (const formula of condition === null ? [amount.formula] : [condition, amount.formula]) {
        if (hasDice(formula)) return Asks.More;
        for (const ref of refsOf(formula)) asks |= this.askedIn(ref, actor);
      }
    }
    return asks;
  }

  private askedIn(ref: Ref, actor: "self" | "target"): number {
    if ("who" in ref && ref.who === "creator") return Asks.More;
    switch (ref.is) {
      case "event":
        return ASKS[ref.what] ?? Asks.More;
      case "state":
        return ref.state === "threatened" && ref.who === actor ? Asks.Threatened : Asks.More;
      case "bundle":
        return ref.by === null ? 0 : Asks.More;
      case "stat":
        return this.sheet.live[ref.stat] + this.power.sheet.live[ref.stat] === 0 ? 0 : Asks.More;
      case "same":
        return ref.other === "creator" ? Asks.More : Asks.Same;
      case "tag":
      case "damageType":
        return 0;
      default:
        return Asks.More;
    }
  }
}
