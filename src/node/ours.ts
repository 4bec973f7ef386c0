// How a page or a chart file that critlab wrote is told from anyone else's.
import { existsSync, readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { FileKind } from "./write.js";

export const PAGE: FileKind = {
  name: "report",
  isOurs: (content) =>
    /^<!doctype html>/.test(content.toString("latin1", 0, 20)) &&
    /<footer id="about">.*?<p>Made with critlab \d/s.test(content.toString()),
};

/** Where an SVG is opened without the first, the next is narrower, so nothing is clipped. */
export const FONT_FAMILY = "DejaVu Sans, Arial, sans-serif";

export const SPEC: FileKind = {
  name: "chart",
  isOurs: (content) => ["/schema/vega-lite/", `"font": "${FONT_FAMILY}"`].every((part) => content.includes(part)),
};

/** The width and height of an SVG that Vega drew in critlab's fonts. */
function sizeOf(svg: Buffer): number[] | undefined {
  const head = /^<svg [^>]* class="marks" width="([\d.]+)" height="([\d.]+)"/.exec(svg.toString("latin1", 0, 300));
  return svg.includes(`font-family="${FONT_FAMILY}"`) ? head?.slice(1).map(Number) : undefined;
}

export const SVG: FileKind = { name: "chart", isOurs: (content) => sizeOf(content) !== undefined };

/** Sharp on a dense screen and in print. */
export const PNG_ZOOM = 2;
/** A PNG's signature and header, which has the width at byte 16 and the height at 20. */
const PNG_HEAD = 33;
const SIGNATURE = Buffer.from("tEXtSoftware\0critlab");

export function signed(png: Uint8Array): Buffer {
  const chunk = Buffer.alloc(SIGNATURE.length + 8);
  chunk.writeUInt32BE(SIGNATURE.length - "tEXt".length);
  SIGNATURE.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(SIGNATURE), chunk.length - 4);
  return Buffer.concat([png.subarray(0, PNG_HEAD), chunk, png.subarray(PNG_HEAD)]);
}

/** One without the signature is known by the SVG beside it, of which it has the size. */
export const PNG: FileKind = {
  name: "chart",
  isOurs(content, path) {
    if (content.includes(SIGNATURE)) return true;
    const svg = path.replace(/png$/i, "svg");
    const size = content.length > PNG_HEAD && existsSync(svg) && sizeOf(readFileSync(svg));
    return !!size && size.every((length, at) => Math.abs(content.readUInt32BE(16 + 4 * at) - PNG_ZOOM * length) <= 1);
  },
};
