import type { Result } from "../../stats/result.js";
import type { PageSection } from "../document.js";
import { countText } from "../numbers.js";
import { unitOf } from "../rows.js";
import { shownCombats } from "./data.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";

const UNITS = [
  ["round", "Round", "Page Up", "Page Down"],
  ["turn", "Turn", "Shift and left arrow", "Shift and right arrow"],
  ["event", "Event", "Left arrow", "Right arrow"],
];

const button = (unit: string, by: number, text: string, key: string) =>
  `<button type="button" data-step="${unit}" data-by="${by}" title="${key}" aria-label="${by < 0 ? "Previous" : "Next"} ${unit}">${text}</button>`;

/** Holds no text of a user's: the script puts that in. */
const HTML = `<div class="viewer" data-viewer tabindex="-1" role="group" aria-label="Combat viewer">
<select data-pick aria-label="Combat to show"></select>
<div class="viewer-controls">
${UNITS.map(([unit, text, key]) => button(unit, -1, `‹ ${text}`, key)).join("")}
${UNITS.toReversed()
  .map(([unit, text, , key]) => button(unit, 1, `${text} ›`, key))
  .join("")}
<input type="range" data-slider min="0" aria-label="Moment in the combat">
</div>
<div class="viewer-now" role="status"><b data-where></b><span data-now></span></div>
<div class="viewer-panes">
<div><div data-board><svg data-map role="img" aria-label="The map. The log gives every square in words."></svg>
<p class="viewer-key">Solid squares are walls and tinted ones difficult ground. The dotted line is this turn's last move, the solid one points to a target, and the fallen are hollow and struck through. A power's area is shaded in its user's colour, and a lasting zone is also outlined.</p>
<p class="viewer-key" data-zones></p></div>
<div data-bars tabindex="0" role="group" aria-label="Hit points and conditions"></div></div>
<div class="viewer-scroll"><ol data-log tabindex="0" aria-label="Log"></ol></div>
</div>
<p data-cut hidden>This one is too long for the page, and stops before its end.</p>
</div>`;

/** Null for a result without replays. `bytes` is the room that its page has left. */
export function viewerSection(result: Result, bytes?: number): PageSection | null {
  if (!result.replays?.length) return null;
  const unit = unitOf(result);
  const shown = shownCombats(result, bytes);
  const cut = shown.filter((combat) => combat.cut).length;
  const dropped = new Set(result.notable?.map(({ combat }) => combat)).size - shown.length;
  const losses = [
    ...(cut > 0 ? [`${countText(cut, unit)} ${cut === 1 ? "is" : "are"} cut short`] : []),
    ...(dropped > 0 ? [`${countText(dropped, `notable ${unit}`)} ${dropped === 1 ? "is" : "are"} left out`] : []),
  ];
  const note = [
    shown.length > 0 &&
      `Single ${unit}s from this run, roll by roll. Step with the buttons, the slider or the arrow keys, or click a line.`,
    losses.length > 0 && `To keep the page small, ${losses.join(" and ")}; critlab replay tells any ${unit} in full.`,
  ];
  return {
    heading: `Watch a ${unit}`,
    note: note.filter(Boolean).join(" "),
    charts: [],
    ...(shown.length > 0 && { widget: { html: HTML, style: STYLE, script: SCRIPT, data: shown } }),
  };
}
