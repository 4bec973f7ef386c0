import colours from "picocolors";

export function print(text: string): void {
  process.stdout.write(text);
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Colour only on a terminal: picocolors alone would also colour a file on Windows or in CI. */
export function screen(): { colour: boolean; width: number } {
  return { colour: Boolean(process.stdout.isTTY) && colours.isColorSupported, width: process.stdout.columns || 100 };
}

/** A command as it would be typed, to be shown to the user. */
export function commandText(words: string[]): string {
  return ["critlab", ...words].map((word) => (/^[\w./\\:=%+-]+$/.test(word) ? word : JSON.stringify(word))).join(" ");
}
