import type { Checked, CheckedFigure, CheckedFile } from "../../stats/checked.js";
import { checkHeadline, findingText, foundText, rangeText } from "../answers/check.js";
import { type Chart, FRAME, NEUTRAL, sideColour } from "../charts/chart.js";
import { boundNotes, failuresFirst, INTERVAL_NOTE, worstFirst } from "../check.js";
import { MOST_LISTED, type Page, type PageSection } from "../document.js";
import { countText, wholeText } from "../numbers.js";
import { capitalised } from "../words.js";
import { shownText } from "./featured.js";

const CHARTS_EACH = 4;
const COLOURS = { holds: sideColour(0), fails: sideColour(1), "cannot tell": NEUTRAL };
const LABELS = { holds: "Holds", fails: "Fails", "cannot tell": "Cannot tell" };

export function checkPage(checked: Checked, most = MOST_LISTED): Page {
  const { files, partial } = checked;
  const [answer, ...lead] = checkHeadline(checked);
  const [only] = files.length === 1 ? files : [];
  const all = files.flatMap(({ expectations }) => expectations);
  const shown = new Set(worstFirst(all).slice(0, CHARTS_EACH * most));
  const omitted = shownText(shown.size, all.length, "expectations", "those that fail come first");
  const sections = failuresFirst(files).flatMap((file) => {
    const own = file.expectations.filter((each) => shown.has(each));
    return own.length > 0 ? [{ ...fileSection(file, own), about: only ? undefined : file.about }] : [];
  });
  return {
    title: only?.name ?? `A check of ${countText(files.length, "scenario")}`,
    answer,
    lead,
    warnings: partial ? ["PARTIAL RESULT: the check was interrupted."] : [],
    facts: [...boundNotes(checked), INTERVAL_NOTE, omitted],
    sections,
    about: only?.about,
  };
}

function fileSection({ file, name, unit }: CheckedFile, expectations: CheckedFigure[]): PageSection {
  return {
    heading: `${name} (${file})`,
    note: "The shaded band is the expected range, the dot the figure, and the line through it its 99% interval.",
    charts: expectations.flatMap((expectation) => expectationCharts(expectation, unit)),
    tables: [tableOf(expectations, unit)],
  };
}

function tableOf(expectations: CheckedFigure[], unit: string) {
  return {
    head: ["Figure", "Verdict", "Found", "Expected", capitalised(`${unit}s`), "Written at"],
    rows: expectations.map((each) => [
      each.figure,
      LABELS[each.verdict],
      foundText(each) ?? "no value",
      rangeText(each),
      wholeText(each.combats),
      each.place,
    ]),
  };
}

/** Each has a scale of its own, since one may be a share and the next a number of rounds. */
function expectationCharts(expectation: CheckedFigure, unit: string): Chart[] {
  const { value, range, share, verdict } = expectation;
  if (!value) return [];
  const marks = [value.low, value.high, range.low ?? value.low, range.high ?? value.high];
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  const margin = (most - least) * 0.15 || (share ? 0.01 : 1);
  const domain = [
    least >= 0 ? Math.max(0, least - margin) : least - margin,
    share && most <= 1 ? Math.min(1, most + margin) : most + margin,
  ];
  const axis = { title: null, tickCount: 5, format: share ? "~%" : ",.6~r", grid: false };
  const x = (field: string) => ({ field, type: "quantitative" as const, scale: { domain, nice: false }, axis });
  const [found, expected] = [foundText(expectation), rangeText(expectation)];
  const band = { from: range.low ?? domain[0], to: range.high ?? domain[1] };
  const color = COLOURS[verdict];
  const spec: Chart["spec"] = {
    ...FRAME,
    height: 32,
    data: { values: [{ ...value, ...band, found, expected }] },
    encoding: {
      tooltip: [
        { field: "found", title: "Found" },
        { field: "expected", title: "Expected" },
      ],
    },
    layer: [
      { mark: { type: "rect", color: NEUTRAL, opacity: 0.25 }, encoding: { x: x("from"), x2: { field: "to" } } },
      { mark: { type: "rule", color, strokeWidth: 3 }, encoding: { x: x("low"), x2: { field: "high" } } },
      { mark: { type: "circle", color, size: 110, opacity: 1 }, encoding: { x: x("mean") } },
    ],
  };
  const title = `${LABELS[verdict]}: ${findingText(expectation)}`;
  return [{ name: "expectation", title, spec, table: tableOf([expectation], unit) }];
}
