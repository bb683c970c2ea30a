import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";

/** The source files whose code is bundled with an entry. */
function bundledWith(entry: string) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, name] of readFileSync(file, "utf8").matchAll(/^import (?!type )[^;]*?"(\.[^"]+\.tsx?)";/gm))
      files.add(posix.join(posix.dirname(file), name));
  }
  return [...files];
}

it("the page leaves the games to its worker", () => {
  expect(bundledWith("src/web/main.tsx")).not.toContain("src/games/index.ts");
  expect(bundledWith("src/web/worker.ts")).toContain("src/games/index.ts");
});
