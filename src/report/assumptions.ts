// What a page says about its own making.
import type { About, RuleSetting, TacticsUsed } from "../stats/about.js";
import { oneLine } from "./escape.js";
import { flowText } from "./flow.js";
import { element, elements, folded, tableHtml } from "./markup.js";
import { countText, wholeText } from "./numbers.js";
import { assumedLines } from "./unmodelled.js";

/** With more creatures than this, each one's tactics start folded away. */
const MOST_OPEN = 6;
const FEATURES_EACH = 20;

const optionTable = (options: RuleSetting[]) =>
  tableHtml({ head: ["Option", "Value"], rows: options.map(({ name, value }) => [name, flowText(value)]) });

/** Whether its tactics end in `auto` after lines of their own. */
const isMixed = ({ style, lines }: TacticsUsed) => style !== undefined && lines.length > 1;

/** The assumptions in a line, to stand under the answer. */
export function basisText({ system, options, tactics, notModelled, assumed }: About): string {
  if (system === null) return "";
  const changed = options.filter((option) => option.changed).length;
  const builtIn = tactics.filter((each) => each.builtIn).length;
  const gaps = notModelled.flatMap(({ texts }) => texts).length;
  const all = builtIn === tactics.length;
  return [
    `Rules: ${system}${changed > 0 ? `, with ${countText(changed, "change")}` : ""}.`,
    builtIn > 0 &&
      `The built-in player chose for ${all ? "every creature" : `${builtIn} of ${tactics.length} kinds of creature`}${tactics.some(isMixed) ? ", where no written line applied" : ""}.`,
    builtIn === 0 && !all && "Every creature followed written tactics.",
    gaps > 0 &&
      `Not modelled: ${countText(gaps, "feature")} of ${notModelled.length > MOST_OPEN ? countText(notModelled.length, "creature") : notModelled.map(({ creature }) => creature).join(", ")}.`,
    assumed.length > 0 &&
      `Some details of ${countText(assumed.length, "creature")} are assumed; the foot of the page lists them.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function tacticsHtml(used: TacticsUsed, isOpen: boolean): string {
  const { creature, builtIn, style, lines } = used;
  const player = `${isMixed(used) ? "written tactics, then " : ""}the built-in player${style ? ` (${style})` : ""}`;
  const heading = element("summary", `${creature}: ${builtIn ? player : "written tactics"}`);
  const list = lines.length > 0 ? `<ol>${elements("li", lines)}</ol>` : element("p", "It does nothing on its turn.");
  return `<details class="tactics"${isOpen ? " open" : ""}>${heading}${list}</details>`;
}

const rest = ({ length }: unknown[], most: number) =>
  length > most ? [`And ${wholeText(length - most)} more, which --json lists.`] : [];

/** `most` is how many creatures it may list. */
export function assumptionsHtml(
  { system, options, tactics, notModelled, assumed, leftOut, overrides }: About,
  most: number,
): string {
  if (system === null) return "";
  const part = (heading: string, items: unknown[], content: string) =>
    items.length > 0 ? element("h3", heading) + content : "";
  const features = notModelled.flatMap(({ creature, texts }) => texts.map((text) => `${creature}: ${text}`));
  const gaps = [...features.slice(0, FEATURES_EACH * most), ...rest(features, FEATURES_EACH * most), ...leftOut];
  const numbers = assumedLines(assumed);
  const changed = options.filter((option) => option.changed);
  return [
    part("Not modelled", gaps, `<ul>${elements("li", gaps)}</ul>`),
    part("Assumed", numbers, `<ul>${elements("li", [...numbers.slice(0, most), ...rest(numbers, most)])}</ul>`),
    part(
      "Tactics",
      tactics,
      element("p", "A creature takes the first line that applies.") +
        tactics
          .slice(0, most)
          .map((each) => tacticsHtml(each, tactics.length <= MOST_OPEN))
          .join("") +
        elements("p", rest(tactics, most)),
    ),
    part("Changes to the file", overrides, `<ul>${elements("li", overrides.map(oneLine))}</ul>`),
    element("h3", `Rules: ${system}`),
    changed.length > 0
      ? element("p", "These differ from the built-in rules.") + optionTable(changed)
      : element("p", "No option is changed."),
    folded("All rule options", optionTable(options)),
  ].join("\n");
}
