// A chart as a stand-alone spec, an SVG and a PNG, with no browser.
import { Resvg } from "@resvg/resvg-js";
import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Chart } from "../report/charts/chart.js";
import { themed } from "../report/charts/theme.js";
import { plain } from "../report/escape.js";
import { FONT_FILES, hasGlyphs, type TextStyle, textWidth } from "./font.js";
import { FONT_FAMILY, PNG_ZOOM, signed } from "./ours.js";
import { outlined } from "./outlines.js";

const WIDTH = 720;
const PADDING = 16;
const TITLE = { fontSize: 15, fontWeight: "bold", anchor: "start", frame: "bounds", offset: 14 } as const;
const NOTES = { subtitleFontSize: 11, subtitleLineHeight: 14, subtitlePadding: 6 };
/** What XML cannot hold: controls, halves of a pair that shortening has cut, and two non-characters. */
const NOT_XML = /(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

// Without a canvas vega guesses at widths. It exports this hook, though its types leave it out.
const { textMetrics } = vega as unknown as { textMetrics: { width(item: TextStyle, text: unknown): number } };
textMetrics.width = (item: TextStyle & { limit?: number }, text) => {
  const width = textWidth(item, String(text ?? "").trim());
  // Bounds are asked for with the whole text, while no more than the limit is drawn.
  return item.limit && item.limit > 0 ? Math.min(width, item.limit) : width;
};

function linesOf(text: string, style: TextStyle): string[] {
  const fits = (line: string) => textWidth(style, line) <= WIDTH - 2 * PADDING;
  const lines = [""];
  for (const piece of plain(text)
    .split(/(?<= )/)
    .flatMap((word) => (fits(word) ? word : [...word]))) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** With the title, notes, width and theme that a page would otherwise supply. */
export function standAlone({ title, notes = [], spec }: Chart): TopLevelSpec {
  const subtitle = notes.filter(Boolean).flatMap((note) => linesOf(note, { fontSize: NOTES.subtitleFontSize }));
  const heading = { text: linesOf(title, TITLE), ...TITLE, ...(subtitle.length > 0 && { subtitle, ...NOTES }) };
  return { ...themed(spec, "light", WIDTH, FONT_FAMILY), title: heading, padding: PADDING };
}

export async function svgOf(spec: TopLevelSpec): Promise<string> {
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: "none" });
  // Vega would log a failure and go on to draw half a chart.
  const failures: unknown[] = [];
  Object.assign(view, { error: (failure: unknown) => failures.push(failure) });
  const svg = await view.toSVG().finally(() => view.finalize());
  if (failures.length > 0) throw failures[0];
  return svg.replace(NOT_XML, "\ufffd");
}

export function pngOf(svg: string): Uint8Array {
  // The computer's fonts are slow to load and differ from one to the next, so they serve only for missing letters.
  const font = { fontFiles: FONT_FILES, loadSystemFonts: !hasGlyphs(svg.replaceAll("\n", "")) };
  return signed(new Resvg(outlined(svg), { font, fitTo: { mode: "zoom", value: PNG_ZOOM } }).render().asPng());
}
