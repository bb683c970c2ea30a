import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { rateFile } from "../../src/commands/rate.ts";
import { runPlan } from "../../src/tournament/run.ts";
import { SEASON } from "../ratings/season.ts";
import { fakeGames, league, scratchFolder } from "./support.ts";

function csv(rows: readonly string[]): string {
  const file = join(scratchFolder(), "club.csv");
  writeFileSync(file, ["first,second,result", ...rows].join("\n"));
  return file;
}

describe("rate", () => {
  it.each([
    [false, [1.5814, 1.4364, 1.2945, 1.2476, 1.1077, 0.6839, 0]],
    [true, [1.6196, 1.4754, 1.3271, 1.2813, 1.1438, 0.7047, 0]],
  ])("gives BradleyTerry2's abilities for the baseball season, with seat term %s", (seatTerm, abilities) => {
    const rows = SEASON.flatMap(({ first, second, result, times }) =>
      Array(times).fill(`${first},${second},${result}`),
    );
    const { standings } = rateFile(csv(rows), { prior: false, seatTerm });
    expect(standings.map(({ elo }) => (elo - standings[6].elo) / 173.718)).toEqual(
      abilities.map((ability) => expect.closeTo(ability, 3)),
    );
  });

  it("does not take a list with the winner first for a seat that always wins", () => {
    const { standings, scenarios, warnings } = rateFile(
      csv([...Array(30).fill("a,b,1"), ...Array(10).fill("b,a,1")]),
      {},
    );
    expect([scenarios, warnings]).toEqual([[], [expect.stringContaining("never lost")]]);
    expect(standings[0].elo - standings[1].elo).toBeCloseTo(400 * Math.log10(3), -1);
  });

  it("warns of a column that nearly always wins", () => {
    expect(rateFile(csv([...Array(9).fill("a,b,1"), "b,a,1", "a,b,0"]), {}).warnings.join()).toContain(
      "--no-seat-term",
    );
  });

  it("leaves the seat in the ratings if nobody changed seats, and says so", () => {
    const { standings, warnings } = rateFile(csv([...Array(75).fill("a,b,1"), ...Array(25).fill("a,b,0")]), {
      prior: false,
    });
    expect(standings[0].elo - standings[1].elo).toBeCloseTo(400 * Math.log10(3), 3);
    expect(warnings).toEqual([expect.stringContaining("did not change seats")]);
  });

  it.each([
    ["player", ["a,b,1", "b,a,0"]],
    ["player in one seat", ["a,b,1", "a,b,1", "b,a,0", "b,a,1"]],
  ])("refuses to fit an unbeaten %s without the prior", (_, rows) => {
    expect(() => rateFile(csv(rows), { prior: false })).toThrow("leave out --no-prior");
  });

  it("writes names that a spreadsheet will not run, and reads them back", () => {
    const out = scratchFolder();
    expect(rateFile(csv(["=1+1,b,1", "b,'=1+1,0"]), { out }).standings).toHaveLength(2);
    expect(readFileSync(join(out, "standings.csv"), "utf8")).toMatch(/^'=1\+1,,,2,2.*\nb,,,2,0,0,2,0,-\d/m);
  });

  it("reads a log that is being written without touching it, and counts no game twice", async () => {
    const out = scratchFolder();
    const { signature } = (await runPlan(league(3), fakeGames(), { out })).summary;
    const file = join(out, "games.jsonl");
    appendFileSync(file, `${readFileSync(file, "utf8").split("\n")[3]}\n{"game":`);
    mkdirSync(join(out, "samples"));
    writeFileSync(join(out, "samples", "game-00001.json"), "a damaged sample");
    const before = readFileSync(file, "utf8");
    expect(rateFile(file, {})).toMatchObject({
      games: 36,
      signature,
      warnings: [expect.stringContaining("half written")],
    });
    expect(readFileSync(file, "utf8")).toBe(before);
  });
});
