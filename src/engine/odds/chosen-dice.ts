import type { RollHook } from "../../dice/stream.js";
import type { DiceTable } from "../../dice/table.js";

/** Dice that can roll on for ever are followed until a run of single dice is less likely than this. */
const FAINTEST = 1e-13;

/** Dice that fall as told. Like an odometer, they go through every way that the rolls after a given start can fall. */
export class ChosenDice implements RollHook {
  /** While false, rolls are no part of the question and fall in the middle. */
  isOpen = false;
  /** Of the rolls after the start. */
  chance = 1;
  /** Whether this way was given up as too unlikely. */
  isFaint = false;
  /** Whether a roll has fallen in the middle since this was last cleared. */
  hasSettled = false;
  private choices: number[] = [];
  private readonly widths: number[] = [];
  private fixed = 0;
  private at = 0;
  private looseChance = 1;
  private spins = 0;
  private firstSpin = 0;

  get made(): number[] {
    return this.choices.slice(0, this.at);
  }

  startFrom(choices: number[]): void {
    this.choices = [...choices];
    this.fixed = choices.length;
  }

  /** Every play starts from here. */
  mark(): void {
    this.firstSpin = this.spins;
  }

  rewind(): void {
    this.at = 0;
    this.spins = this.firstSpin;
    this.chance = this.looseChance = 1;
    this.isOpen = this.isFaint = false;
  }

  /** Moves on to the next way, if there is one. */
  advance(): boolean {
    const { choices } = this;
    while (choices.length > this.fixed) {
      const last = choices.length - 1;
      if (++choices[last] < this.widths[last]) return true;
      choices.pop();
    }
    return false;
  }

  giveUp(): void {
    this.isOpen = false;
    this.isFaint = true;
  }

  table({ values, probabilities, limits }: DiceTable): number {
    if (!this.isOpen) {
      this.hasSettled = true;
      return values[limits.findIndex((limit) => limit * 2 >= limits[limits.length - 1])];
    }
    const index = this.choose(values.length);
    if (this.at > this.fixed) this.chance *= probabilities[index];
    return values[index];
  }

  die(sides: number): number {
    if (this.isOpen && this.looseChance < FAINTEST) this.giveUp();
    if (!this.isOpen) {
      this.hasSettled = true;
      // Going round the faces from the middle keeps the average, and ends any reroll.
      return (((sides >> 1) + this.spins++) % sides) + 1;
    }
    const face = this.choose(sides) + 1;
    if (this.at > this.fixed) {
      this.chance /= sides;
      this.looseChance /= sides;
    }
    return face;
  }

  private choose(width: number): number {
    if (this.at === this.choices.length) this.choices.push(0);
    this.widths[this.at] = width;
    return this.choices[this.at++];
  }
}
