import type { Host } from "../api/host.js";
import { embedded } from "./embedded.js";
import { diskFiles } from "./files.js";
import { writeNew } from "./write.js";

/** This computer. The engine and the sweep's cache load only for a command that asks for them. */
export const host: Host = {
  files: diskFiles,
  create: writeNew,
  runnerFor: async (workers) => (await import("./threads/runners.js")).runnerFor(workers),
  keeperFor: async (sweep, warn) => (await import("./kept.js")).keptPoints(sweep, warn),
  embedded,
  schemaUrl: new URL("./scenario.schema.json", import.meta.url).href,
};
