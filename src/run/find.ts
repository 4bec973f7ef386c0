import { runKey } from "../dice/key.js";
import type { Program } from "../engine/program.js";
import { didYouMean, refuseAt } from "../scenario/problem.js";
import { found, type Sought, soughtIn } from "../stats/notable.js";
import type { Notable } from "../stats/result.js";
import { playJob } from "./job.js";
import { limitsOf, progressOf, type RunSettings, unitOf } from "./run.js";
import type { Runner } from "./runner.js";

export interface Found extends Notable {
  /** True where the search was interrupted, and a whole one might have picked another combat. */
  partial: boolean;
}

/** `Heroes lost` is `heroes.lost`. */
const loosely = (text: string) =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s.:]+/g, ".");

function soughtBy(text: string, program: Program): Sought {
  const all = soughtIn(program);
  const sought = all.find(({ find }) => find === text) ?? all.find(({ find }) => loosely(find) === loosely(text));
  if (sought) return sought;
  const fix = didYouMean(
    text,
    all.map(({ find }) => find),
  );
  refuseAt(null, `"${text}" is not a combat that can be looked for`, fix);
}

/** Plays the combats that a run would, and stops early once a first one has come up. */
export async function findIn(
  program: Program,
  text: string,
  runner: Runner,
  settings: Omit<RunSettings, "precision">,
): Promise<Found> {
  const sought = soughtBy(text, program);
  const { combats } = limitsOf(settings);
  const done = new AbortController();
  const { tallies, interrupted } = await playJob({ programs: [program], key: runKey(settings.seed) }, runner, {
    first: 1,
    combats,
    signal: AbortSignal.any([done.signal, ...(settings.signal ? [settings.signal] : [])]),
    // Shards come back in order, so the first that has one has the first of all.
    onShard: ([tally]) => {
      settings.onProgress?.(progressOf(program, tally.combats, combats, Number.POSITIVE_INFINITY));
      if (sought.isFirst && found(sought, tally)) done.abort();
    },
  });
  const [tally] = tallies;
  const notable = found(sought, tally);
  if (notable) return { ...notable, partial: interrupted && !sought.isFirst };
  const played = `${tally.combats.toLocaleString("en-US")} ${unitOf(program)}${tally.combats === 1 ? "" : "s"}`;
  const message = `There is no "${sought.find}" in the ${played} played${interrupted ? " before the interruption" : ""}`;
  refuseAt(null, message, "It is rare or cannot happen; a larger -n looks further");
}
