import { randomUUID } from "node:crypto";
import { accessSync, constants, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../scenario/problem.js";
import { reasonFor } from "./reason.js";

function unwritable(path: string, reason: string): InputError {
  const place = { file: path, line: 0, column: 0 };
  return new InputError([
    { place, message: `This cannot be written: ${reason}`, fix: "Choose another name or folder" },
  ]);
}

/** Lends `use` a file with this content in `folder`, which is made if need be. A failure names `path`. */
function withDraft(path: string, folder: string, content: string | Uint8Array, use: (draft: string) => void): void {
  const draft = join(folder, `.critlab-${randomUUID()}.tmp`);
  try {
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(draft, content, { flag: "wx" });
      use(draft);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw unwritable(path, reasonFor(error));
  }
}

/** Fails now as `writeWhole` would fail later, before a long run has been spent. */
export function checkWritable(path: string): void {
  withDraft(path, dirname(path), "", () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) return;
    if (!existing.isFile()) throw new Error("it is not an ordinary file");
    accessSync(path, constants.W_OK);
  });
}

/** Makes the folder if need be, and fails unless it takes new files. */
export function checkFolder(path: string): void {
  withDraft(path, path, "", () => {});
}

/** A reader finds the old file or the new one, never a part. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  withDraft(path, dirname(path), content, (draft) => renameSync(draft, path));
}

/** Never replaces a file. */
export function writeNew(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    throw unwritable(path, reasonFor(error));
  }
}
