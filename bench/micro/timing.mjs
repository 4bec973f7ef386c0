import { Bench } from "tinybench";
import { inlineWidely } from "../../src/node/jit.js";
import { CASES } from "./cases.mjs";

/** One call is quicker than reading the clock. */
const BATCH = 2000;

inlineWidely();
const bench = new Bench({ time: 200, warmupTime: 100, throws: true });
const means = new Map();
for (const [name, once] of Object.entries(CASES)) {
  bench.add(name, () => {
    let sum = 0;
    for (let i = 0; i < BATCH; i++) sum += once();
    means.set(name, sum / BATCH);
  });
}
bench.runSync();

const nanoseconds = (milliseconds) => Number(((milliseconds * 1e6) / BATCH).toFixed(1));
const figures = ({ name, result: { latency } }) => [
  name,
  { "best ns": nanoseconds(latency.min), "median ns": nanoseconds(latency.p50), "mean result": means.get(name) },
];
console.table(Object.fromEntries(bench.tasks.map(figures)));
