import type { TopLevelSpec } from "vega-lite";

export interface Chart {
  title: string;
  spec: TopLevelSpec;
}

/** Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness. */
const SIDE_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#f0e442"];
const NEUTRAL = "#8a8f98";

/** A side keeps its colour in every chart. */
export function sideColour(sideIndex: number | null): string {
  return sideIndex === null ? NEUTRAL : SIDE_COLOURS[sideIndex % SIDE_COLOURS.length];
}

/** What all specs share. Users' names go only into data values, never into a field name or an expression. */
export const FRAME = {
  $schema: "https://vega.github.io/schema/vega-lite/v6.json",
  width: "container",
  autosize: { type: "fit-x", contains: "padding" },
  config: {
    font: "system-ui, sans-serif",
    view: { stroke: null },
    axis: { labelFontSize: 12, titleFontSize: 12, titleFontWeight: "normal", gridColor: "#e8eaed" },
  },
} as const;
