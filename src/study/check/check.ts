import { type Paired, runPaired } from "../../run/paired.js";
import { type RunSettings, unitOf } from "../../run/run.js";
import type { Runner } from "../../run/runner.js";
import { checkCombats } from "../../run/settings.js";
import type { CheckedFigure, CheckedFile } from "../../stats/checked.js";
import { figureAt } from "../figure.js";
import type { Expected } from "./expectations.js";
import { LookSchedule } from "./looks.js";
import { standingOf } from "./range.js";

const MOST_BY_DEFAULT = 1_000_000;

/** Plays until every range is seen to hold or to fail. `combats` is the most. */
export async function checkExpected(
  { programs, expectations }: Expected,
  runner: Runner,
  { seed, signal, onProgress, combats = MOST_BY_DEFAULT }: Omit<RunSettings, "precision">,
): Promise<Omit<CheckedFile, "file">> {
  const looks = new LookSchedule(checkCombats(combats));
  const checked = expectations.map(({ figure, place, range, domain: { share } }): CheckedFigure => {
    return { figure, place, range, share, value: null, combats: 0, verdict: "cannot tell" };
  });
  const look = ({ results, differences }: Paired) => {
    const [{ combats: played, partial }] = results;
    expectations.forEach(({ program, difference, path, domain, range }, index) => {
      const entry = checked[index];
      if (entry.verdict !== "cannot tell") return;
      const figure = figureAt(difference ? differences[program - 1] : results[program], path);
      entry.value = figure && looks.widen(figure, domain, played);
      entry.combats = played;
      // Where an interruption falls is not one of the planned looks.
      if (entry.value && !partial) entry.verdict = standingOf(entry.value, range);
    });
    return checked.every(({ verdict }) => verdict !== "cannot tell");
  };
  const whole = await runPaired(programs, runner, {
    seed,
    signal,
    onProgress,
    combats,
    paired: expectations.flatMap(({ difference, path }) => (difference ? [path] : [])),
    enough: (played, soFar) => looks.isDue(played) && look(soFar()),
  });
  look(whole);
  const [{ name, combats: played, partial }] = whole.results;
  return { name, seed, unit: unitOf(programs[0]), combats: played, partial, expectations: checked };
}
