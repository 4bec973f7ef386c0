// Bundles the library, the command line and the worker. Usage: build.mjs [OUT_DIR]
import { build } from "esbuild";

await build({
  entryPoints: { index: "src/index.ts", cli: "src/cli/main.ts", worker: "src/node/worker.ts" },
  outdir: process.argv[2] ?? "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  logLevel: "warning",
});
