// The exact damage of one use: every way from each stop to the next is played once, and the stretches are convolved.
import { certain, convolve, type Distribution, gather } from "../../dice/odds.js";
import { remember } from "../../util/remember.js";
import { LimitError } from "../limit.js";
import type { OddsTrial, Stop } from "./trial.js";

const MOST_PLAYS = 500_000;
/** How many steps of arithmetic take about as long as one play. */
const STEPS_PER_PLAY = 500;

/** The work left for one question. */
export class Plays {
  private spent = 0;

  constructor(private readonly most = MOST_PLAYS) {}

  spend(plays: number): void {
    this.spent += plays;
    if (this.spent > this.most)
      throw new LimitError(
        `Working out this power exactly would pass the work budget of ${this.most.toLocaleString("en")} ways for its dice to fall. ` +
          "Give --against fewer values, or simulate it with `critlab run`.",
      );
  }
}

/** What is still to come at some stop. */
export interface Future {
  damage: Distribution;
  /** The chance of each `Verdict`, by its numbers joined with commas. */
  verdicts: Map<string, number>;
  /** The chance of the ways that were too faint to follow. */
  leftOver: number;
}

const NOTHING: Future = { damage: certain(0), verdicts: new Map(), leftOver: 0 };

const add = <K>(sums: Map<K, number>, key: K, amount: number) => sums.set(key, (sums.get(key) ?? 0) + amount);

export function enumerate(trial: OddsTrial, plays: Plays): Future {
  const known = new Map<string, Future>();
  const { chosen } = trial;

  function futureOf({ choices, number }: Stop): Future {
    const ways = new Map<string | undefined, { stop: Stop | null; damage: Map<number, number> }>();
    const verdicts = new Map<string, number>();
    let leftOver = 0;
    chosen.startFrom(choices);
    do {
      plays.spend(1);
      trial.play(number);
      if (chosen.isFaint) {
        leftOver += chosen.chance;
        continue;
      }
      const stop = trial.next;
      const way = ways.get(stop?.key) ?? remember(ways, stop?.key, { stop, damage: new Map() });
      add(way.damage, trial.damage, chosen.chance);
      for (const verdict of trial.rolls) add(verdicts, verdict.join(), chosen.chance);
    } while (chosen.advance());

    const damage = gather((collect) => {
      for (const way of ways.values()) {
        const { stop } = way;
        const rest = stop === null ? NOTHING : (known.get(stop.key) ?? remember(known, stop.key, futureOf(stop)));
        const first = gather((each) => {
          for (const [value, chance] of way.damage) each(value, chance);
        });
        const reached = first.probabilities.reduce((sum, chance) => sum + chance, 0);
        const width = (first.values.at(-1) ?? 0) + (rest.damage.values.at(-1) ?? 0);
        plays.spend((first.values.length * rest.damage.values.length + width) / STEPS_PER_PLAY);
        const { values, probabilities } = convolve(first, rest.damage);
        for (let i = 0; i < values.length; i++) collect(values[i], probabilities[i]);
        for (const [verdict, chance] of rest.verdicts) add(verdicts, verdict, reached * chance);
        leftOver += reached * rest.leftOver;
      }
    });
    return { damage, verdicts, leftOver };
  }

  return futureOf({ key: "", choices: [], number: 0 });
}
