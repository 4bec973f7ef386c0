// The licences of the packages that are bundled into dist.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A package's licence file, or else the notice at the head of each of its bundled files. */
function licenceOf(folder, files) {
  const name = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file));
  if (name) return readFileSync(join(folder, name), "utf8");
  const heads = files.map((file) => /^(?:\/\/.*\r?\n|\s*\n)*/.exec(readFileSync(file, "utf8"))[0]);
  if (!heads.every((head) => /copyright/i.test(head))) throw new Error(`${folder} has no licence notice to ship`);
  return heads.join("\n");
}

/** The folder of the package that a file is in, with either kind of slash. */
export const folderOf = (file) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];

export function notices(inputs) {
  const folders = [...new Set(inputs.map(folderOf).filter(Boolean))].sort();
  return folders
    .map((folder) => {
      const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const files = inputs.filter((file) => folderOf(file) === folder);
      return `===== ${name} ${version} =====\n\n${licenceOf(folder, files).trim()}\n`;
    })
    .join("\n");
}
