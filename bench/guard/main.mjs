// Fails when a workload gets 25% slower or starts to allocate. Usage: npm run guard [-- --save]
import { parseArgs } from "node:util";
import { median } from "simple-statistics";
import { bundle } from "../bundle.mjs";
import { baselines, save } from "./baselines.mjs";
import { bestOf, judge, measure, PROBE } from "./judge.mjs";
import { PLANTS, plant } from "./plants.mjs";
import { WORKLOADS } from "./workloads.mjs";

const PLANTED_IN = "skirmish";
/** Two processes further apart than this call for a third. */
const AGREEMENT = 1.1;

const whole = (number) => Math.round(number).toLocaleString("en");
const row = (name, ...cells) => console.log(name.padEnd(22) + cells.map((cell) => cell.padStart(14)).join(""));

/** Saves the usual ratio rather than the luckiest, which later runs could not match. */
function record(probe) {
  const figures = {};
  row("Workload", "Combats/s", "Ratio", "Bytes each");
  for (const name of Object.keys(WORKLOADS)) {
    const runs = [measure(probe, name), measure(probe, name)];
    if (Math.max(...runs.map((run) => run.ratio)) > runs.reduce(bestOf).ratio * AGREEMENT)
      runs.push(measure(probe, name));
    const usual = (figure) => median(runs.map((run) => run[figure]));
    figures[name] = { ratio: Number(usual("ratio").toFixed(3)), bytes: Math.round(usual("bytes")) };
    row(name, whole(usual("perSecond")), figures[name].ratio.toFixed(2), whole(figures[name].bytes));
  }
  save(figures);
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

async function check(probe) {
  const { about, of } = await baselines();
  const verdicts = {};
  console.log(about);
  row("Workload", "Combats/s", "Time", "Bytes each", "Bytes before", "Tries");
  for (const name of Object.keys(WORKLOADS)) {
    const baseline = of(name);
    verdicts[name] = judge(probe, name, baseline);
    const { perSecond, ratio, bytes, tries, faults } = verdicts[name];
    const time = baseline.ratio === undefined ? "unchecked" : `${whole((100 * ratio) / baseline.ratio)}%`;
    row(name, whole(perSecond), time, whole(bytes), whole(baseline.bytes), whole(tries));
    if (faults.length > 0) fail(`FAILED ${name}: ${faults.join(", ")}. If that is meant: npm run guard -- --save`);
  }
  return verdicts;
}

/** Against today's build at its best, so that a gain since the last save cannot hide a plant. */
function prove(probe, measured) {
  const baseline = [measured, measure(probe, PLANTED_IN), measure(probe, PLANTED_IN)].reduce(bestOf);
  for (const [fault, { what, code }] of Object.entries(PLANTS)) {
    const { ratio, bytes, faults } = judge(plant(probe, code), PLANTED_IN, baseline);
    const seen = `${what} in the ${PLANTED_IN} (time ${whole((100 * ratio) / baseline.ratio)}%, ${whole(bytes)} bytes each)`;
    if (faults.includes(fault)) console.log(`Caught a plant: ${seen}.`);
    else fail(`FAILED to catch a plant: ${seen}.`);
  }
}

const { values } = parseArgs({ options: { save: { type: "boolean" } } });
const probe = await bundle(PROBE);
if (values.save) record(probe);
else prove(probe, (await check(probe))[PLANTED_IN]);
