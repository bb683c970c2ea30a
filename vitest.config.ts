import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/build.ts",
    testTimeout: 60_000,
    maxWorkers: "100%",
    // The source keeps no mutable globals that a test could spoil, so files may share a process.
    isolate: false,
  },
});
