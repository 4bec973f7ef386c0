// Turns the YAML under src/library into a module, so that a run neither reads nor parses it.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

const library = fileURLToPath(new URL("../src/library", import.meta.url));
const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

function shelf(kind) {
  const folder = join(library, kind);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".yaml")) : [];
  const files = names.sort().map((name) => {
    const text = readFileSync(join(folder, name), "utf8");
    try {
      return [basename(name, ".yaml"), { text, json: JSON.stringify(parse(text, { merge: true })) }];
    } catch (error) {
      throw new Error(`${join(folder, name)}: ${error.message}`);
    }
  });
  return `export const ${kind} = new Map<string, LibraryFile>(${JSON.stringify(files, null, 2)});\n`;
}

function generateLibrary() {
  const target = join(library, "library.generated.ts");
  const source = [
    "// Written by scripts/library.mjs from the YAML beside it.",
    "export interface LibraryFile { text: string; json: string }",
    `export const version: string = ${JSON.stringify(version)};`,
    shelf("rules"),
    shelf("creatures"),
    `export const starter: string = ${JSON.stringify(readFileSync(join(library, "starter.yaml"), "utf8"))};\n`,
  ].join("\n");
  if (existsSync(target) && readFileSync(target, "utf8") === source) return;
  // A test run and a build may overlap, and neither may see half a file.
  const draft = join(library, `${process.pid}.generated.ts`);
  writeFileSync(draft, source);
  renameSync(draft, target);
}

generateLibrary();
