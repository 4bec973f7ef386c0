import { expect, test } from "vitest";
import { spark } from "../../src/report/sparks.js";
import { wrapped } from "../../src/report/wrap.js";

test.each([
  ["a bar for each value, and a gap for never", { start: 2, width: 1, counts: [1, 4, 8, 0, 2, 0] }, 1, "2 ▁▄█ ▂ 6"],
  ["one value", { start: 3, width: 1, counts: [9] }, 1, "3 █ 3"],
  ["joined values", { start: 0, width: 1, counts: [1, 1, 2, 2, 4, 4, 1, 1] }, 1, "0 ▂▄█▂ 7"],
  ["wide bins", { start: 0, width: 4, counts: [4, 8] }, 1, "0 ▄█ 7"],
  ["an average over two copies", { start: 1, width: 0.5, counts: [4, 8] }, 2, "1 ▄█ 1.5"],
  ["a thin tail", { start: 1, width: 1, counts: [8000, 4000, 0, 0, 0, 0, 0, 1] }, 1, "1 █▄ 2+"],
])("a histogram in a line: %s", (_, histogram, copies, text) => {
  expect(spark(histogram, 6, copies)).toBe(text);
});

test("long lines break between words, and a command stays whole", async () => {
  expect(await wrapped("fits\n  one two three four\n", 16)).toBe("fits\n  one two\n    three four\n");
  expect(await wrapped("  critlab replay a.yaml --combat 1", 16)).toBe("  critlab replay a.yaml --combat 1");
});
