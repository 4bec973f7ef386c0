import { defineConfig } from "vitest/config";

/** The suites that play many combats or start many processes. */
const SLOW = [
  "test/{docs,scenarios}.test.*",
  "test/cli/{bench,files,import,text}.test.*",
  "test/{conformance,library}/*.test.*",
  "test/grid/paths.test.*",
  "test/engine/state.test.*",
  "test/player/{history,party,random-fights}.test.*",
];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["test/**/*.test.{js,ts}"], exclude: SLOW, env: { PROPERTY_QUICK: "1" } },
      },
      { extends: true, test: { name: "slow", include: [...SLOW, "test/properties/*.test.*"] } },
    ],
    globalSetup: "test/setup.js",
    // Loading the source anew for each file would take longer than most files do. No test may leave anything changed.
    isolate: false,
    pool: "threads",
    maxWorkers: "100%",
    // Only there to end a hang: no test is about time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
