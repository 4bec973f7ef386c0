// Regenerates the example charts in reports/. Usage: examples.mjs [BUILD_DIR]
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const cli = join(process.argv[2] ?? "dist", "cli.js");

/** Each command, and which of its charts is kept under which name. */
const EXAMPLES = [
  { command: "run scenarios/bridge-ambush.yaml -n 10000", keep: { "hit-points": "bridge-ambush-hit-points" } },
  {
    command: "compare scenarios/questions/big-crits.yaml -n 50000",
    keep: { "change-in-damage": "big-crits-damage" },
  },
  { command: "odds 4d6kh3", keep: { distribution: "4d6-keep-3" } },
];

for (const { command, keep } of EXAMPLES) {
  const folder = mkdtempSync(join(tmpdir(), "critlab-"));
  try {
    execFileSync(process.execPath, [cli, ...command.split(" "), "--charts", folder], { stdio: "pipe" });
    for (const [chart, name] of Object.entries(keep)) {
      copyFileSync(join(folder, `${chart}.png`), `reports/${name}.png`);
      console.log(`reports/${name}.png`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
