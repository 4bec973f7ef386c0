// Tells a file in our own format from one to import, and opens it.
import { rulesNoted } from "../import/yaml.js";
import { type Files, openScenario, type ScenarioSource } from "../scenario/load.js";
import { refuseAt } from "../scenario/problem.js";
import type { Host } from "./host.js";
import type { ImportOptions } from "./import.js";

/** A stat block may have a line that begins "Spells:", but not in small letters. */
const OUR_KEY = /^\uFEFF?(?:[Rr]ules|[Cc]reatures|powers|spells|include) *:|"rules" *:/m;
const OWN_RULES = /^\uFEFF?rules *:|"rules" *:/im;

export const isOwnFile = (text: string, { from }: ImportOptions): boolean => from === undefined && OUR_KEY.test(text);

/** Its rules are those of `--rules`, or else its own, or else those of the comment that `import` writes. */
export function openOwnFile(
  host: Host,
  file: string,
  text: string,
  rules?: string,
): { scenario: ScenarioSource; files: Files } {
  const hasRules = OWN_RULES.test(text);
  const system = rules ?? (hasRules ? undefined : rulesNoted(text));
  if (system === undefined && !hasRules)
    refuseAt(file, "This does not say which rules it is for", "Add a line such as rules: 5e, or --rules 5e");
  // A rule file that --rules names is found from here, and not from the file's folder.
  const resolve = (from: string, path: string) => host.files.resolve(path === system ? "." : from, path);
  const files = { ...host.files, resolve };
  const given = openScenario({ text, name: file }, files);
  const { root } = given.written(system === undefined ? [] : [{ path: "rules", value: system }]);
  return { scenario: given.rewritten(root), files };
}
