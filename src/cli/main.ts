#!/usr/bin/env node
import { version } from "../library/library.generated.js";
import { tuneV8 } from "../node/jit.js";
import { addBench } from "./bench.js";
import { addCheck } from "./check.js";
import { addCompare } from "./compare.js";
import { EXIT_INTERRUPTED, exitCodeFor, finish, quietOnClosedPipe } from "./exit.js";
import { addImport } from "./import.js";
import { addInit } from "./init.js";
import { addOdds } from "./odds.js";
import { print } from "./output.js";
import { Parser } from "./parser.js";
import { addRank } from "./rank.js";
import { addRate } from "./rate.js";
import { addReplay } from "./replay.js";
import { addRules } from "./rules.js";
import { addRun } from "./run.js";
import { addShow } from "./show.js";
import { addSolve } from "./solve.js";
import { addSweep } from "./sweep.js";
import { usageText } from "./usage.js";
import { addWeigh } from "./weigh.js";

const program = new Parser("critlab")
  .description("Plays a d20 fight many times and reports how it goes.")
  .version(version)
  .showHelpAfterError("Add --help to see the options.")
  .configureOutput({ writeOut: print, outputError: (text, write) => write(usageText(text)) })
  .exitOverride();

// Each command imports what it needs when it runs, which keeps start-up short.
const commands = [
  addRun,
  addCompare,
  addSweep,
  addSolve,
  addWeigh,
  addRate,
  addOdds,
  addCheck,
  addReplay,
  addImport,
  addRank,
  addShow,
  addRules,
  addInit,
  addBench,
];
for (const add of commands) add(program);

quietOnClosedPipe();
tuneV8();
try {
  await program.parseAsync();
} catch (error) {
  const code = exitCodeFor(error);
  // What went wrong after Ctrl-C, such as a search that found nothing, is still an interruption.
  if (process.exitCode !== EXIT_INTERRUPTED) process.exitCode = code;
}
await finish();
