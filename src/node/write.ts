import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError, refuseAt } from "../scenario/problem.js";
import { reasonFor } from "./reason.js";

/** A kind of file that critlab writes, and how to know an earlier one. */
export interface FileKind {
  name: string;
  isOurs(content: Buffer, path: string): boolean;
}

/** critlab writes nothing so large, and it would be slow to read. */
const MOST_BYTES = 100e6;

function writing(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    refuseAt(path, `This cannot be written: ${reasonFor(error)}`, "Choose another name or folder");
  }
}

/** Where a link leads, even if nothing is there yet. */
function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  return targetOf(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
}

/** Lends `use` a file with this content in `folder`, which is made if need be. */
function withDraft(folder: string, content: string | Uint8Array, use?: (draft: string) => void, mode?: number): void {
  const draft = join(folder, `.critlab-${crypto.randomUUID()}.tmp`);
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(draft, content, { flag: "wx", mode });
    use?.(draft);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Fails now as `writeWhole` would fail later, before a long run has been spent. */
export function checkWritable(path: string, kind: FileKind): void {
  writing(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing) {
      if (!existing.isFile()) throw new Error("it is not an ordinary file");
      accessSync(path, constants.W_OK);
      // An empty file has nothing to lose.
      if (existing.size > 0 && !(existing.size <= MOST_BYTES && kind.isOurs(readFileSync(path), path))) {
        const message = `This is not a ${kind.name} that critlab wrote, so it is not replaced`;
        refuseAt(path, message, "Choose another name or folder, or move this file away");
      }
    }
    withDraft(dirname(targetOf(path)), "");
  });
}

/** Makes the folder if need be, and fails unless it takes new files. */
export function checkFolder(path: string): void {
  writing(path, () => withDraft(path, ""));
}

function replace(target: string, content: string | Uint8Array): void {
  const old = statSync(target, { throwIfNoEntry: false });
  const put = (draft: string) => {
    if (old && old.nlink > 1) {
      // Renaming would part the file from its other names. The draft has shown that there is room.
      rmSync(draft);
      writeFileSync(target, content, { flag: "r+" });
      return truncateSync(target, Buffer.byteLength(content));
    }
    // The umask has narrowed the draft's mode.
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  };
  withDraft(dirname(target), content, put, old?.mode);
}

export type Output = [path: string, kind: FileKind, content: string | Uint8Array];

/** Writes none unless all may be written. Each replaces only one of its kind, whose links and mode it keeps. */
export function writeWhole(...files: Output[]): void {
  for (const [path, kind] of files) checkWritable(path, kind);
  for (const [path, , content] of files) writing(path, () => replace(targetOf(path), content));
}

/** Never replaces a file, and leaves none if it fails. */
export function writeNew(path: string, text: string): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    closeSync(openSync(path, "wx"));
    try {
      replace(path, text);
    } catch (error) {
      rmSync(path);
      throw error;
    }
  });
}
