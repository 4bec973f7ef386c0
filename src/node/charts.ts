import { join } from "node:path";
import type { Chart } from "../report/charts/chart.js";
import { checkWritable, writeWhole } from "./write.js";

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
  const files = new Map<string, string | Uint8Array>();
  for (const [index, name] of fileNames(charts).entries()) {
    const spec = standAlone(charts[index]);
    const svg = await svgOf(spec);
    files.set(join(dir, `${name}.vl.json`), `${JSON.stringify(spec, null, 2)}\n`);
    files.set(join(dir, `${name}.svg`), svg);
    files.set(join(dir, `${name}.png`), pngOf(svg));
  }
  for (const path of files.keys()) checkWritable(path);
  for (const [path, content] of files) writeWhole(path, content);
  return [...files.keys()];
}
