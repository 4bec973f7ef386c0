// Generates the library, bundles the API, the command line and the worker, and writes the JSON Schemas.
// Usage: build.mjs [OUT_DIR]. Builds may overlap with each other and with a running critlab.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, RolldownMagicString } from "rolldown";
import { notices } from "./notices.mjs";

const STALE_MS = 10 * 60 * 1000;
const outdir = process.argv[2] ?? "dist";

await import("./generate.mjs");
const { contents } = await import("./library.mjs");

/** The library is larger than the code, so in the bundle each of its texts is a file that is read when it is needed. */
const libraryOnDisk = {
  name: "library-on-disk",
  load(id) {
    if (!id.endsWith("library.generated.ts")) return null;
    const getter = ([key, source]) => {
      const fileName = `part-${createHash("sha256").update(source).digest("hex").slice(0, 12)}.txt`;
      this.emitFile({ type: "asset", fileName, source });
      return `get ${key}() { return read("${fileName}"); }`;
    };
    const entry = ([name, texts]) => `["${name}", { ${Object.entries(texts).map(getter)} }]`;
    return [
      'import { readFileSync } from "node:fs";',
      'const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");',
      `export const version = ${JSON.stringify(contents.version)}, starter = ${JSON.stringify(contents.starter)};`,
      ...Object.entries(contents.maps).map(([name, map]) => `export const ${name} = new Map([${map.map(entry)}]);`),
    ].join("\n");
  },
};

/**
 * V8 reads an exported binding anew at each use, even in its own module, and so cannot inline the hot path's functions.
 * A shared chunk therefore exports copies of its constants and classes, and keeps the originals private.
 */
function exportCopies(code, { isEntry }) {
  if (isEntry) return null;
  const { body } = this.parse(code);
  const constants = new Set(
    body.flatMap(({ kind, declarations = [] }) =>
      declarations.filter(({ init }) => kind === "const" || init?.type === "ClassExpression").map(({ id }) => id.name),
    ),
  );
  const text = new RolldownMagicString(code);
  for (const { type, source, specifiers, start } of body) {
    if (type !== "ExportNamedDeclaration" || source) continue;
    for (const specifier of specifiers.filter(({ local }) => constants.has(local.name))) {
      const { local, exported } = specifier;
      text.appendLeft(start, `const ${exported.name}$copy = ${local.name};\n`);
      text.overwrite(specifier.start, specifier.end, `${exported.name}$copy as ${exported.name}`);
    }
  }
  return text.toString();
}

// Rolldown keeps top-level constants `const`, which V8 needs in order to treat the hot path's functions as fixed.
const forNode = { platform: "node", transform: { target: "node20" }, write: false };
const comments = { jsdoc: false };

const main = await build({
  ...forNode,
  input: { index: "src/index.ts", cli: "src/cli/main.ts" },
  // Loading a package file by file is most of a short run, so all but the dependencies are bundled. Of those, piscina
  // must find its own files, and the ones that draw are large, partly native, and loaded only for charts.
  external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies),
  output: {
    format: "esm",
    chunkFileNames: "part-[hash].js",
    hashCharacters: "hex",
    comments,
    // All that plays a combat is one chunk, since V8 inlines less well across modules.
    codeSplitting: { groups: [{ name: "engine", test: /[\\/]src[\\/](engine|play|space)[\\/]/ }] },
  },
  plugins: [libraryOnDisk, { name: "export-copies", renderChunk: exportCopies }],
});

// piscina requires the worker, and Node 20 aborts if the process ends while a thread is requiring an ES module.
const worker = await build({
  ...forNode,
  input: "src/node/worker.ts",
  output: { format: "cjs", entryFileNames: "worker.cjs", exports: "named", strict: true, comments },
});
const output = [...worker.output, ...main.output];

// Chunks are named after their contents and go first, so an entry point never names one that is missing.
const isChunk = (name) => name.startsWith("part-");
mkdirSync(outdir, { recursive: true });
for (const { fileName, source, code = source } of output.toSorted(
  (a, b) => isChunk(b.fileName) - isChunk(a.fileName),
)) {
  const path = join(outdir, fileName);
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, code, { mode: fileName === "cli.js" ? 0o755 : 0o644 });
  renameSync(draft, path);
}

const bundled = output.flatMap(({ moduleIds = [] }) => moduleIds).filter((id) => !id.startsWith("\0"));
writeFileSync(join(outdir, "THIRD-PARTY-NOTICES.txt"), notices(bundled));

// A run that began before this build may still need the chunks of the one before.
for (const name of readdirSync(outdir).filter(isChunk)) {
  const path = join(outdir, name);
  if (Date.now() - statSync(path, { throwIfNoEntry: false })?.mtimeMs > STALE_MS) rmSync(path, { force: true });
}

await import("./json-schema.mjs");
