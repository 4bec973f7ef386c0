import { normalize } from "node:path";
import { compile } from "../compile/compile.js";
import type { Program } from "../engine/program.js";
import { checkCombats, DEFAULT_SEED } from "../run/settings.js";
import { openScenario, parseOverride, type Source as Written } from "../scenario/load.js";
import { diskFiles } from "./files.js";

/** A file's path, YAML as `{ text }`, or an object as `{ data }`. */
export type Source = string | Written;

export interface ScenarioOptions {
  /** Default: the scenario's `seed`, or else a fixed one. */
  seed?: string | number;
  /** Changes to the scenario, each written `PATH=VALUE`. */
  set?: string[];
}

export interface Prepared {
  program: Program;
  seed: string;
  /** What the scenario asks for, if anything. */
  combats?: number;
}

export function prepare(source: Source, { seed, set = [] }: ScenarioOptions): Prepared {
  const written = typeof source === "string" ? { file: normalize(source) } : source;
  const loaded = openScenario(written, diskFiles).resolve(set.map((text) => parseOverride(text)));
  const { combats } = loaded.scenario;
  return {
    program: compile(loaded),
    seed: String(seed ?? loaded.scenario.seed ?? DEFAULT_SEED),
    combats: combats === undefined ? undefined : checkCombats(combats, loaded.locate(["combats"])),
  };
}
