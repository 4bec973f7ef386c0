import { fstatSync, writeFileSync } from "node:fs";
import colours from "picocolors";
import { outputFailed } from "./exit.js";

export function print(text: string): void {
  const { fd } = process.stdout;
  try {
    // To a file, the stream writes once and does not notice if only a part fitted.
    if (fstatSync(fd).isFile()) writeFileSync(fd, text);
    else process.stdout.write(text);
  } catch (error) {
    outputFailed(error as Error);
  }
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Tables are not laid out for less. */
const LEAST_WIDTH = 40;

/** The window's width, or `COLUMNS`. A pipe or a file has none. */
function windowWidth(): number | undefined {
  const width = process.stdout.columns || Number.parseInt(process.env.COLUMNS ?? "", 10);
  return width > 0 ? Math.max(LEAST_WIDTH, width) : undefined;
}

/** Text for people, broken to fit the window. Lines stay whole for a pipe or a file. */
export async function fitted(text: string): Promise<string> {
  const width = windowWidth();
  return width ? (await import("../report/wrap.js")).wrapped(text, width) : text;
}

/** Colour only on a terminal: picocolors alone would also colour a file on Windows or in CI. */
export function screen(): { colour: boolean; width: number } {
  return { colour: Boolean(process.stdout.isTTY) && colours.isColorSupported, width: windowWidth() ?? 100 };
}

export interface OutputFlags {
  json?: boolean;
  csv?: boolean;
}
