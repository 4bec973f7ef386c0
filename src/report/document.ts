// The self-contained HTML file around any list of sections.

import type { About } from "../stats/about.js";
import type { Chart } from "./charts/chart.js";
import { html, scriptJson } from "./escape.js";
import type { TextTable } from "./tables.js";

/** Something to operate. Its markup, style and script are ours; users' text goes in `data`. */
export interface Widget {
  html: string;
  style: string;
  /** The body of a function of `root`, the element around `html`, and `data`. It runs once for each widget. */
  script: string;
  data: unknown;
}

export interface Section {
  heading: string;
  note: string;
  charts: Chart[];
  tables?: TextTable[];
  widget?: Widget;
}

/** Plain text throughout: `documentHtml` escapes it. */
export interface Page {
  title: string;
  answer: string;
  warnings: string[];
  /** Lines under the answer. */
  facts: string[];
  sections: Section[];
  about?: About;
}

/** The browser itself refuses any request, and any text run as code. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

const STYLE = `
body { font: 16px/1.45 system-ui, sans-serif; color: #1c1e21; background: #fff; margin: 0 auto; padding: 1.5rem;
  max-width: 64rem; overflow-wrap: anywhere }
h1 { font-size: 1.15rem; margin: 0 }
h2 { font-size: 1.2rem; margin: 2.2rem 0 0 }
p { margin: .2rem 0; color: #555b65 }
.answer { font-size: 2rem; font-weight: 700; color: inherit }
.warning { background: #fff3cd; color: #5c4400; font-weight: 600; padding: .5rem .8rem }
.charts { display: grid; gap: 0 2rem; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)) }
figure { margin: 1rem 0 0; min-width: 0; break-inside: avoid; align-self: end }
figcaption { font-size: .9rem; font-weight: 600 }
.chart { width: 100% }
.table { overflow-x: auto; margin-top: 1rem }
table { border-collapse: collapse; width: 100%; font-size: .85rem; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .3rem .8rem .3rem 0; border-bottom: 1px solid #e8eaed }
td, thead th { white-space: nowrap }
tbody th { font-weight: normal; min-width: 10rem }
footer { margin-top: 2.5rem; font-size: .85rem }`;

const DRAW = `
for (const chart of document.querySelectorAll(".chart")) {
  const spec = JSON.parse(chart.nextElementSibling.textContent);
  vegaEmbed(chart, spec, { actions: false, renderer: "svg", ast: true }).catch((error) => {
    chart.textContent = "This chart could not be drawn: " + error.message;
  });
}`;

export function documentHtml(page: Page, scripts: string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${html(page.title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${html(page.title)}</h1>
${page.warnings.map((warning) => `<p class="warning">${html(warning)}</p>`).join("")}
<p class="answer">${html(page.answer)}</p>
${paragraphs(page.facts)}
<noscript><p class="warning">The charts need JavaScript.</p></noscript>
</header>
<main>${page.sections.map(sectionHtml).join("\n")}</main>
${[...scripts, DRAW].map((script) => `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3C")}\n</script>`).join("\n")}
</body>
</html>
`;
}

function paragraphs(lines: string[]): string {
  return lines.map((line) => `<p>${html(line)}</p>`).join("");
}

function sectionHtml({ heading, note, charts, tables = [] }: Section): string {
  const figures = charts.map(
    ({ title, spec }) =>
      `<figure><figcaption>${html(title)}</figcaption><div class="chart"></div>` +
      `<script type="application/json">${scriptJson(spec)}</script></figure>`,
  );
  return `<section><h2>${html(heading)}</h2>${paragraphs([note])}
<div class="charts">${figures.join("\n")}</div>${tables.map(tableHtml).join("")}</section>`;
}

function tableHtml({ head, rows }: TextTable): string {
  const cells = (tag: string, texts: string[]) => texts.map((text) => `<${tag}>${html(text)}</${tag}>`).join("");
  const body = rows.map(([name, ...figures]) => `<tr>${cells("th", [name])}${cells("td", figures)}</tr>`).join("\n");
  return `<div class="table"><table><thead><tr>${cells("th", head)}</tr></thead><tbody>${body}</tbody></table></div>`;
}
