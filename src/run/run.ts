import { runKey } from "../dice/key.js";
import type { Program } from "../engine/program.js";
import { layoutOf } from "../engine/shard.js";
import type { Tally } from "../engine/tally.js";
import { winMargin } from "../stats/estimate.js";
import { figuresOf } from "../stats/figures.js";
import type { Result } from "../stats/result.js";
import { playJob } from "./job.js";
import type { Player } from "./player.js";
import { checkCombats, checkPrecision, DEFAULT_COMBATS, MOST_COMBATS } from "./settings.js";

export interface Progress {
  /** What `played` and `total` count. */
  unit: "combat" | "day";
  played: number;
  /** With a precision, this is an estimate that changes as the run goes. */
  total: number;
}

export interface RunSettings {
  seed: string;
  /** How many to play; with a precision, the most. */
  combats?: number;
  /** Play until every win rate is known to within this much either way: 0.002 for 0.2%. */
  precision?: number;
  /** Aborting ends the run with a partial result. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export async function runProgram(program: Program, player: Player, settings: RunSettings): Promise<Result> {
  const { seed, signal, onProgress } = settings;
  const target = settings.precision === undefined ? undefined : checkPrecision(settings.precision);
  const combats = checkCombats(settings.combats ?? (target ? MOST_COMBATS : DEFAULT_COMBATS));
  const layout = layoutOf(program);
  const unit = program.isDay ? "day" : "combat";
  /** How many times too wide the intervals still are. */
  const excess = (tally: Tally) => (target ? winMargin(layout, tally) / target : Number.POSITIVE_INFINITY);
  const expected = (tally: Tally) => Math.min(combats, Math.ceil(tally.combats * Math.max(1, excess(tally) ** 2)));

  const { tallies, interrupted } = await playJob({ programs: [program], key: runKey(seed) }, player, {
    first: 1,
    combats,
    signal,
    enough: target ? ([tally]) => excess(tally) <= 1 : undefined,
    onShard: ([tally]) => onProgress?.({ unit, played: tally.combats, total: expected(tally) }),
  });
  const [tally] = tallies;
  return {
    format: 1,
    name: program.name,
    combats: tally.combats,
    seed,
    partial: interrupted,
    ...(target ? { precision: { target, reached: excess(tally) <= 1 } } : {}),
    ...figuresOf(program, layout, tally),
  };
}
