import { InputError, refuseAt } from "../scenario/problem.js";
import type { Files } from "../scenario/reader.js";
import type { Host } from "./host.js";

/** A file's path, or its text. */
export type TextSource = string | { text: string; name?: string };

export const fileOf = (source: TextSource): string => (typeof source === "string" ? source : (source.name ?? "text"));

/** The text of a file that is not a scenario. */
export function textOf({ files }: Host, source: TextSource): string {
  if (typeof source !== "string") return source.text;
  try {
    return files.read(source);
  } catch (error) {
    if (error instanceof InputError) throw error;
    refuseAt(source, `This cannot be read: ${(error as Error).message}`, "Check its name and folder");
  }
}

/** The same files, but for one whose text is given. */
export const withText = (files: Files, path: string, text: string): Files => ({
  read: (name) => (name === path ? text : files.read(name)),
  resolve: (from, relative) => files.resolve(from, relative),
});
