// Charts with a band for each name. The name stands above its band, so a long one fits a phone.
import wrapAnsi from "wrap-ansi";

const COLUMNS = 46;
const LINE = 15;
const GAP = 9;

/** In pixels from the chart's top. */
export interface Band {
  /** Wrapped, never shortened. */
  caption: string;
  captionTop: number;
  top: number;
  middle: number;
  bottom: number;
}

/** By default, lines that fit a phone. */
export const linesOf = (label: string, columns = COLUMNS): string[] =>
  wrapAnsi(label, columns, { hard: true }).split("\n");

export function stackBands(labels: string[], thickness: number): { bands: Band[]; height: number } {
  let height = 0;
  const bands = labels.map((label) => {
    const lines = linesOf(label);
    const captionTop = height;
    const top = captionTop + LINE * lines.length + 1;
    height = top + thickness + GAP;
    return { caption: lines.join("\n"), captionTop, top, middle: top + thickness / 2, bottom: top + thickness };
  });
  return { bands, height };
}

export const pixels = (field: string) => ({ field, type: "quantitative", scale: null, axis: null }) as const;

export const CAPTIONS = {
  mark: { type: "text", aria: false, align: "left", baseline: "top", fontSize: 12, lineBreak: "\n", lineHeight: LINE },
  encoding: { x: { value: 0 }, y: pixels("captionTop"), text: { field: "caption" } },
} as const;

/** Each band's `text`, to the right of the plot. */
export const READINGS = {
  mark: { type: "text", aria: false, align: "left", dx: 8, fontSize: 12 },
  encoding: { x: { value: "width" }, y: pixels("middle"), text: { field: "text" } },
} as const;
