// The least that a browser needs to host the commands: files in a map, and shards played on the page's own thread.
import { playTimed } from "../../src/run/runner.js";

export * as api from "../../src/api/index.js";

export function hostOf(texts, embedded) {
  const files = new Map(Object.entries(texts));
  return {
    files: {
      read(path) {
        if (!files.has(path)) throw new Error("there is no such file");
        return files.get(path);
      },
      resolve: (_from, relative) => relative,
    },
    create: (path, text) => files.set(path, text),
    runnerFor: async () => ({ lanes: 1, play: playTimed }),
    keeperFor: async () => ({ slot: () => ({ keep() {} }), close() {} }),
    embedded: () => embedded,
    schemaUrl: "scenario.schema.json",
  };
}
