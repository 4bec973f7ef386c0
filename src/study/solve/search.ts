// How `solve` looks for the values between which a figure crosses its target. It knows nothing of combats.
import type { Figure } from "../../stats/result.js";
import { crossingsOf, sideOf } from "../crossings.js";
import type { Axis } from "../vary.js";

/** The stretches that the scan cuts the range into: more before a target is called out of reach. */
const COARSE = 8;
const FINE = 32;

/** The figure at one place of the axis. */
export interface Measured {
  index: number;
  figure: Figure;
  /** Whether its measuring was interrupted. */
  partial: boolean;
}

export class Bisection<Tried extends Measured> {
  partial = false;
  /** About how many more values will be measured after the one under way. */
  left: number;
  private readonly known = new Map<number, Tried>();

  /** With `mustCross`, only touching the target does not count. */
  constructor(
    private readonly axis: Pick<Axis, "isRange" | "size">,
    private readonly target: number,
    private readonly mustCross: boolean,
    private readonly measure: (index: number, isFresh: boolean) => Promise<Tried>,
  ) {
    this.left = this.placesOf(COARSE).length + Math.max(0, Math.ceil(Math.log2(axis.size / COARSE))) + 2;
  }

  /** In the order of the axis. */
  get tried(): Tried[] {
    return [...this.known.values()].sort((a, b) => a.index - b.index);
  }

  /** 1 or -1 where it is clearly above or below the target, and otherwise 0. */
  readonly side = ({ figure }: Tried): number => sideOf(figure, this.target);
  private readonly roughSide = ({ figure }: Tried): number => Math.sign(figure.mean - this.target);
  private readonly miss = ({ figure }: Tried): number => Math.abs(figure.mean - this.target);

  nearest(trials: Tried[]): Tried {
    return trials.reduce((best, trial) => (this.miss(trial) < this.miss(best) ? trial : best));
  }

  /** Gives the stretches over which the figure clearly crosses the target. */
  async scan(): Promise<[Tried, Tried][]> {
    await this.tryAll(this.placesOf(COARSE));
    if (this.crossings().length === 0) {
      this.left += this.placesOf(FINE).length - this.known.size;
      await this.tryAll(this.placesOf(FINE));
    }
    while (!this.partial && this.crossings().length === 0 && !this.touching()) {
      const places = this.besideNearest();
      if (places.length === 0) break;
      await this.tryAll(places);
    }
    return this.crossings();
  }

  /** Where the figure only touches the target, as at an end of the range: that value and the one beside it. */
  touching(): Tried[] | undefined {
    const { tried, roughSide } = this;
    const near = tried.filter((trial) => this.side(trial) === 0);
    if (this.mustCross || near.length === 0) return undefined;
    const pairs = tried.slice(1).map((trial, i) => [tried[i], trial]);
    const best = this.nearest(near);
    return (
      pairs.find(([a, b]) => roughSide(a) !== roughSide(b)) ?? pairs.find((pair) => pair.includes(best)) ?? [best, best]
    );
  }

  /** Bisects down to two neighbours. The search chose them for their luck as well, so they are measured afresh. */
  async bracket([low, high]: Tried[]): Promise<Tried[]> {
    while (high.index - low.index > 1 && !this.partial) {
      const middle = await this.at(Math.floor((low.index + high.index) / 2));
      if (this.isPast(middle, low, high)) high = middle;
      else low = middle;
    }
    const bracket: Tried[] = [];
    for (const index of new Set([low.index, high.index])) if (!this.partial) bracket.push(await this.play(index, true));
    return this.partial ? [] : bracket;
  }

  /** The values nearest to `best` that are clearly on each side of the target. */
  around(best: Tried, bracket: Tried[]): (Tried | undefined)[] {
    const judged = this.tried.map((trial) => bracket.find(({ index }) => index === trial.index) ?? trial);
    const clear = judged.filter((trial) => this.side(trial) !== 0);
    const distance = ([from, to]: Tried[]) => Math.max(from.index - best.index, best.index - to.index, 0);
    const [crossing] = crossingsOf(clear, this.side).sort((a, b) => distance(a) - distance(b));
    return (
      crossing ?? [clear.findLast(({ index }) => index < best.index), clear.find(({ index }) => index > best.index)]
    );
  }

  private crossings(): [Tried, Tried][] {
    return crossingsOf(this.tried, this.side);
  }

  private placesOf(stretches: number): number[] {
    const last = this.axis.size - 1;
    const steps = this.axis.isRange ? Math.min(stretches, last) : last;
    return Array.from({ length: steps + 1 }, (_, step) => Math.round((last * step) / (steps || 1)));
  }

  /** A peak may pass the target between two steps. These are halfway from the value nearest the target to its neighbours. */
  private besideNearest(): number[] {
    const { tried } = this;
    const clear = tried.filter((trial) => this.side(trial) !== 0);
    if (clear.length === 0) return [];
    const best = this.nearest(clear);
    const place = tried.indexOf(best);
    return [tried[place - 1], tried[place + 1]]
      .map((other) => Math.floor((best.index + (other ?? best).index) / 2))
      .filter((index) => !this.known.has(index));
  }

  private isPast(middle: Tried, low: Tried, high: Tried): boolean {
    const { roughSide, miss } = this;
    if (roughSide(low) === roughSide(high)) return miss(low) <= miss(high);
    return roughSide(middle) !== roughSide(low);
  }

  private async tryAll(places: number[]): Promise<void> {
    for (const index of places) if (!this.partial) await this.at(index);
  }

  private async at(index: number): Promise<Tried> {
    const trial = this.known.get(index) ?? (await this.play(index, false));
    // A value that was cut short counts only if there is no other.
    if (!this.partial || this.known.size === 0) this.known.set(index, trial);
    return trial;
  }

  private async play(index: number, isFresh: boolean): Promise<Tried> {
    this.left = Math.max(1, this.left - 1);
    const trial = await this.measure(index, isFresh);
    this.partial ||= trial.partial;
    return trial;
  }
}
