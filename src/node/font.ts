// The font that images are drawn in. It ships with critlab, since resvg leaves out text for which it has none.
import { createRequire } from "node:module";
import { type Font, type Glyph, openSync } from "fontkit";

export const FONT_FILES = ["DejaVuSans", "DejaVuSans-Bold"].map((name) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
);

const [regular, bold] = FONT_FILES.map((file) => openSync(file) as Font);
/** Vega's own default. */
const FONT_SIZE = 11;
/** In ems: room for an ideograph or an emoji from one of the computer's own fonts. */
const FOREIGN_WIDTH = 1.25;

export interface TextStyle {
  fontSize?: number;
  fontWeight?: string | number;
}

const fontOf = ({ fontWeight }: TextStyle) => (fontWeight === "bold" || Number(fontWeight) > 500 ? bold : regular);

const glyphsOf = (font: Font, text: string) =>
  [...text].map((letter) => font.glyphForCodePoint(letter.codePointAt(0) ?? 0));

/** In pixels, without kerning: that is slow to work out, and mostly makes a text a little narrower. */
export function textWidth(style: TextStyle, text: string): number {
  const font = fontOf(style);
  const ems = glyphsOf(font, text).map(({ id, advanceWidth }) =>
    id === 0 ? FOREIGN_WIDTH : advanceWidth / font.unitsPerEm,
  );
  return (style.fontSize ?? FONT_SIZE) * ems.reduce((sum, width) => sum + width, 0);
}

const outlines = new Map<Glyph, string>();

/** SVG that draws a line of text, as wide as `textWidth` says, from the left end of its baseline. */
export function outlineOf(style: TextStyle, text: string): string {
  const font = fontOf(style);
  const scale = (style.fontSize ?? FONT_SIZE) / font.unitsPerEm;
  let x = 0;
  const paths = glyphsOf(font, text).map((glyph) => {
    if (!outlines.has(glyph)) outlines.set(glyph, glyph.path.toSVG());
    const path = `<path transform="translate(${x})" d="${outlines.get(glyph)}"/>`;
    x += glyph.advanceWidth;
    return path;
  });
  return `<g transform="scale(${scale},${-scale})">${paths.join("")}</g>`;
}

export function hasGlyphs(text: string): boolean {
  return [...text].every((character) => regular.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}
