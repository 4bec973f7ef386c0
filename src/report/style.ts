import { THEMES, type Theme } from "./charts/theme.js";

const variables = (theme: Theme) =>
  Object.entries(THEMES[theme])
    .map(([name, colour]) => `--${name}: ${colour};`)
    .join(" ");

/** Paper is always light. */
export const DARK_SCREEN = "screen and (prefers-color-scheme: dark)";

export const STYLE = `
:root { ${variables("light")} --accent: #0b6bab; --alert: #fff3cd; color-scheme: light }
@media ${DARK_SCREEN} { :root { ${variables("dark")} --accent: #6cb8ee; --alert: #463a10; color-scheme: dark } }
* { box-sizing: border-box }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); margin: 0 auto;
  padding: 1.8rem 2rem 4rem; max-width: 68rem; overflow-wrap: anywhere }
h1 { font-size: 1rem; font-weight: 600; color: var(--muted); margin: 0 }
h2 { font-size: 1.25rem; line-height: 1.3; margin: 0 0 .2rem; break-after: avoid }
h3 { font-size: .95rem; margin: 1.5rem 0 .3rem; break-after: avoid }
p { margin: .2rem 0; color: var(--muted); max-width: 56rem }
a { color: var(--accent) }
ul, ol { margin: .3rem 0; padding-left: 2rem }
.answer { font-size: 2rem; line-height: 1.2; font-weight: 700; letter-spacing: -.015em; color: inherit;
  margin: .4rem 0 .8rem; max-width: none }
.answer.long { font-size: 1.5rem; line-height: 1.3 }
.lead { color: inherit; margin: .3rem 0; max-width: none }
.lead strong { font-weight: 600 }
.aside { font-size: .85rem; max-width: none }
.lead + .aside { margin-top: .7rem }
.warning { background: var(--alert); color: inherit; font-weight: 600; padding: .5rem .8rem; border-radius: 6px;
  margin: .6rem 0; max-width: none }
.basis { background: var(--panel); border-radius: 6px; padding: .7rem 1rem; margin-top: 1rem; font-size: .9rem;
  max-width: none }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; margin-top: 1rem; font-size: .85rem }
nav a { text-decoration: none }
main > section, #more, footer { margin-top: 1.6rem; padding-top: 1.3rem; border-top: 1px solid var(--line) }
main > .folded { margin: 0; padding: 0; border: 0 }
.folded > details { margin: 0 }
.folded > details > summary { font-size: 1rem; padding: .4rem 0; color: var(--accent) }
.folded h2 { display: inline; font-size: inherit; font-weight: 600 }
.folded > [open] + div { margin-bottom: 1.6rem }
@media screen { .folded > details:not([open]) + div { height: 0; overflow: hidden; visibility: hidden } }
hgroup { break-inside: avoid; break-after: avoid }
.charts { display: grid; gap: 0 2.5rem; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)) }
figure { margin: 1.2rem 0 0; min-width: 0; break-inside: avoid }
figure.wide { grid-column: 1 / -1 }
figcaption { font-size: .9rem; font-weight: 600; margin-bottom: .3rem }
.chart { overflow-x: auto }
.chart svg { display: block; max-width: 100%; height: auto; min-width: var(--least) }
summary { cursor: pointer; color: var(--muted); font-size: .85rem; width: fit-content }
/* A shadow shows at an edge that hides more of the table. */
.table { overflow: auto; margin-top: 1rem; background: linear-gradient(var(--paper), var(--paper)) right / 1rem 100% no-repeat local,
  linear-gradient(to left, #8888, #8880) right / 1rem 100% no-repeat }
section > details { margin-top: .6rem }
details .table { margin-top: .3rem; max-height: 26rem }
table { border-collapse: collapse; width: 100%; font-size: .85rem; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top; padding: .35rem 1rem .35rem 0; border-bottom: 1px solid var(--line);
  overflow-wrap: break-word }
thead th { color: var(--muted); font-weight: 600; vertical-align: bottom }
tbody th { font-weight: normal }
tbody .group { font-weight: 600; white-space: normal; padding-top: .7rem }
tr:has(.group) { break-after: avoid }
tr { break-inside: avoid }
tbody th, td, .whole { white-space: nowrap }
.words { white-space: normal; min-width: 12rem; overflow-wrap: anywhere }
footer { font-size: .9rem }
footer details { margin: .3rem 0 }
footer summary { font-size: inherit; color: inherit }
pre { background: var(--panel); border-radius: 6px; padding: .7rem 1rem; margin: .4rem 0; white-space: pre-wrap;
  user-select: all }
#tip { position: fixed; z-index: 9; pointer-events: none; white-space: pre-line; font-size: .8rem; width: max-content;
  max-width: min(24rem, 90vw); padding: .4rem .6rem; border-radius: 6px; background: var(--ink); color: var(--paper) }
@media (max-width: 40rem) {
  body { padding: 1.2rem 1rem 3rem }
  .answer { font-size: 1.5rem }
  .answer.long { font-size: 1.2rem }
}
@media print {
  html { font-size: 9pt }
  body { padding: 0; max-width: none; font-size: 1rem }
  nav, #tip, #more, .basis a, main :not(.folded) > details:not([open]) { display: none }
  main > .folded { margin-top: 1.6rem; padding-top: 1.3rem; border-top: 1px solid var(--line) }
  .folded > details { break-after: avoid }
  .folded > details > summary { list-style: none; color: inherit; font-size: 1.25rem; padding: 0 }
  .basis { padding: 0 }
  .charts { gap: 0 1.5rem; grid-template-columns: repeat(auto-fit, minmax(40%, 1fr)) }
  .chart, .table, details .table { overflow: visible; max-height: none; background: none }
  .chart svg, .words { min-width: 0 }
  .chart svg { max-height: max(21cm, var(--lowest)) }
  tbody th, details td { white-space: normal }
}`;
