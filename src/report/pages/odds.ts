import type { Odds, PowerOdds, UseOdds } from "../../stats/odds.js";
import { amount, damaging, isTest, oddsHeadline, percent, statName } from "../answers/odds.js";
import { barSpec } from "../charts/bars.js";
import { chanceCharts } from "../charts/chances.js";
import { type Chart, seriesColour } from "../charts/chart.js";
import { curveLines } from "../charts/curves.js";
import type { Measure } from "../charts/measure.js";
import type { Page, PageSection } from "../document.js";
import { cutLines, rangeTable, rollLine, spreadText } from "../odds.js";

/** A chart's title names it, since an image of the chart stands alone. */
const subjectOf = (odds: Odds) =>
  "power" in odds ? `${odds.creature}'s ${odds.power} against ${odds.target}` : odds.name;

export function oddsPage(odds: Odds): Page {
  const [answer, ...lead] = oddsHeadline(odds);
  const isPower = "power" in odds;
  const distribution = {
    heading: isPower ? "How much damage does one use deal?" : "How likely is each result?",
    note: [`The dashed line marks the average, ${amount(odds.mean)}.`, ...cutLines(odds)].join(" "),
    charts: chanceCharts(odds.distribution, odds.mean, isPower ? "Damage" : "Result", subjectOf(odds)),
  };
  return {
    title: odds.name,
    answer,
    warnings: [],
    lead,
    facts: [
      isTest(odds) ? "" : spreadText(odds),
      "These odds are worked out exactly: no dice were rolled.",
      ...(isPower ? rangeHints(odds) : []),
    ],
    sections: [
      isTest(odds) ? testSection(odds) : distribution,
      ...(isPower ? [...defenceSections(odds), ...groundSections(odds)] : []),
    ],
    about: odds.about,
  };
}

function testSection({ name, mean }: Odds): PageSection {
  const rows = Object.entries({ Success: mean, Failure: 1 - mean }).map(([label, chance]) => ({
    label,
    colour: seriesColour(0),
    figure: { mean: chance, low: chance, high: chance },
    text: percent(chance),
  }));
  const spec = barSpec(rows, { title: "Chance", kind: "share" }, { reach: 1, isPart: true });
  const table = { head: ["Result", "Chance"], rows: rows.map(({ label, text }) => [label, text]) };
  return {
    heading: "How likely is it?",
    note: "",
    charts: [{ name: "distribution", title: `The chance of ${name}`, spec, table }],
  };
}

function rangeHints({ against, tests }: PowerOdds): string[] {
  if (against.length > 0 || tests === null) return [];
  return [`For a chart of damage by ${statName(tests.stat)}, add --against ${tests.value}..${tests.value + 10}.`];
}

function defenceSections(odds: PowerOdds): PageSection[] {
  const { against, tests } = odds;
  if (against.length === 0 || tests === null) return [];
  const stat = statName(tests.stat);
  const uses = against.toSorted((a, b) => a.value - b.value);
  const isInRange = uses[0].value <= tests.value && tests.value <= uses[uses.length - 1].value;
  const chart = (name: string, measure: Measure, colour: number, figureOf: (use: UseOdds) => number): Chart => {
    const points = uses.map((use) => {
      const mean = figureOf(use);
      const text = measure.kind === "share" ? percent(mean) : mean.toFixed(2);
      return { x: use.value, at: `${use.value}`, figure: { mean, low: mean, high: mean }, text };
    });
    const answer = isInRange ? { x: tests.value, text: "the target's own" } : undefined;
    const curve = { name: measure.title, colour: seriesColour(colour), points };
    const spec = curveLines([curve], { xTitle: stat, measure, answer, fromZero: true });
    return {
      name,
      title: `${subjectOf(odds)}: ${measure.title.toLowerCase()}, by ${stat}`,
      spec,
      table: rangeTable(odds, tests.stat),
    };
  };
  const charts = [
    chart("damage-by-defence", { title: "Mean damage", kind: "mean" }, 0, ({ mean }) => mean),
    chart("any-damage-by-defence", { title: "Chance of any damage", kind: "share" }, 1, damaging),
  ];
  const first = against[0].rolls.length > 1 ? " The tables' last columns are for the first roll." : "";
  return [
    {
      heading: `How much does the target's ${stat} matter?`,
      note: `The same use, with nothing else changed.${first}`,
      charts,
    },
  ];
}

function groundSections({ rolls, assumptions }: PowerOdds): PageSection[] {
  const list = (head: string, lines: string[]) =>
    lines.length > 0 ? [{ head: [head], rows: lines.map((line) => [line]) }] : [];
  const tables = [
    ...list(
      "Each roll",
      rolls.map((roll) => rollLine(roll, rolls)),
    ),
    ...list("This assumes", assumptions),
  ];
  return tables.length > 0 ? [{ heading: "What goes into it?", note: "", charts: [], tables }] : [];
}
