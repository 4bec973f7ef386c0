/** Neutrals come from the page, so that they suit the light theme, the dark one and paper. */
export const STYLE = `
.viewer { --faint: color-mix(in srgb, currentColor 7%, transparent);
  margin-top: 1rem; font-size: .9rem; print-color-adjust: exact }
.viewer [hidden] { display: none !important }
.viewer:focus { outline: 0 }
.viewer select, .viewer button { font: inherit; color: inherit; background: var(--faint); border: 1px solid var(--line);
  border-radius: .4rem; min-height: 2.5rem; padding: 0 .7rem; cursor: pointer; white-space: nowrap }
.viewer select { max-width: 100%; font-weight: 600; text-overflow: ellipsis }
.viewer option { color: CanvasText; background: Canvas }
.viewer button:hover { background: var(--line) }
.viewer button[aria-disabled=true] { opacity: .4; cursor: default }
.viewer-controls { display: flex; flex-wrap: wrap; gap: .35rem; margin: .5rem 0 }
.viewer-controls input { flex: 1 1 14rem; min-height: 2.5rem; margin: 0 .3rem; accent-color: currentColor; color: inherit }
.viewer-now { height: 4.5em; line-height: 1.5; overflow-y: auto; margin-bottom: .4rem }
.viewer-now b { display: block }
.viewer-panes { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1rem 1.5rem }
.viewer [data-map] { display: block; width: 100%; max-height: 28rem }
.viewer [data-map] text { text-anchor: middle; dominant-baseline: central; fill: currentColor }
.viewer [data-map] .up text { fill: #fff; stroke: #0009; stroke-width: .07; paint-order: stroke; font-weight: 700 }
.viewer [data-map] .down circle { fill-opacity: .12 }
.viewer .viewer-key { font-size: .75rem; margin: .3rem 0 .6rem }
.viewer [data-bars] { position: relative; display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 0 .6rem;
  max-height: 26rem; overflow-y: auto }
.viewer [data-board][hidden] + [data-bars] { max-height: 36rem }
.viewer-side { position: sticky; top: 0; background: var(--paper); font-weight: 700; padding: .3rem .4rem 0; break-after: avoid }
.viewer [data-creature] { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .05rem .5rem; padding: .1rem .4rem;
  border-radius: .3rem; break-inside: avoid; font-size: .82rem }
.viewer [data-creature].active { background: var(--faint) }
.viewer [data-creature].down > :first-child { text-decoration: line-through }
.viewer [data-hp] { font-variant-numeric: tabular-nums; white-space: nowrap }
.viewer-bar { width: 100%; height: .4rem; border-radius: .2rem; background: var(--line); overflow: hidden }
.viewer-bar div { height: 100% }
.viewer [data-state] { width: 100%; font-size: .75rem; font-style: italic; font-weight: 400; line-height: 1.2; min-height: 1.2em }
.viewer-scroll { position: relative; min-height: 22rem }
.viewer [data-log] { position: absolute; inset: 0; overflow-y: auto; list-style: none; margin: 0; padding: .3rem 0;
  border: 1px solid var(--line); border-radius: .4rem; font-size: .82rem }
.viewer li { padding: .1rem .5rem; margin: 0; border-left: 3px solid transparent; cursor: pointer }
.viewer li small { display: block; padding-left: .8rem; opacity: .75; font-weight: 400 }
.viewer li:is(.encounter, .round, .end, .rest) { font-weight: 700; margin-top: .5rem }
.viewer li:is(.turn, .status) { font-weight: 600 }
.viewer li[aria-current] { background: #e69f0040; border-color: #e69f00 }
.viewer li[aria-current] ~ li { opacity: .65 }
@media screen and (max-width: 44rem) {
  .viewer-panes { grid-template-columns: minmax(0, 1fr) }
  .viewer-controls button { flex: 1 1 30% }
  .viewer-now { height: 6em }
}
@media print {
  section:has(.viewer) { break-before: page }
  .viewer-controls, .viewer li:not([data-this-round]) { display: none }
  .viewer select { appearance: none; border: 0; background: none; padding: 0 }
  .viewer-now { height: auto }
  .viewer li[aria-current] ~ li { opacity: 1 }
  .viewer-scroll { min-height: 0 }
  .viewer [data-bars] { max-height: none !important }
  .viewer [data-log] { position: static; border: 0 }
}`;
