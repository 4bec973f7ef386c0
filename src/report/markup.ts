// Plain text into HTML.
import { html } from "./escape.js";
import type { TextTable } from "./tables.js";

/** A cell up to this long is kept on one line. */
const LONGEST_FIGURE = 26;

const wrap = (tag: string, content: string, className?: string) =>
  `<${tag}${className ? ` class="${className}"` : ""}>${content}</${tag}>`;

export const element = (tag: string, text: string, className?: string): string => wrap(tag, html(text), className);

/** `57.3% ±0.3`, `-2.0 (-3.1 to -1.4)` */
const FIGURE = /([+-]?\d[\d.]*%? (?:±[\d.]+|\(-?[\d.]+(?:–| to )-?[\d.]+\)))/;

/** An element in which no line breaks between a figure and its interval. */
export function statement(tag: string, text: string, className?: string): string {
  const parts = text.split(FIGURE).map((part, index) => (index % 2 ? element("span", part, "whole") : html(part)));
  return wrap(tag, parts.join(""), className);
}

export function elements(tag: string, texts: string[], className?: string): string {
  return texts.map((text) => (text === "" && tag === "p" ? "" : element(tag, text, className))).join("");
}

/** A row of one cell heads the rows below it. A column with nothing in it is left out. */
export function tableHtml({ head, rows }: TextTable): string {
  const shown = [...head.keys()].filter((column) => column === 0 || rows.some((row) => row[column]));
  const cell = (text: string, column: number) =>
    element(column === 0 ? "th" : "td", text, text.length > LONGEST_FIGURE ? "words" : undefined);
  const cells = (row: string[]) =>
    row.length < head.length
      ? `<th class="group" colspan="${shown.length}">${html(row[0])}</th>`
      : shown.map((column) => cell(row[column], column)).join("");
  const titles = shown.map((column) => element("th", head[column])).join("");
  const body = rows.map((row) => `<tr>${cells(row)}</tr>`).join("");
  return `<div class="table"><table><thead><tr>${titles}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export function folded(summary: string, content: string): string {
  return `<details>${element("summary", summary)}${content}</details>`;
}
