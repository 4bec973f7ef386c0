// Text in an SVG as the outlines of its letters. resvg maps the font's file anew for each letter that it draws.
import { outlineOf, textWidth } from "./font.js";

/** Letters that need no shaping. Text with any other is left to resvg. */
const SIMPLE = /^[ -~\u00a1-\u00ac\u00ae-\u017f–−…→]*$/;
const ANCHORS: Record<string, number> = { start: 0, middle: 0.5, end: 1 };

const attribute = (tag: string, name: string) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? "";
const unescaped = (text: string) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/** For an SVG as Vega writes it: a `text` holds one line, or a `tspan` for each. */
export function outlined(svg: string): string {
  return svg.replace(/<text( [^>]*")>(.*?)<\/text>/g, (whole, tag: string, content: string) => {
    if (!SIMPLE.test(content)) return whole;
    const style = {
      fontSize: Number.parseFloat(attribute(tag, "font-size")),
      fontWeight: attribute(tag, "font-weight"),
    };
    let y = 0;
    const lines = [...content.matchAll(/<tspan([^>]*)>([^<]*)|^([^<]+)/g)].map(([, span = "", own, only]) => {
      const text = unescaped(own ?? only);
      const x = -ANCHORS[attribute(tag, "text-anchor")] * textWidth(style, text);
      y += Number(attribute(span, "dy"));
      return `<g transform="translate(${x},${y})">${outlineOf(style, text)}</g>`;
    });
    return `<g${tag}>${lines.join("")}</g>`;
  });
}
