import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const bundle = (name: string) =>
  readFileSync(
    `dist/web/assets/${readdirSync("dist/web/assets").find((file) => file.startsWith(`${name}-`) && file.endsWith(".js"))}`,
    "utf8",
  );

it.each(["magic.teleport", "shoot.friends"])("the page leaves the games to its worker: the rule %s", (rule) => {
  expect(bundle("worker").includes(rule)).toBe(true);
  expect(bundle("index").includes(rule)).toBe(false);
});
