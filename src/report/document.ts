// The self-contained HTML file around any list of sections.
import type { About } from "../stats/about.js";
import { assumptionsHtml, basisText } from "./assumptions.js";
import type { Chart } from "./charts/chart.js";
import { html, scriptJson } from "./escape.js";
import { element, elements, folded, statement, tableHtml } from "./markup.js";
import { DRAW } from "./script.js";
import { STYLE } from "./style.js";
import type { TextTable } from "./tables.js";

/** Something to operate. Its markup, style and script are ours; users' text goes in `data`. */
export interface Widget {
  html: string;
  style: string;
  /** The body of a function of `root`, the element around `html`, and `data`. It runs once for each widget. */
  script: string;
  data: unknown;
}

export interface PageTable extends TextTable {
  /** Where it starts folded away: the words that open it. */
  folded?: string;
}

export interface PageSection {
  heading: string;
  note: string;
  charts: Chart[];
  tables?: PageTable[];
  widget?: Widget;
  /** Secondary: it comes after the others, closed. */
  folded?: boolean;
  /** Where a page is about several scenarios: the one that this section is about. */
  about?: About;
}

/** Plain text throughout: `documentHtml` escapes it. */
export interface Page {
  title: string;
  answer: string;
  warnings: string[];
  /** The rest of the answer, a sentence or two to each. */
  lead?: string[];
  /** Lines under the answer. */
  facts: string[];
  sections: PageSection[];
  about?: About;
  /** How many creatures its assumptions may list. */
  most?: number;
}

/** How a page came to be. */
export interface Making {
  version: string;
  /** The seed and the number of combats, in words. */
  sample: string[];
  /** The command that gives this result again. */
  command?: string;
  /** The licences of the code that the page holds. */
  notices?: string;
}

/** How many creatures a page lists where it has the room. Its other limits are in proportion. */
export const MOST_LISTED = 60;

/** The browser itself refuses any request, and any text run as code. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
const LONG_ANSWER = 70;
/** A shorter page needs no list of its sections. */
const LEAST_LISTED = 4;
const MORE = "More detail";

/** `scripts` are the texts of the vega, vega-lite and vega-embed bundles, in that order. */
export function documentHtml(page: Page, making: Making, scripts: string[]): string {
  const styles = new Set(page.sections.flatMap(({ widget }) => widget?.style ?? []));
  const sections = page.sections.toSorted((a, b) => +(a.folded ?? 0) - +(b.folded ?? 0));
  const open = sections.filter(({ folded }) => !folded);
  const links = [...open.map(linkHtml), ...(open.length < sections.length ? [`<a href="#more">${MORE}</a>`] : [])];
  const parts = sections.map((section, index) => sectionHtml(section, index, page.most));
  if (open.length < sections.length) parts.splice(open.length, 0, `<h2 id="more">${MORE}</h2>`);
  const basis = page.about ? basisText(page.about) : "";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${html(page.title)}</title>
<style>${STYLE}${[...styles].join("\n")}</style>
</head>
<body>
<header>
${element("h1", page.title)}
${elements("p", page.warnings, "warning")}
${statement("p", page.answer, page.answer.length > LONG_ANSWER ? "answer long" : "answer")}
${(page.lead ?? []).map(leadHtml).join("")}
${elements("p", page.facts, page.lead && "aside")}
${basis && `<p class="basis">${html(basis)} <a href="#about">See all assumptions</a></p>`}
${links.length >= LEAST_LISTED ? `<nav>${links.join("")}</nav>` : ""}
<noscript><p class="warning">The charts need JavaScript. The numbers are under each one.</p></noscript>
</header>
<main>${parts.join("\n")}</main>
${footerHtml(page, making)}
<div id="tip" role="tooltip" hidden></div>
${[...scripts, `{${DRAW}\n}`].map(scriptHtml).join("\n")}
</body>
</html>
`;
}

const pageTableHtml = (table: PageTable) => (table.folded ? folded(table.folded, tableHtml(table)) : tableHtml(table));

/** A label before a colon stands out, so that the eye can pick its line. */
function leadHtml(line: string): string {
  const [, label = "", rest] = /^([^:.]{1,60}: )?(.*)$/s.exec(line) as RegExpExecArray;
  return `<p class="lead">${label && element("strong", label)}${html(rest)}</p>`;
}

function scriptHtml(script: string): string {
  return `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3C")}\n</script>`;
}

function dataHtml(value: unknown): string {
  return `<script type="application/json">${scriptJson(value)}</script>`;
}

function linkHtml({ heading }: PageSection, index: number): string {
  return `<a href="#section-${index + 1}">${html(heading)}</a>`;
}

function sectionHtml(section: PageSection, index: number, most = MOST_LISTED): string {
  const [heading, note] = [element("h2", section.heading), elements("p", [section.note])];
  const [id, body] = [`id="section-${index + 1}"`, bodyHtml(section, most)];
  // Outside the `details`, the body keeps its width while closed, so its charts are ready to be opened or printed.
  return section.folded
    ? `<section ${id} class="folded"><details><summary>${heading}</summary></details><div>${note}${body}</div></section>`
    : `<section ${id}><hgroup>${heading}${note}</hgroup>\n${body}</section>`;
}

function bodyHtml({ charts, tables = [], widget, about }: PageSection, most: number): string {
  return `<div class="charts">${charts.map(figureHtml).join("\n")}</div>${tables.map(pageTableHtml).join("")}
${widget ? widgetHtml(widget) : ""}${about ? folded(basisText(about), assumptionsHtml(about, most)) : ""}`;
}

function figureHtml({ title, spec, table, wide }: Chart): string {
  return `<figure${wide ? ' class="wide"' : ""}>${statement("figcaption", title)}
<div class="chart"></div>${dataHtml(spec)}${folded("The numbers", tableHtml(table))}</figure>`;
}

function widgetHtml(widget: Widget): string {
  const start = `{
const held = document.currentScript.previousElementSibling;
((root, data) => {${widget.script}\n})(held.previousElementSibling, JSON.parse(held.textContent));
}`;
  return `<div class="widget">${widget.html}</div>${dataHtml(widget.data ?? null)}${scriptHtml(start)}`;
}

function footerHtml({ about, most = MOST_LISTED }: Page, { version, sample, command, notices }: Making): string {
  return `<footer id="about"><h2>What does this rest on?</h2>
${elements("p", [...sample, `Made with critlab ${about?.version ?? version}.`])}
${command ? element("h3", "To get this result again") + element("pre", command) : ""}
${about ? assumptionsHtml(about, most) : ""}
${notices ? noticesHtml(notices) : ""}</footer>`;
}

/** Only what HTML would misread is escaped, so that the file too has them word for word. */
function noticesHtml(notices: string): string {
  const text = notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return folded("Licences of Vega and the other code that draws the charts", `<pre>${text}</pre>`);
}
