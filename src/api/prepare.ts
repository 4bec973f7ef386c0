import { openScenario, type ScenarioInput, type ScenarioSource } from "../scenario/load.js";
import { openStudy, type Study, type StudyOptions } from "../study/variants.js";
import type { Host } from "./host.js";

/** A file's path, YAML as `{ text }`, or an object as `{ data }`. */
export type Source = string | ScenarioInput;

export type ScenarioOptions = Omit<StudyOptions, "variant">;

export function openSource({ files }: Host, source: Source): ScenarioSource {
  return openScenario(typeof source === "string" ? { file: files.resolve(".", source) } : source, files);
}

export function prepareStudy(host: Host, source: Source, options: StudyOptions): Study {
  return openStudy(openSource(host, source), options);
}
