import { hash as digest } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { version } from "../library/library.generated.js";
import type { Paired } from "../run/paired.js";
import type { Keeper } from "../study/sweep.js";
import { reasonFor } from "./reason.js";

const hash = (text: string): string => digest("sha256", text);
const HASH = hash("").length;
/** Points that come faster than this wait to be written, which a short sweep then never has to do. */
const QUICK_MS = 50;
/** The most work that a killed process can lose by that. */
const MOST_WAIT_MS = 3000;

function* linesOf(bytes: Buffer): Generator<string> {
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf("\n", start);
    if (end < 0) end = bytes.length;
    yield bytes.toString("utf8", start, end);
  }
}

/**
 * A sweep's finished points, in a file of the user's cache. A line is a checksum, a point's key and its JSON,
 * so one that a killed process tore is passed over. A cache that cannot be used costs only the resuming.
 */
export function keptPoints(sweep: unknown, warn: (message: string) => void = () => {}): Keeper {
  const folder = process.env.CRITLAB_CACHE || envPaths("critlab", { suffix: "" }).cache;
  const file = join(folder, `sweep-${hash(JSON.stringify([version, sweep]))}.txt`);
  const kept = new Map<string, string>();
  let usable = true;
  const attempt = (work: () => void) => {
    try {
      if (usable) work();
    } catch (error) {
      usable = false;
      warn(`Points cannot be kept in ${folder} (${reasonFor(error)}), so an interrupted sweep will start again.`);
    }
  };

  attempt(() => {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    for (const line of linesOf(readFileSync(file, { flag: "a+" }))) {
      const entry = line.slice(HASH);
      if (line.startsWith(hash(entry))) kept.set(entry.slice(0, HASH), entry.slice(HASH));
    }
  });
  const waiting: [key: string, played: Paired][] = [];
  const start = performance.now();
  let [written, finished] = [start, 0];
  const write = () => {
    const entries = waiting.splice(0).map(([key, played]) => key + JSON.stringify(played));
    attempt(() => appendFileSync(file, entries.map((entry) => `\n${hash(entry)}${entry}`).join("")));
    written = performance.now();
  };
  const keep = (key: string, played: Paired) => {
    waiting.push([key, played]);
    const now = performance.now();
    if (now - start > QUICK_MS * ++finished || now - written > MOST_WAIT_MS) write();
  };
  return {
    slot(programs) {
      const key = hash(JSON.stringify(programs));
      const found = kept.get(key);
      return { found: found === undefined ? undefined : JSON.parse(found), keep: (played) => keep(key, played) };
    },
    close: (isWhole) => (isWhole ? attempt(() => rmSync(file, { force: true })) : write()),
  };
}
