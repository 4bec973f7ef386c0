import { getSystemErrorMap } from "node:util";

/** Why a file could not be read or written, in the system's own words: `permission denied`. */
export function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
