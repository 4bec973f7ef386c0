// What the guard compares with. Ratios differ between processors and between V8s, so each machine has its own.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { bundle, scratch } from "../bundle.mjs";
import { measure, PROBE } from "./judge.mjs";

const FILE = "bench/guard/ratios.json";
const MACHINE = `${cpus()[0]?.model}, ${process.arch}, V8 ${process.versions.v8}`;

const read = () => JSON.parse(readFileSync(FILE, "utf8"));

/** Other machines' figures are of older code, so they go, and those machines compare with this commit's build. */
export function save(figures) {
  writeFileSync(FILE, `${JSON.stringify({ [MACHINE]: figures }, null, 2)}\n`);
  console.log(`Saved in ${FILE} for ${MACHINE}.`);
}

/** Empty without Git, and in a shallow clone, whose oldest commit seems to have written every file. */
function commitThatSaved() {
  const git = (...args) => spawnSync("git", args, { encoding: "utf8" }).stdout?.trim() ?? "";
  return git("rev-parse", "--is-shallow-repository") === "false" ? git("log", "-1", "--format=%h", "--", FILE) : "";
}

function probeAt(commit) {
  const root = scratch();
  execFileSync("git", ["archive", "--output", join(root, "source.tar"), commit]);
  execFileSync("tar", ["-xf", "source.tar"], { cwd: root });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  return bundle(PROBE, root);
}

/** Gives `of`, a workload's baseline, and `about`, which says where they come from. */
export async function baselines() {
  const saved = read();
  const [machine] = MACHINE in saved ? [MACHINE] : Object.keys(saved);
  const stored = (name) => {
    if (saved[machine]?.[name]) return saved[machine][name];
    throw new Error(`${FILE} has nothing for ${name}. Run: npm run guard -- --save`);
  };
  if (machine === MACHINE) return { about: `Compared with the ratios saved for ${MACHINE}.`, of: stored };

  const unknown = `No ratios are saved for ${MACHINE}`;
  const commit = commitThatSaved();
  if (commit === "") {
    const about = `${unknown}, and there is no Git history to build from: ONLY ALLOCATION IS CHECKED, not speed.`;
    return { about, of: (name) => ({ bytes: stored(name).bytes }) };
  }
  const probe = await probeAt(commit);
  return { about: `${unknown}: compared with a build of ${commit}.`, of: (name) => measure(probe, name) };
}
