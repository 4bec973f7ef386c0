import pc from "picocolors";
import type { Benchmark, SpeedChange, Timing, Workload } from "../stats/benchmark.js";
import type { Figure } from "../stats/result.js";
import { columns } from "./columns.js";
import { plain } from "./escape.js";
import { amountText, changeText, countText } from "./numbers.js";
import type { TextTable } from "./tables.js";

export interface TimingRow extends Timing {
  name: string;
}

export const timingRows = ({ workloads }: Benchmark): TimingRow[] =>
  workloads.flatMap(({ name, timings }) => timings.map((timing) => ({ ...timing, name: plain(name) })));

export const timingLabel = ({ name, workers }: TimingRow): string => `${name} on ${countText(workers, "worker")}`;

const rounded = (value: number): string => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

/** `1,230,000 ±4%` */
export function rateText({ mean, high }: Figure, unit = ""): string {
  return mean === 0 ? "0" : `${rounded(mean)}${unit} ±${Math.ceil((high / mean - 1) * 100)}%`;
}

export function speedChangeText({ change, verdict }: SpeedChange): string {
  return `${changeText(change, "share")}${verdict === "unclear" ? "" : `, ${verdict}`}`;
}

export function benchAnswer(benchmark: Benchmark): string {
  const rows = timingRows(benchmark);
  if (rows.length === 0) return "Nothing was timed.";
  if (benchmark.against) {
    const file = plain(benchmark.against.file);
    const slower = rows.filter(({ against }) => against?.verdict === "slower").map(timingLabel);
    return slower.length > 0
      ? `Clearly slower than ${file}: ${slower.join("; ")}.`
      : `Nothing is clearly slower than ${file}.`;
  }
  const bySpeed = rows
    .filter(({ workers }) => workers === rows[0].workers)
    .sort((a, b) => a.combatsPerSecond.mean - b.combatsPerSecond.mean);
  const ends = [...new Set([bySpeed[0], bySpeed[bySpeed.length - 1]])];
  const speeds = ends.map(({ name, combatsPerSecond }) => `${rounded(combatsPerSecond.mean)} (${name})`);
  return `Combats a second on ${countText(rows[0].workers, "worker")}: ${speeds.join(" to ")}.`;
}

export function benchWarnings(benchmark: Benchmark): string[] {
  const { partial, against, workloads } = benchmark;
  const warnings = partial ? ["PARTIAL RESULT: the benchmark was interrupted, and is not saved."] : [];
  if (!against) return warnings;
  const differing = workloads.filter(({ checksum, savedChecksum = checksum }) => savedChecksum !== checksum);
  const unmatched = timingRows(benchmark).filter((row) => !row.against);
  if (differing.length > 0) {
    const names = differing.map(({ name }) => plain(name)).join(", ");
    warnings.push(`The checksums differ for ${names}: the results changed, so the speeds are not of the same work.`);
  }
  if (!against.sameMachine) warnings.push("The saved benchmark is from another machine or version of Node.");
  if (unmatched.length > 0) warnings.push(`Not in the saved benchmark: ${unmatched.map(timingLabel).join("; ")}.`);
  return warnings;
}

export function speedTable(rows: TimingRow[]): TextTable {
  return {
    head: ["Workload", "Workers", "Combats a second", "Attacks a second", "Scaling", "Peak memory"],
    rows: rows.map(({ name, workers, combatsPerSecond, attacksPerSecond, scaling, peakMemory }) => [
      name,
      String(workers),
      rateText(combatsPerSecond),
      rateText(attacksPerSecond),
      scaling ? `×${amountText(scaling)}` : "",
      `${Math.round(peakMemory / 1e6)} MB`,
    ]),
  };
}

export function upkeepTable(workloads: Workload[]): TextTable {
  return {
    head: ["Workload", "Start-up", "Garbage collections", "Checksum"],
    rows: workloads.map(({ name, startUp, checksum, timings: [{ collections }] }) => [
      plain(name),
      rateText(startUp, " ms"),
      collections ? `${collections.count} in ${collections.milliseconds.toFixed(1)} ms` : "–",
      checksum,
    ]),
  };
}

export function againstTable(rows: TimingRow[]): TextTable {
  return {
    head: ["Against the saved one", "Change in speed, %"],
    rows: rows.flatMap((row) => (row.against ? [[timingLabel(row), speedChangeText(row.against)]] : [])),
  };
}

/** About what a fight on a map needs before its code is fully compiled. */
const AMPLE_SECONDS = 4;

export function benchMethod({ repeats, seconds, machine }: Benchmark): string[] {
  return [
    `Means of ${repeats} repeats after a warm-up, ${rounded(seconds)} s in all for each timing. ± is a 95% interval.`,
    ...(seconds < AMPLE_SECONDS
      ? ["So short a warm-up understates speed and scaling, most of all on a map: raise --time."]
      : []),
    `${plain(machine.processor)}, ${countText(machine.cores, "core")}, ${machine.system}, Node ${machine.node}.`,
  ];
}

export function benchText(benchmark: Benchmark, { colour = false, width = 100 } = {}): string {
  const { bold, dim, yellow } = pc.createColors(colour);
  const rows = timingRows(benchmark);
  const tables = [speedTable(rows), upkeepTable(benchmark.workloads), againstTable(rows)]
    .filter((table) => table.rows.length > 0)
    .flatMap((table) => {
      const [head, ...lines] = columns(table, width);
      return [bold(head), ...lines, ""];
    });
  const top = [...benchWarnings(benchmark).map(yellow), bold(benchAnswer(benchmark)), ""];
  return `${[...top, ...tables, ...benchMethod(benchmark).map(dim)].join("\n")}\n`;
}
