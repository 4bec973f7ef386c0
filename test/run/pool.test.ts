import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { LimitError } from "../../src/engine/limit.js";
import { Pool } from "../../src/node/threads/pool.js";

const folder = mkdtempSync(join(tmpdir(), "critlab-"));
afterAll(() => rmSync(folder, { recursive: true }));
const pool = new Pool(2, new URL("./failing-worker.mjs", import.meta.url));

it("plays a shard again when its worker dies", async () => {
  const { tallies } = await pool.play({ diary: join(folder, "twice"), deaths: 2 }, 11, 5);
  expect(tallies).toEqual([{ first: 11, combats: 5 }]);
});

it("fails loudly when workers keep dying", async () => {
  await expect(pool.play({ diary: join(folder, "always"), deaths: 99 }, 11, 5)).rejects.toThrow("combats 11 to 15");
});

it("fails loudly when workers cannot start", async () => {
  const broken = new Pool(2, new URL("./no-such-worker.mjs", import.meta.url));
  await expect(broken.play({}, 1, 5)).rejects.toThrow("no result");
});

it("passes a limit on without trying again", async () => {
  const diary = join(folder, "limit");
  await expect(pool.play({ diary, deaths: 0, limit: "too deep" }, 1, 5)).rejects.toThrow(LimitError);
  expect(readFileSync(diary, "utf8")).toBe(".");
});

it("has a worker that needs no ES module, since Node aborts if a run ends while a thread is requiring one", () => {
  const args = ["--no-experimental-require-module", "--print", "typeof require('./dist/worker.cjs').default"];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout).toBe("function\n");
});
