import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { workspace } from "../cli/support.ts";

const MATCH = "match --warbands troll-kin levy --games 8";

it("luck changes no game, is the same on any number of workers, and is what replay and rate show", async () => {
  const { json, run, path } = workspace();
  const [plain, one, two] = await Promise.all(
    ["--workers 1", "--luck --workers 1 --out log", "--luck --workers 2"].map((flags) => json(`${MATCH} ${flags}`)),
  );
  expect(plain.adjusted).toBeUndefined();
  expect(one).toMatchObject({ signature: plain.signature, score: plain.score, adjusted: two.adjusted, elo: two.elo });
  expect(one.adjusted.score).not.toBe(one.score);

  const [, line] = readFileSync(path("log/games.jsonl"), "utf8").split("\n");
  const { game, luck } = JSON.parse(line);
  const replayed = await json(`replay log/games.jsonl --game ${game}`);
  expect(replayed.luck.total).toBe(luck);
  expect(replayed.luck.turns).toHaveLength(replayed.turns.length + 1);
  expect((await run(`replay log/games.jsonl --game ${game}`)).stdout).toMatch(/The dice favoured (Red|Blue) by \d/);

  const { standings } = await json("rate log/games.jsonl --out report");
  expect(standings.find(({ name }) => name.startsWith("A:")).adjusted).toEqual(one.adjusted);
  expect(readFileSync(path("report/standings.csv"), "utf8")).toContain("aheadOfNext,adjusted.score");
  expect(readFileSync(path("report/report.html"), "utf8")).toContain("luck of the dice taken out");
  expect((await json("rate log/games.jsonl --no-luck")).standings[0].adjusted).toBeUndefined();
});
