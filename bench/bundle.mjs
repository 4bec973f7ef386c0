import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";

/** A folder that lasts as long as the process. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "critlab-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bundles `entry` with the source of the checkout at `root`, since the package does not export the engine's parts. */
export async function bundle(entry, root = ".") {
  const file = join(scratch(), "bundle.mjs");
  // The guard also bundles the commit that saved its baseline, where the script may have its older name.
  const generate = ["scripts/generate.mjs", "scripts/library.mjs"].find((script) => existsSync(join(root, script)));
  execFileSync(process.execPath, [generate], { cwd: root });
  await build({
    input: join(root, entry),
    platform: "node",
    transform: { target: "node20" },
    // No measurement reaches what is loaded on demand, and inlining it would turn the engine's constants into variables.
    plugins: [{ name: "static-only", resolveDynamicImport: () => false }],
    output: { file, format: "esm" },
  });
  return file;
}
