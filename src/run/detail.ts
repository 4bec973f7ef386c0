// What a report needs beyond a run's tallies, from playing some of its combats again.

import type { Program } from "../engine/program.js";
import { filmCombat } from "../engine/replay/film.js";
import { watchCombats } from "../engine/replay/watcher.js";
import type { Key } from "../engine/shard.js";
import { courseOf } from "../stats/course.js";
import type { Notable, Result } from "../stats/result.js";

const MOST_REPLAYS = 8;

type Detail = Pick<Result, "course" | "replays">;

export function detailOf(program: Program, key: Key, played: number, notable: Notable[]): Detail {
  const combats = [...new Set(notable.map(({ combat }) => combat))].slice(0, MOST_REPLAYS);
  return {
    course: courseOf(watchCombats(program, key, played)),
    replays: combats.map((combat) => ({
      labels: notable.filter((one) => one.combat === combat).map(({ label }) => label),
      ...filmCombat(program, key, combat),
    })),
  };
}
