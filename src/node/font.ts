// The font that images are drawn in. It ships with critlab, since resvg leaves out text for which it has none.
import { createRequire } from "node:module";
import { type Font, openSync } from "fontkit";

/** Where an SVG is opened without the first, the next is narrower, so nothing is clipped. */
export const FONT_FAMILY = "DejaVu Sans, Arial, sans-serif";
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

/** In pixels, without kerning: that is slow to work out, and mostly makes a text a little narrower. */
export function textWidth({ fontSize = FONT_SIZE, fontWeight }: TextStyle, text: string): number {
  const font = fontWeight === "bold" || Number(fontWeight) > 500 ? bold : regular;
  const glyphs = [...text].map((letter) => font.glyphForCodePoint(letter.codePointAt(0) ?? 0));
  const ems = glyphs.map(({ id, advanceWidth }) => (id === 0 ? FOREIGN_WIDTH : advanceWidth / font.unitsPerEm));
  return fontSize * ems.reduce((sum, width) => sum + width, 0);
}

export function hasGlyphs(text: string): boolean {
  return [...text].every((character) => regular.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}
