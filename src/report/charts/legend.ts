import { shortLabels } from "./measure.js";

/** What fits a phone. */
const COLUMNS = 44;
const IN_LINES = `length(datum.label) <= ${COLUMNS} ? datum.label : split(trim(replace(datum.label, regexp('(.{1,${COLUMNS}})( +|$)|(.{${COLUMNS}})', 'g'), '$1$3\\n')), '\\n')`;

export interface LegendEntry {
  name: string;
  colour: string;
}

/** Colours a field, with a legend that wraps long names. The field must hold one of the `labels`. */
export function namedColours(field: string, entries: LegendEntry[]) {
  const labels = shortLabels(
    entries.map(({ name }) => name),
    3 * COLUMNS,
  );
  const legend = {
    title: null,
    direction: labels.join("      ").length > COLUMNS ? "vertical" : "horizontal",
    labelLimit: 0,
    labelExpr: IN_LINES,
    symbolType: "circle",
    symbolOpacity: 1,
  } as const;
  const scale = { domain: labels, range: entries.map(({ colour }) => colour) };
  return { labels, color: { field, type: "nominal" as const, scale, legend } };
}
