import { CommanderError } from "commander";
import { LimitError } from "../engine/limit.js";
import { harmless, InputError } from "../scenario/problem.js";

export const EXIT_FAILED = 1;
const EXIT_BAD_INPUT = 2;
export const EXIT_INTERRUPTED = 130;

/** Says what went wrong. Only a fault in critlab itself gets a stack trace. */
export function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  if (error instanceof DOMException && error.name === "AbortError")
    console.error("Interrupted before any combat had ended.");
  else if (error instanceof InputError) console.error(error.message);
  else if (error instanceof LimitError) console.error(harmless(error.message));
  else {
    console.error("critlab failed, through no fault of the scenario:\n", error);
    return EXIT_FAILED;
  }
  return EXIT_BAD_INPUT;
}

export function outputFailed(error: Error): never {
  console.error(`The output could not be written: ${error.message}`);
  process.exit(EXIT_FAILED);
}

/** A reader such as `head` may stop early. Any other failure to write, such as a full disk, must be heard. */
export function quietOnClosedPipe(): void {
  // There is nowhere left to say that an error could not be written.
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") outputFailed(error);
  });
}

/** Ends the process once its output is through, without waiting for shards that are no longer wanted. */
export async function finish(): Promise<never> {
  for (const stream of [process.stdout, process.stderr]) await new Promise((flushed) => stream.write("", flushed));
  process.exit();
}
