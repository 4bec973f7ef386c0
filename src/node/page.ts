import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { reportPage } from "../report/page.js";
import type { Result } from "../stats/result.js";
import { VERSION } from "./version.js";

/** The packages do not export their browser builds, which lie beside their main files. */
function browserBuild(name: string): string {
  const main = createRequire(import.meta.url).resolve(name);
  return readFileSync(join(dirname(main), `${name}.min.js`), "utf8");
}

/** One self-contained HTML page with charts. `command` is shown as the way to make it again. */
export function resultPage(result: Result, command?: string): string {
  return reportPage(result, { version: VERSION, command }, ["vega", "vega-lite", "vega-embed"].map(browserBuild));
}
