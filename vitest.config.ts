import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "browser" ? "tests/browser/*.test.ts" : "tests/**/*.test.ts"],
    exclude: mode === "browser" ? [] : ["tests/browser/**"],
    globalSetup: "tests/support/build.ts",
    testTimeout: 60_000,
    maxWorkers: "100%",
    // The source keeps no mutable globals that a test could spoil, so files may share a process.
    isolate: false,
  },
}));
