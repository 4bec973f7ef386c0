import { openScenario, type ScenarioInput } from "../scenario/load.js";
import { openStudy, type Study, type StudyOptions } from "../study/variants.js";
import type { Host } from "./host.js";

/** A file's path, YAML as `{ text }`, or an object as `{ data }`. */
export type Source = string | ScenarioInput;

export type ScenarioOptions = Omit<StudyOptions, "variant">;

export function prepareStudy({ files }: Host, source: Source, options: StudyOptions): Study {
  const written = typeof source === "string" ? { file: files.resolve(".", source) } : source;
  return openStudy(openScenario(written, files), options);
}
