import { prepareStudy, type ScenarioOptions, type Source } from "../api/prepare.js";
import { host } from "./host.js";

/** A scenario compiled, for timing the engine alone. */
export function prepare(source: Source, options: ScenarioOptions) {
  const { program, seed } = prepareStudy(host, source, options);
  return { program: program(), seed };
}
