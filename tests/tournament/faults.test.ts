import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { keyOf } from "../../src/files/fingerprint.ts";
import { parseRecord } from "../../src/formats/record.ts";
import { engine } from "../../src/games/ravenfeast/engine.ts";
import type { PlayGames } from "../../src/play/job.ts";
import { playJob } from "../../src/play/play-job.ts";
import { PreparedGames } from "../../src/play/prepared-games.ts";
import { setupOf } from "../../src/play/schedule.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import { runPlan } from "../../src/tournament/run.ts";
import { mirrorPlan, scratchFolder } from "./support.ts";

/** The real engine on this thread, but with a flaw in the second game. */
function flawed(flaw: (game: Game) => Partial<Game>): PlayGames {
  const prepared = new PreparedGames();
  return async function* (jobs) {
    for (const job of jobs) {
      const game = prepared.get(engine.ruleset, keyOf(job.setup), job.setup);
      yield [
        await playJob(engine, job.id === 1 ? Object.assign(Object.create(game), flaw(game)) : game, job, {
          now: () => 0,
          loadRecording: () => import("../../src/play/play-recorded.ts"),
        }),
      ];
    }
  };
}

function throwsInTurnTwo(game: Game): Partial<Game> {
  return {
    apply(state, action, listener) {
      if (state.turn === 2) throw new Error("a base fell through the table");
      return game.apply(state, action, listener);
    },
  };
}

describe("a game that the engine cannot finish", () => {
  it.each<[string, (game: Game) => Partial<Game>]>([
    ["a base fell through the table", throwsInTurnTwo],
    ["still going after", () => ({ roll: (state) => state })],
  ])("is logged with its record and not rated, and the run goes on: %s", async (message, flaw) => {
    const out = scratchFolder();
    const plan = mirrorPlan({ pairs: 2 });
    const expected = { games: 3, interrupted: false, faults: [{ game: 2, message: expect.stringContaining(message) }] };
    expect((await runPlan(plan, flawed(flaw), { out })).summary).toMatchObject(expected);
    expect((await runPlan(plan, flawed(flaw), { out })).summary).toMatchObject({ ...expected, resumed: 4 });

    const content = readFileSync(join(out, "fault-00002.json"), "utf8");
    const record = parseRecord({ name: "fault", content });
    expect(record.fault).toContain(message);
    expect(record.steps.length).toBeGreaterThan(10);
    const logged = readFileSync(join(out, "games.jsonl"), "utf8").split("\n")[2];
    expect(JSON.parse(logged).record).toEqual(JSON.parse(content));
  });
});

describe("a worker's prepared games", () => {
  it("serve every copy of a setup, and share one table among a scenario's games", () => {
    const prepared = new PreparedGames();
    const setup = setupOf(mirrorPlan(), 0);
    const [warband] = setup.warbands;
    const changed = { ...setup, warbands: [warband, { ...warband, figures: warband.figures.slice(0, 3) }] as const };
    const [first, copy, other] = [setup, setup, changed].map((each) =>
      prepared.get(engine.ruleset, keyOf(each), structuredClone(each)),
    );
    expect(copy).toBe(first);
    expect(other.roster).toHaveLength(warband.figures.length + 3);
    expect(other.setup.scenario.table).toBe(first.setup.scenario.table);
  });
});
