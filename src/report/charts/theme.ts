// The colours of everything in a chart that is not data.
import type { Config, TopLevelSpec } from "vega-lite";

export const THEMES = {
  light: { paper: "#ffffff", ink: "#1b1f24", muted: "#59616c", line: "#e3e6ea", panel: "#f5f6f8" },
  dark: { paper: "#15181d", ink: "#e8eaed", muted: "#a3abb6", line: "#30363f", panel: "#1e232a" },
};

export type Theme = keyof typeof THEMES;

/**
 * Text and rule marks take the theme's ink. A mark may also name a `style`: `muted`, `ink` (any mark in the text's
 * colour), `paper` (filled with the background) or `gap` (outlined in it, to part neighbouring bars).
 */
export function themeConfig(theme: Theme, font = "system-ui, sans-serif"): Config {
  const { paper, ink, muted, line } = THEMES[theme];
  const guide = { labelColor: ink, titleColor: muted, labelFontSize: 12, titleFontSize: 12 };
  return {
    font,
    background: paper,
    view: { stroke: null },
    title: { color: ink, subtitleColor: muted, anchor: "start", fontSize: 14 },
    axis: {
      ...guide,
      labelSeparation: 8,
      titleFontWeight: "normal",
      gridColor: line,
      domainColor: muted,
      tickColor: muted,
    },
    legend: { ...guide, titleFontWeight: "normal", orient: "top" },
    header: guide,
    text: { color: ink, fontSize: 12 },
    rule: { color: ink },
    tick: { color: ink },
    style: {
      muted: { color: muted },
      ink: { color: ink },
      paper: { fill: paper },
      gap: { stroke: paper, strokeWidth: 0.5 },
    },
  };
}

/** A spec that stands alone. */
export function themed(spec: TopLevelSpec, theme: Theme, width: number, font?: string): TopLevelSpec {
  return { ...spec, width, config: { ...themeConfig(theme, font), ...spec.config } } as TopLevelSpec;
}
