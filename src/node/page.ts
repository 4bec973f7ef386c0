import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { documentHtml, type Page } from "../report/document.js";
import { type AnyResult, pageOf, sampleOf } from "../report/page.js";
import { noticesOf } from "./page-notices.js";
import { VERSION } from "./version.js";

const EMBEDDED = ["vega", "vega-lite", "vega-embed"];

/** The packages do not export their browser builds, which lie beside their main files. */
function browserBuild(name: string): string {
  const main = createRequire(import.meta.url).resolve(name);
  return readFileSync(join(dirname(main), `${name}.min.js`), "utf8");
}

export function pageHtml(page: Page, result: AnyResult, command?: string): string {
  const making = { version: VERSION, sample: sampleOf(result), command, notices: noticesOf(EMBEDDED) };
  return documentHtml(page, making, EMBEDDED.map(browserBuild));
}

/** One self-contained HTML page with charts. `command` is shown as the way to make it again. */
export function resultPage(result: AnyResult, command?: string): string {
  return pageHtml(pageOf(result), result, command);
}
