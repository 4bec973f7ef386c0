import { normalize } from "node:path";
import type { Program } from "../engine/program.js";
import { openScenario, type ScenarioInput as Written } from "../scenario/load.js";
import { openStudy, type Study, type StudyOptions } from "../study/variants.js";
import { diskFiles } from "./files.js";

/** A file's path, YAML as `{ text }`, or an object as `{ data }`. */
export type Source = string | Written;

export type ScenarioOptions = Omit<StudyOptions, "variant">;

export interface Prepared extends Pick<Study, "seed" | "combats"> {
  program: Program;
}

export function prepareStudy(source: Source, options: StudyOptions): Study {
  const written = typeof source === "string" ? { file: normalize(source) } : source;
  return openStudy(openScenario(written, diskFiles), options);
}

export function prepare(source: Source, options: ScenarioOptions): Prepared {
  const { program, seed, combats } = prepareStudy(source, options);
  return { program: program(), seed, combats };
}
