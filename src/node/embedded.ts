// The code that a page embeds, and its licences, read from the installed packages.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Types, and what only the packages' own command lines use: no browser build holds them. */
const NOT_EMBEDDED = /^(?:@types\/.*|vega-typings|yargs|commander|iconv-lite|rw)$/;

/** Many packages do not export their `package.json`, so it cannot be resolved by name. */
function folderOf(name: string, from: string): string {
  const folders = (createRequire(from).resolve.paths(name) ?? []).map((modules) => join(modules, name));
  const folder = folders.find((each) => existsSync(join(each, "package.json")));
  if (!folder) throw new Error(`The package ${name} is not installed.`);
  return realpathSync(folder);
}

/** Each licence once, under the names of all that share it: these packages and all that they depend on. */
function noticesOf(packages: string[]): string {
  const folders = new Set(packages.map((name) => folderOf(name, import.meta.url)));
  const holders = new Map<string, Set<string>>();
  for (const folder of folders) {
    const manifest = join(folder, "package.json");
    const { name, version, dependencies = {} } = JSON.parse(readFileSync(manifest, "utf8"));
    for (const file of readdirSync(folder).filter((each) => /^(?:licen[sc]e|notice)/i.test(each))) {
      const text = readFileSync(join(folder, file), "utf8").trim();
      holders.set(text, (holders.get(text) ?? new Set<string>()).add(`${name} ${version}`));
    }
    for (const needed of Object.keys(dependencies))
      if (!NOT_EMBEDDED.test(needed)) folders.add(folderOf(needed, manifest));
  }
  return [...holders].map(([text, names]) => `===== ${[...names].join(", ")} =====\n\n${text}`).join("\n\n");
}

export function embedded(packages: string[]): { scripts: string[]; notices: string } {
  // The packages do not export their browser builds, which lie beside their main files.
  const builds = packages.map((name) => join(dirname(createRequire(import.meta.url).resolve(name)), `${name}.min.js`));
  return { scripts: builds.map((file) => readFileSync(file, "utf8")), notices: noticesOf(packages) };
}
