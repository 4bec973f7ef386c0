// Turns the YAML under src/library into a module, so that a run neither reads nor parses it.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { LineCounter, parse, parseDocument } from "yaml";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const library = fromRoot("src/library");
const { version } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));

const { output } = await build({ input: fromRoot("src/compile/used-words.ts"), write: false });
const { usedIn } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);

const yamlIn = (folder) =>
  readdirSync(join(library, folder), { recursive: true })
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => name.replaceAll("\\", "/"))
    .sort();

/** Builds may overlap, and none may see half a file. */
function write(path, text) {
  writeFileSync(`${path}.${process.pid}.tmp`, text);
  renameSync(`${path}.${process.pid}.tmp`, path);
}

/** Parsing all the shelves takes seconds, so each file's definitions are kept until its text changes. */
const cache = fromRoot("node_modules/.cache/critlab-shelves.json");
const kept = new Map(existsSync(cache) ? JSON.parse(readFileSync(cache, "utf8")) : []);
const seen = new Map();

function definitionsIn(path) {
  const text = readFileSync(join(library, path), "utf8");
  seen.set(text, kept.get(text) ?? parseDefinitions(text, path));
  return seen.get(text);
}

function parseDefinitions(text, path) {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { merge: true, lineCounter });
  if (document.errors.length > 0) throw new Error(`src/library/${path}: ${document.errors[0].message}`);
  const data = document.toJS({ maxAliasCount: -1 });
  return document.contents.items.flatMap(({ key: { value: section }, value }) =>
    value.items.map(({ key }) => [
      section,
      key.value,
      lineCounter.linePos(key.range[0]).line,
      data[section][key.value],
    ]),
  );
}

/** Its definitions lie end to end, so that only those that a scenario names are ever parsed. */
function shelf(system) {
  const files = yamlIn(`shelves/${system}`);
  const [places, data] = [{}, {}];
  let definitions = "";
  for (const [file, path] of files.entries())
    for (const [section, name, line, value] of definitionsIn(`shelves/${system}/${path}`)) {
      const twin = places[section]?.[name];
      if (twin) throw new Error(`${system}: ${section}.${name} is in both ${files[twin[0]]} and ${path}`);
      const json = JSON.stringify(value);
      places[section] ??= {};
      places[section][name] = [file, line, definitions.length, json.length];
      data[section] ??= {};
      data[section][name] = value;
      definitions += json;
    }
  const words = Object.fromEntries(Object.entries(usedIn(data)).map(([kind, all]) => [kind, [...all]]));
  return { index: JSON.stringify({ files, places }), words: JSON.stringify(words), definitions };
}

/** A folder that has one file for each system. */
const bySystem = (folder) =>
  yamlIn(folder).map((name) => {
    const text = readFileSync(join(library, folder, name), "utf8");
    try {
      return [basename(name, ".yaml"), { text, json: JSON.stringify(parse(text, { merge: true })) }];
    } catch (error) {
      throw new Error(`src/library/${folder}/${name}: ${error.message}`);
    }
  });

const shelves = readdirSync(join(library, "shelves")).map((system) => [system, shelf(system)]);
const rules = bySystem("rules");
const suites = bySystem("suites").map(([system, { json }]) => [system, { json }]);
const starter = readFileSync(join(library, "starter.yaml"), "utf8");
/** What the module exports, for the bundle to put in files of their own. */
export const contents = { version, starter, maps: { rules, shelves, suites } };

const source = `// Written by scripts/library.mjs from the YAML beside it.
export interface LibraryFile { text: string; json: string }
export interface ShelfFile { index: string; words: string; definitions: string }
export const version: string = ${JSON.stringify(version)};
export const rules = new Map<string, LibraryFile>(${JSON.stringify(rules, null, 2)});
export const shelves = new Map<string, ShelfFile>(${JSON.stringify(shelves, null, 2)});
export const suites = new Map<string, { json: string }>(${JSON.stringify(suites, null, 2)});
export const starter: string = ${JSON.stringify(starter)};
`;
const target = join(library, "library.generated.ts");
if (!existsSync(target) || readFileSync(target, "utf8") !== source) {
  write(target, source);
  mkdirSync(fromRoot("node_modules/.cache"), { recursive: true });
  write(cache, JSON.stringify([...seen]));
}
