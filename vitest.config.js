import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{js,ts}"],
    globalSetup: "test/setup.js",
    // Only there to end a hang: no test is about time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
