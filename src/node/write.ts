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

/** Lends `use` a file with this text in the folder of `path`, which is made if need be. */
function withDraft(path: string, text: string, use: (draft: string) => void): void {
  const draft = join(dirname(path), `.critlab-${randomUUID()}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, text, { flag: "wx" });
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
  withDraft(path, "", () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) return;
    if (!existing.isFile()) throw new Error("it is not an ordinary file");
    accessSync(path, constants.W_OK);
  });
}

/** A reader finds the old file or the new one, never a part. */
export function writeWhole(path: string, text: string): void {
  withDraft(path, text, (draft) => renameSync(draft, path));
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
