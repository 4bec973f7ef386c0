import { readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { MAX_FILE_BYTES } from "../scenario/limits.js";
import type { Files } from "../scenario/load.js";
import { refuseAt } from "../scenario/problem.js";
import { reasonFor } from "./reason.js";

function bytesOf(path: string): Uint8Array {
  try {
    const found = statSync(path);
    // A device or a pipe has no size to check, and may never end.
    if (!found.isFile()) throw new Error(found.isDirectory() ? "it is a folder" : "it is not an ordinary file");
    if (found.size <= MAX_FILE_BYTES) return readFileSync(path);
  } catch (error) {
    throw new Error(reasonFor(error));
  }
  return refuseAt(path, `"${path}" is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`, "Split it with include");
}

function decoded(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuseAt(path, `"${path}" is not UTF-8 text`, "Save it again as plain text with the encoding UTF-8");
  }
}

export const diskFiles: Files = {
  read: (path) => decoded(bytesOf(path), path),
  resolve: (from, relative) => (isAbsolute(relative) ? normalize(relative) : join(dirname(from), relative)),
};

export async function standardInput(): Promise<{ text: string; name: string }> {
  const name = "standard input";
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_FILE_BYTES)
      refuseAt(name, `This is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`, "Split it");
  }
  return { text: decoded(Buffer.concat(chunks), name), name };
}
