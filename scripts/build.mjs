// Generates the library, bundles the API, the command line and the worker, and writes the JSON Schemas.
// Usage: build.mjs [OUT_DIR]. Builds may overlap with each other and with a running critlab.
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.mjs";

const STALE_MS = 10 * 60 * 1000;
const outdir = process.argv[2] ?? "dist";

await import("./library.mjs");

const { outputFiles, metafile } = await build({
  entryPoints: { index: "src/index.ts", cli: "src/cli/main.ts", worker: "src/node/worker.ts" },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Loading a package file by file is most of a short run. piscina must find its own files, and vega is only read as text.
  external: ["piscina"],
  // Bundled CommonJS packages still require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
  write: false,
});

// Chunks are named after their contents and go first, so an entry point never names one that is missing.
const isChunk = (path) => /-[A-Z0-9]{8}\.js$/.test(path);
mkdirSync(outdir, { recursive: true });
for (const { path, text } of outputFiles.toSorted((a, b) => isChunk(b.path) - isChunk(a.path))) {
  const isBin = basename(path) === "cli.js";
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, isBin && !text.startsWith("#!") ? `#!/usr/bin/env node\n${text}` : text, {
    mode: isBin ? 0o755 : 0o644,
  });
  renameSync(draft, path);
}

writeFileSync(join(outdir, "THIRD-PARTY-NOTICES.txt"), notices(Object.keys(metafile.inputs)));

// A run that began before this build may still need the chunks of the one before.
for (const name of readdirSync(outdir).filter(isChunk)) {
  const path = join(outdir, name);
  if (Date.now() - statSync(path, { throwIfNoEntry: false })?.mtimeMs > STALE_MS) rmSync(path, { force: true });
}

await import("./json-schema.mjs");
