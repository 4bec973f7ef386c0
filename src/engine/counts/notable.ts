// Notes which combats of a shard someone may want to replay.

import { remember } from "../../util/remember.js";
import type { Program } from "../program.js";
import { Column, columnsOf, GroupColumn } from "./columns.js";

/** The typical combat is picked from this many at the start of a run. */
export const SAMPLED = 200;

/** `outcome` is the column of the winner, or of the draw; `damage` is all that was taken. */
export type Sample = [combat: number, outcome: number, rounds: number, damage: number];

export interface Marks {
  /** For each of the watched columns, the first combat in which it was not 0; Infinity for none. */
  firsts: number[];
  /** The longest combat; the first, where several tie. */
  longest: { combat: number; rounds: number };
  samples: Sample[];
}

/** The columns that marks are made from. */
export interface Watched {
  outcomes: number[];
  damage: number[];
  /** The outcomes, and who dropped or died. */
  firsts: number[];
}

export const watchedOf = (program: Program): Watched => {
  const { groups } = columnsOf(program);
  const outcomes = [Column.Draw, ...program.sides.map((_, side) => Column.Wins + side)];
  const falls = groups.flatMap(({ first, died }) => [first + GroupColumn.Dropped, died]);
  const damage = groups.map(({ first }) => first + GroupColumn.Taken);
  return { outcomes, damage, firsts: [...new Set([...outcomes, ...falls])] };
};

class Spotter {
  private readonly watched: Watched;
  /** The first `waiting` are the columns that have been 0 so far. They soon dwindle, so a combat costs a test or two. */
  private readonly unseen: Int32Array;
  private waiting = 0;
  private mostRounds = -1;
  private marks: Marks;

  constructor(program: Program) {
    this.watched = watchedOf(program);
    this.unseen = new Int32Array(this.watched.firsts.length);
    this.marks = this.begin();
  }

  see(row: Float64Array, combat: number): void {
    if (row[Column.Rounds] > this.mostRounds) this.noteLongest(row, combat);
    if (combat <= SAMPLED) this.noteSample(row, combat);
    for (let i = this.waiting - 1; i >= 0; i--) if (row[this.unseen[i]] !== 0) this.noteFirst(i, combat);
  }

  /** Gives the marks and starts again, ready for the next shard. */
  finish(): Marks {
    const { marks } = this;
    this.marks = this.begin();
    return marks;
  }

  private begin(): Marks {
    const { firsts } = this.watched;
    this.unseen.set(firsts);
    this.waiting = firsts.length;
    this.mostRounds = -1;
    return { firsts: firsts.map(() => Number.POSITIVE_INFINITY), longest: { combat: 0, rounds: -1 }, samples: [] };
  }

  private noteLongest(row: Float64Array, combat: number): void {
    this.mostRounds = row[Column.Rounds] | 0;
    this.marks.longest = { combat, rounds: this.mostRounds };
  }

  private noteSample(row: Float64Array, combat: number): void {
    const outcome = this.watched.outcomes.find((column) => row[column] !== 0) ?? Column.Draw;
    const damage = this.watched.damage.reduce((sum, column) => sum + row[column], 0);
    this.marks.samples.push([combat, outcome, row[Column.Rounds], damage]);
  }

  private noteFirst(index: number, combat: number): void {
    this.marks.firsts[this.watched.firsts.indexOf(this.unseen[index])] = combat;
    this.unseen[index] = this.unseen[--this.waiting];
  }
}

const spotters = new WeakMap<object, Spotter>();

/** A battle's spotter, which lasts as long as the battle. */
export const spotterOf = (battle: { program: Program }): Spotter =>
  spotters.get(battle) ?? remember(spotters, battle, new Spotter(battle.program));
