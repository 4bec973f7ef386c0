import type { Benchmark } from "../../stats/benchmark.js";
import type { Figure } from "../../stats/result.js";
import {
  againstTable,
  benchAnswer,
  benchMethod,
  benchWarnings,
  rateText,
  speedChangeText,
  speedTable,
  type TimingRow,
  timingLabel,
  timingRows,
  upkeepTable,
} from "../bench.js";
import { barSpec } from "../charts/bars.js";
import { type Chart, seriesColour } from "../charts/chart.js";
import type { Page, PageSection } from "../document.js";
import { plain } from "../escape.js";
import { amountText } from "../numbers.js";

function timingChart(
  name: string,
  title: string,
  rows: TimingRow[],
  figureOf: (row: TimingRow) => Figure | undefined,
  text: (figure: Figure) => string = rateText,
): Chart[] {
  const counts = [...new Set(rows.map(({ workers }) => workers))];
  const bars = rows.flatMap((row) => {
    const figure = figureOf(row);
    const colour = seriesColour(counts.indexOf(row.workers));
    return figure ? [{ label: timingLabel(row), colour, figure, text: text(figure) }] : [];
  });
  if (bars.length === 0) return [];
  const table = { head: ["Workload", title], rows: bars.map((bar) => [bar.label, bar.text]) };
  return [{ name, title, spec: barSpec(bars, { title, kind: "mean" }), table }];
}

function againstSection(rows: TimingRow[]): PageSection {
  const bars = rows.flatMap(({ against, ...row }) => {
    if (!against) return [];
    const [text, faint] = [speedChangeText(against), against.verdict === "unclear"];
    return [{ label: timingLabel(row), colour: seriesColour(0), figure: against.change, text, faint }];
  });
  const title = "Change in combats a second, %";
  const spec = barSpec(bars, { title, kind: "share", isChange: true });
  return {
    heading: "Against the saved benchmark",
    note: "A pale bar is no clear change.",
    charts: bars.length > 0 ? [{ name: "change-in-speed", title, spec, table: againstTable(rows) }] : [],
  };
}

function upkeepSection({ workloads, checksumCombats }: Benchmark): PageSection {
  const table = upkeepTable(workloads);
  const bars = workloads.map(({ name, startUp }) => ({
    label: plain(name),
    colour: seriesColour(0),
    figure: startUp,
    text: rateText(startUp, " ms"),
  }));
  const spec = barSpec(bars, { title: "Milliseconds", kind: "mean" });
  return {
    heading: "Start-up, garbage and checksums",
    note: `Start-up is a whole run of one combat. A checksum covers every figure of the first ${checksumCombats} combats.`,
    charts: bars.length > 0 ? [{ name: "start-up", title: "Start-up", spec, table }] : [],
    tables: [table],
  };
}

export function benchPage(benchmark: Benchmark): Page {
  const rows = timingRows(benchmark);
  const speed: PageSection = {
    heading: "Speed",
    note: "Attacks are attack rolls made and saves forced. Scaling is speed as a multiple of that on the fewest workers.",
    charts: [
      ...timingChart("combats-a-second", "Combats a second", rows, (row) => row.combatsPerSecond),
      ...timingChart("attacks-a-second", "Attacks a second", rows, (row) => row.attacksPerSecond),
      ...timingChart("scaling", "Scaling", rows, (row) => row.scaling, amountText),
    ],
    tables: [speedTable(rows)],
  };
  return {
    title: "How fast critlab plays",
    answer: benchAnswer(benchmark),
    warnings: benchWarnings(benchmark),
    facts: benchMethod(benchmark),
    sections: [...(benchmark.against ? [againstSection(rows)] : []), speed, upkeepSection(benchmark)],
  };
}
