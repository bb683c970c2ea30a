import { resolve } from "node:path";
import { expect, it } from "vitest";
import { workspace } from "../cli/support.ts";

// A rival that meets a field it does not know prints the error and plays on, so it would grow weaker unnoticed.
it.each([
  ["ravenfeast", "--scenario the-raid --warbands war-host"],
  ["feudal", "--ruleset feudal --warbands french-retinue"],
])("the frozen %s rival plays without a word or a forfeit", async (ruleset, setup) => {
  const rival = resolve(`bench/rival/${ruleset}.mjs`);
  const { stdout, stderr } = await workspace().run(
    `match ${setup} --agents ${rival} scripted --games 2 --no-luck --workers 1 --json`,
  );
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, forfeits: 0 });
  expect(stderr).not.toContain("[game");
});
