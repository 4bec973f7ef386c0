// What runs in the browser, after vega and the widgets' scripts have loaded.
import { themeConfig } from "./charts/theme.js";
import { scriptJson } from "./escape.js";
import { DARK_SCREEN } from "./style.js";

/** Where labels leave the marks less room than this, the chart is drawn wider and then shrunk or scrolled. */
const LEAST_PLOT = 130;
const LEAST_SCALE = 0.75;
/** A tall chart is shrunk this far to share a sheet with its heading. */
const LEAST_PRINTED = 0.55;

export const DRAW = `
const configs = ${scriptJson({ light: themeConfig("light"), dark: themeConfig("dark") })};
const dark = matchMedia("${DARK_SCREEN}");
const tip = document.getElementById("tip");
const charts = [...document.querySelectorAll(".chart")];
const views = new Map();
let printing = false;

function tooltip(_handler, event, _item, value) {
  tip.hidden = value == null || value === "";
  if (tip.hidden) return;
  tip.textContent = typeof value === "object" ? Object.entries(value).map((pair) => pair.join(": ")).join("\\n") : value;
  tip.style.left = Math.max(4, Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 20)) + "px";
  const below = event.clientY + 16;
  tip.style.top = (below + tip.offsetHeight < innerHeight ? below : event.clientY - tip.offsetHeight - 8) + "px";
}

// Gives how much wider it has to be.
async function embed(chart, theme, width) {
  views.get(chart)?.finalize();
  const spec = { ...JSON.parse(chart.nextElementSibling.textContent), width };
  const options = { actions: false, defaultStyle: false, renderer: "svg", ast: true, config: configs[theme], tooltip };
  const { view } = await vegaEmbed(chart, spec, options);
  views.set(chart, view);
  chart.style.setProperty("--least", width * ${LEAST_SCALE} + "px");
  chart.style.setProperty("--lowest", view.height() * ${LEAST_PRINTED} + "px");
  // Fitting is done once, and narrowing the plot may then push a centred title over the edge.
  const { x, width: drawn } = chart.querySelector("svg").getBBox();
  const cut = Math.max(-x, x + drawn - width);
  return Math.max(${LEAST_PLOT} - view.width(), cut > 2 ? 2 * cut : 0);
}

async function drawAll() {
  const theme = dark.matches && !printing ? "dark" : "light";
  const widths = charts.map((chart) => chart.clientWidth);
  for (const [index, chart] of charts.entries()) {
    const state = theme + " " + widths[index];
    if (chart.dataset.drawn === state) continue;
    try {
      let width = widths[index];
      for (let tries = 0; tries < 4; tries++) {
        const lacking = await embed(chart, theme, width);
        if (lacking <= 0) break;
        width += Math.ceil(lacking) + 10;
      }
    } catch (error) {
      chart.textContent = "This chart could not be drawn: " + error.message;
      console.error(error);
    }
    chart.dataset.drawn = state;
  }
}

let drawing = Promise.resolve();
let resizing;
const redraw = () => { drawing = drawing.then(drawAll); };
dark.addEventListener("change", redraw);
addEventListener("resize", () => { clearTimeout(resizing); resizing = setTimeout(redraw, 150); });
addEventListener("scroll", () => { tip.hidden = true; }, true);
addEventListener("beforeprint", () => {
  printing = true;
  for (const details of document.querySelectorAll(".tactics, details:has(.tactics)")) details.open = true;
  redraw();
});
addEventListener("afterprint", () => { printing = false; redraw(); });
// The answer is on the screen before the charts take their time.
setTimeout(redraw);`;
