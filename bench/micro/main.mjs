// Times small parts of the engine. Usage: npm run bench:micro
import { pathToFileURL } from "node:url";
import { bundle } from "../bundle.mjs";

await import(pathToFileURL(await bundle("bench/micro/timing.mjs")));
