import { expect, it } from "vitest";
import { playBatch } from "../../src/run/batch.js";

const tick = () => new Promise(setImmediate);
const items = Array.from({ length: 20 }, (_, index) => index);

it.each([
  [5, 6],
  [5000, 2],
])("plays jobs of %d ms %d at a time on six lanes, and answers in order", async (milliseconds, atOnce) => {
  let [running, most] = [0, 0];
  const runner = { lanes: 6, play: async () => ({ milliseconds }) };
  const answers = await playBatch(items, runner, {}, async (item, share) => {
    most = Math.max(most, ++running);
    await share.runner.play();
    for (let ticks = 0; ticks <= item % 3; ticks++) await tick();
    running--;
    return item;
  });
  expect([answers, most]).toEqual([items, atOnce]);
});

it("throws the first job's fault, whichever comes first, and begins no more", async () => {
  const begun = [];
  const batch = playBatch(items, { lanes: 6 }, {}, async (item) => {
    begun.push(item);
    if (item === 0) await tick();
    throw new Error(`job ${item}`);
  });
  await expect(batch).rejects.toThrow("job 0");
  expect(begun).toEqual([0, 1]);
});
