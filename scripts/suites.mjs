// Plays the standard suite, and prints how hard each day is and what each of its fights costs.
// Usage, after a build: suites.mjs [RULES...] [--levels 1,5,11] [--combats 200] [--party 1]
import { parseArgs } from "node:util";
import { build } from "rolldown";
import { run } from "../dist/index.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    levels: { type: "string" },
    combats: { type: "string", default: "200" },
    party: { type: "string", default: "1" },
  },
});

const { output } = await build({ input: "src/study/suite/suite.ts", platform: "node", write: false });
const { suiteOf, SUITE_NAMES } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);

const percent = (share) => `${Math.round(100 * share)}%`;
const span = (shares) => `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`;
const print = (cells) => console.log(cells.map((cell) => `${cell}`.padStart(9)).join(""));

async function play(rules, suite, level) {
  const heroes = Object.fromEntries(suite.parties[values.party - 1].map((name) => [name, 1]));
  const day = { creatures: suite.creatures(level), map: suite.map, encounters: suite.day(level) };
  const data = { rules, params: { level }, sides: { heroes }, ...day };
  const result = await run({ data }, { combats: Number(values.combats), workers: 1 });
  const { win, hpSpent, resourcesSpent, anyDropped } = result.sides.heroes;
  const fights = Object.values(result.encounters).map(({ sides }) => sides.heroes.hpSpent?.mean ?? 0);
  const figures = [win, anyDropped, resourcesSpent, hpSpent].map((figure) => figure?.mean ?? 0);
  print([level, ...[...figures, ...fights].map(percent)]);
  return { won: win.mean, hp: hpSpent.mean, dearest: Math.max(...fights) / fights.reduce((a, b) => a + b) };
}

for (const rules of positionals.length > 0 ? positionals : SUITE_NAMES) {
  const suite = suiteOf([rules]);
  const days = [];
  print([rules.slice(0, 9), "won", "a drop", "uses", "hp", ...suite.day(1).map(({ name }) => name)]);
  for (const level of values.levels?.split(",").map(Number) ?? suite.levels) days.push(await play(rules, suite, level));
  const [won, hp, dearest] = ["won", "hp", "dearest"].map((key) => span(days.map((day) => day[key])));
  console.log(`${rules}: won ${won}; hit points spent ${hp}; the dearest fight is ${dearest} of that\n`);
}
