// A second look at a verdict, against enemies that spread their attacks.
import type { GroupPlan, Program } from "../engine/program.js";
import { runPaired } from "../run/paired.js";
import type { RunSettings } from "../run/run.js";
import type { Runner } from "../run/runner.js";
import { bare } from "../stats/interval.js";
import type { Figure, SpreadOut } from "../stats/result.js";
import { FALSE_ALARMS, holm } from "../stats/verdict.js";
import { figureAt } from "./figure.js";

/** The second look plays one combat for this many of the first, within these bounds. */
const ONE_IN = 10;
const [FEWEST_COMBATS, MOST_COMBATS] = [20, 5000];

/** The fight with the enemies of `side` spreading their attacks: the same program where none of them has that choice. */
function spreadAgainst(program: Program, side: string): Program {
  const targetsOf = (attacker: GroupPlan) =>
    program.groups
      .filter((group) => group.side !== attacker.side)
      .reduce((sum, { count, summoned }) => sum + count + Number(summoned), 0);
  const groups = program.groups.map((group): GroupPlan => {
    const { player } = group;
    if (!player || player.style === "spread-out" || player.style === "random") return group;
    if (program.sides[group.side] === side || targetsOf(group) < 2) return group;
    return { ...group, avoidsHarm: true, player: { ...player, style: "spread-out" } };
  });
  return groups.some((group, index) => group !== program.groups[index]) ? { ...program, groups } : program;
}

/** The side that a figure is about, where it is about one. */
export function sideOf(path: string[]): string | undefined {
  const at = path.indexOf("sides", path[0] === "encounters" ? 2 : 0);
  return at < 0 ? undefined : path[at + 1];
}

/** For each change, its direction if it stands out of the noise with all corrected together, or else 0. */
const directions = (changes: (Figure | null)[]): number[] =>
  holm(changes).map((p, index) => (p !== null && p < FALSE_ALARMS ? Math.sign(changes[index]?.mean ?? 0) : 0));

export interface Finding {
  program?: Program;
  /** In the figure: the program's minus the baseline's. */
  change: Figure | null;
}

/**
 * Tries each clear finding again. `combats` is how many the findings rest on.
 * Undefined for one that is not clear, or that spreading cannot change, and for all after an interruption.
 */
export async function trySpreadOut(
  baseline: Program,
  findings: Finding[],
  { path, side }: { path: string[]; side: string },
  runner: Runner,
  { seed, signal, combats: played }: Pick<RunSettings, "seed" | "signal"> & { combats: number },
): Promise<(SpreadOut | undefined)[]> {
  const combats = Math.min(MOST_COMBATS, Math.floor(played / ONE_IN));
  const before = directions(findings.map(({ change }) => change));
  const spread = spreadAgainst(baseline, side);
  const retried = findings.flatMap(({ program }, index) => {
    if (!program || before[index] === 0) return [];
    const own = spreadAgainst(program, side);
    return own === program && spread === baseline ? [] : [{ index, program: own }];
  });
  if (retried.length === 0 || combats < FEWEST_COMBATS || signal?.aborted) return [];

  const programs = [spread, ...retried.map(({ program }) => program)];
  // An interruption must not cost the result that is already in.
  const again = await runPaired(programs, runner, { seed, signal, combats, paired: [path] }).catch((error) => {
    if (!signal?.aborted) throw error;
  });
  if (!again || again.results[0].partial) return [];
  const changes = again.differences.map((difference) => figureAt(difference, path));
  const after = directions(changes);
  return findings.map((_, index) => {
    const at = retried.findIndex((each) => each.index === index);
    const change = changes[at];
    return change ? { combats, change: bare(change), reverses: after[at] === -before[index] } : undefined;
  });
}
