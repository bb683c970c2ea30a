import { defineConfig } from "vitest/config";

/** Each is slow or needs a program of its own, and runs only as the mode of its name. */
const APART = ["browser", "redis", "slow"];

export default defineConfig(({ mode }) => ({
  test: {
    include: [APART.includes(mode) ? `tests/${mode}/*.test.ts` : "tests/**/*.test.ts"],
    exclude: APART.includes(mode) ? [] : APART.map((folder) => `tests/${folder}/**`),
    globalSetup: "tests/support/build.ts",
    testTimeout: 60_000,
    maxWorkers: "100%",
    // The source keeps no mutable globals that a test could spoil, so files may share a process.
    isolate: false,
  },
}));
