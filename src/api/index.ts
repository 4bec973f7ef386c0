// Each command once, given a host. The command line imports them one by one, so that it loads only what it needs.
export { check } from "./check.js";
export { compare } from "./compare.js";
export { compareSuite } from "./compare-suite.js";
export * from "./formats.js";
export { importFile } from "./import.js";
export { init } from "./init.js";
export { odds } from "./odds.js";
export { resultPage } from "./page.js";
export { rank } from "./rank.js";
export { rate } from "./rate.js";
export { findCombat, replay } from "./replay.js";
export { rules, systems } from "./rules.js";
export { run } from "./run.js";
export { show } from "./show.js";
export { solve } from "./solve.js";
export { sweep } from "./sweep.js";
export { weigh } from "./weigh.js";
