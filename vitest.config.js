import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{js,ts}"],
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
