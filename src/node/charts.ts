import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Chart } from "../report/charts/chart.js";
import { PNG, SPEC, SVG } from "./ours.js";
import { checkFolder, checkWritable, type FileKind, type Output, writeWhole } from "./write.js";

/** Which charts there will be is known only after play, so all that a command can draw are checked before it. */
const NAMES = `outcome fight-length encounter-wins encounters-reached hit-points resources falls dropping dying healing
  turns-lost hit-rates (creature|power)-damage damage-by-(creature|power|newcomer) change distributions
  change-by-(level|fight) (fights|classes)-by-level
  change-in-(drops|damage|hit-points|speed) sweep sweep-change crossing ((power|trait|stat|variant)-)?(worth|adds)
  distribution at-least (any-)?damage-by-defence expectation danger-by-rating most-dangerous (combats|attacks)-a-second
  (encounter-)?cost top-powers
  scaling start-up power-(among-peers|by-level) (worth|damage|survival)-by-level monster-neighbours plays-as`;
export const CHART_FILE = new RegExp(`^(?:${NAMES.split(/\s+/).join("|")})(?:-\\d+)?\\.(?<ending>vl\\.json|svg|png)$`);
const KINDS: Record<string, FileKind> = { "vl.json": SPEC, svg: SVG, png: PNG };

/** Refuses a folder in which a chart could take the place of someone else's file. */
export function checkCharts(dir: string): void {
  checkFolder(dir);
  for (const name of readdirSync(dir)) {
    const ending = CHART_FILE.exec(name)?.groups?.ending;
    if (ending) checkWritable(join(dir, name), KINDS[ending]);
  }
}

/** `damage`, `damage-2`, ...: nothing that a file system could read as a path. */
function fileNames(charts: Chart[]): string[] {
  const taken = new Set<string>();
  for (const { name } of charts) {
    const slug =
      name
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "chart";
    let free = slug;
    for (let repeat = 2; taken.has(free); repeat++) free = `${slug}-${repeat}`;
    taken.add(free);
  }
  return [...taken];
}

/** Writes each chart as `.vl.json`, `.svg` and `.png`, and gives the paths. None is written unless all can be drawn. */
export async function writeCharts(charts: Chart[], dir: string): Promise<string[]> {
  const { pngOf, standAlone, svgOf } = await import("./images.js");
  const files: Output[] = [];
  for (const [index, name] of fileNames(charts).entries()) {
    const spec = standAlone(charts[index]);
    const svg = await svgOf(spec);
    files.push(
      [join(dir, `${name}.vl.json`), SPEC, `${JSON.stringify(spec, null, 2)}\n`],
      [join(dir, `${name}.svg`), SVG, svg],
      [join(dir, `${name}.png`), PNG, pngOf(svg)],
    );
  }
  writeWhole(...files);
  return files.map(([path]) => path);
}
