// What a report needs beyond a run's tallies, from playing some of its combats again.

import type { Key } from "../dice/stream.js";
import type { Program } from "../engine/program.js";
import { filmCombat } from "../engine/replay/film.js";
import { watchCombats } from "../engine/replay/watcher.js";
import { PLAY } from "../play/policy.js";
import { courseOf } from "../stats/course.js";
import type { Notable, Result } from "../stats/result.js";
import { unhurried } from "./runner.js";

const MOST_REPLAYS = 8;

type Detail = Pick<Result, "course" | "replays">;

/** After an interruption, there is none unless it is quickly had. */
export async function detailOf(
  program: Program,
  key: Key,
  played: number,
  notable: Notable[],
  signal?: AbortSignal,
): Promise<Detail> {
  const watched = await unhurried(watchCombats(program, PLAY, key, played), signal).catch((error) => {
    if (error !== signal?.reason) throw error;
  });
  if (!watched) return {};
  const combats = [...new Set(notable.map(({ combat }) => combat))].slice(0, MOST_REPLAYS);
  return {
    course: courseOf(watched.value),
    replays: combats.map((combat) => ({
      labels: notable.filter((one) => one.combat === combat).map(({ label }) => label),
      ...filmCombat(program, PLAY, key, combat),
    })),
  };
}
