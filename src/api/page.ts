import { version } from "../library/library.generated.js";
import { documentHtml } from "../report/document.js";
import { type AnyResult, pageOf, sampleOf } from "../report/page.js";
import type { Host } from "./host.js";

/** One self-contained HTML page with charts. `command` is shown as the way to make it again. */
export function resultPage(host: Host, result: AnyResult, command?: string, page = pageOf(result)): string {
  const { scripts, notices } = host.embedded(["vega", "vega-lite", "vega-embed"]);
  return documentHtml(page, { version, sample: sampleOf(result), command, notices }, scripts);
}
