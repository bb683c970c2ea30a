import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { makeFolder } from "../../src/files/output/claim.ts";
import {
  InputError,
  loadScenario,
  loadWarband,
  type MatchOptions,
  runMatch,
  runTournament,
  type TournamentOptions,
} from "../../src/index.ts";
import { scratchFolder } from "./support.ts";

async function refusal(run: Promise<unknown>): Promise<string> {
  const error = await run.catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return String(error);
}

describe("bad input", () => {
  it.each<[MatchOptions, string | RegExp]>([
    [{ scenario: "open-feild" }, 'did you mean "open-field"?'],
    [{ warbands: ["missing.yaml", "gone.yaml"] }, /missing.yaml: .*no such file.*\ngone.yaml: /],
    [{ warbands: ["src"] }, "it is a folder, not a file"],
    [{ warbands: ["scenarios/open-field.yaml"] }, "a warband is wanted"],
    [{ warbands: ["war-host", "war-host", "war-host"] }, "two sides"],
    [{ warbands: [{ ...loadWarband("War Host"), ruleset: "chess" }], scenario: "open-field" }, "mixed rulesets"],
    [{ ruleset: "ravenfest" }, "use ravenfeast"],
    [{ agents: ["scriptd"] }, "scripted"],
    [{ scenario: "the-raid", seat: "raider" }, "attacker"],
    [{ games: 0 }, "games cannot be 0"],
    [{ games: 1e12 }, "games cannot be"],
    [{ workers: 0 }, "workers cannot be 0"],
    [{ seed: 0.5 }, "seed cannot be 0.5"],
  ])("to a match is refused with its cause (%#)", async (options, message) => {
    expect(await refusal(runMatch(options))).toMatch(message);
  });

  it.each<[TournamentOptions, string]>([
    [{ warbands: ["war-host"] }, "needs two entrants"],
    [{ warbands: ["war-host", "war-host"] }, 'the warband "War host" is named twice'],
    [{ agents: ["idle", "idle"] }, 'the agent "idle" is named twice'],
  ])("to a tournament is refused with its cause (%#)", async (options, message) => {
    expect(await refusal(runTournament(options))).toMatch(message);
  });

  it("includes a zone too small for one warband of a tournament", async () => {
    const open = loadScenario("open-field");
    const scenario = { ...open, table: { width: 4, depth: 36, terrain: [] } };
    const big = loadWarband("troll-kin");
    const trolls = Array(20).fill(big.figures.find(({ troop }) => troop === "troll"));
    const horde = { ...big, name: "Horde", points: undefined, figures: [big.figures[0], ...trolls] };
    const warbands = ["wolf-pack", "hearth-guard", horde];
    expect(await refusal(runTournament({ scenarios: [scenario], warbands }))).toMatch(/too small for .*"Horde"/);
  });

  it("includes a file where an output folder should be", () => {
    const file = join(scratchFolder(), "taken");
    writeFileSync(file, "");
    expect(() => makeFolder(file)).toThrow("it is a file, not a folder");
    expect(() => makeFolder(join(file, "inner"))).toThrow("part of the path is a file");
  });
});
