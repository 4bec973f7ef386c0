// Plain text into HTML.
import { html } from "./escape.js";
import type { TextTable } from "./tables.js";

/** A cell up to this long is kept on one line. */
const LONGEST_FIGURE = 26;

export function element(tag: string, text: string, className?: string): string {
  return `<${tag}${className ? ` class="${className}"` : ""}>${html(text)}</${tag}>`;
}

export function elements(tag: string, texts: string[], className?: string): string {
  return texts.map((text) => (text === "" && tag === "p" ? "" : element(tag, text, className))).join("");
}

export function tableHtml({ head, rows }: TextTable): string {
  const cell = (text: string, column: number) =>
    element(column === 0 ? "th" : "td", text, text.length > LONGEST_FIGURE ? "words" : undefined);
  const body = rows.map((row) => `<tr>${row.map(cell).join("")}</tr>`).join("");
  return `<div class="table"><table><thead><tr>${elements("th", head)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export function folded(summary: string, content: string, className = ""): string {
  return `<details class="${className}">${element("summary", summary)}${content}</details>`;
}
