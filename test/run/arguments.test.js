import { expect, it } from "vitest";
import * as critlab from "../../src/index.js";
import { DUEL } from "./duel.js";

const { InputError, bench, check, importFile, odds, replay, resultCsv, run, summaryText, sweep } = critlab;
const duel = { text: DUEL };
const few = { combats: 1, workers: 1 };

it.each([
  ['run(): options.combat: There is no such option. Did you mean "combats"?', () => run(duel, { combat: 5 })],
  ['Give a list, as in ["params.a=1"]', () => run(duel, { set: "params.a=1" })],
  ["run(): options.set[0]: This cannot be 5", () => run(duel, { set: [5] })],
  ["run(): options: This cannot be 1000", () => run(duel, 1000)],
  ["run(): source: This cannot be an object", () => run({ rules: "5e" })],
  ["run(): source.combats: There is no such option", () => run({ ...duel, combats: 5 })],
  ["sweep(): options.vary: This is missing", () => sweep(duel)],
  ["check(): options.precision: There is no such option", () => check([duel], { precision: 0.01 })],
  ["Give a list, as in [2]", () => bench([], { workers: 2 })],
  ['Did you mean "combat"?', async () => replay(duel, { combats: 2 })],
  ["odds(): options.set", async () => odds("1d6+a", { set: "a=1" })],
  ['Did you mean "from"?', async () => importFile({ text: "" }, { form: "csv" })],
  ['Did you mean "colour"?', async () => summaryText(await run(duel, few), { color: true })],
  ["has not been awaited", async () => summaryText(run(duel, few))],
  ["Give what run() gives", async () => resultCsv(odds("1d6"))],
])("says %s", async (message, call) => {
  await expect(call()).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(message) });
});

const calls = Object.entries(critlab).filter(([name]) => !/Error$|^systems$/.test(name));
it.each(calls)("%s refuses null", async (_, call) => {
  await expect((async () => call(null))()).rejects.toThrow(InputError);
});

it("takes an undefined option as left out", async () => {
  expect((await run(duel, { ...few, seed: undefined, set: undefined })).seed).toBe("critlab");
});
