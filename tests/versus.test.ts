import { describe, expect, it } from "vitest";
import { fixturesOf } from "../bench/versus/fixtures.ts";
import { playVersus } from "../bench/versus/game.ts";
import type { Version } from "../bench/versus/version.ts";
import { makerFor } from "../src/agents/catalogue.ts";
import { shippedIds } from "../src/files/shipped.ts";
import { parseAgent } from "../src/formats/agent-spec.ts";
import { moduleOf } from "../src/games/index.ts";
import type { Game } from "../src/rules/ruleset.ts";
import { gameOf, play, shippedScenario } from "./support/games.ts";

const game = gameOf(shippedScenario("open-field"), "war-host");
const { files } = fixturesOf({}).gameOf(1, 0);

function playerWith(changes: Partial<Game> = {}) {
  const version: Version = {
    gameOf: () => ({ ...game, ...changes }),
    makerOf: (agent, ruleset) => makerFor(moduleOf(ruleset), parseAgent(agent, ruleset)),
  };
  return { version, agent: "scripted" };
}

describe("two versions", () => {
  it("with the same rules play the game that one would", async () => {
    const { state: _, ...outcome } = await play(game, ["scripted", "scripted"], 7);
    expect((await playVersus(files, [playerWith(), playerWith()], 7)).ending).toMatchObject({ outcome });
  });

  it("disagree if the dice do different things in each", async () => {
    const upsideDown = playerWith({
      roll: (state, dice) =>
        game.roll(
          state,
          dice.map((die) => 7 - die),
        ),
    });
    const { ending } = await playVersus(files, [playerWith(), upsideDown], 7);
    expect(ending).toEqual({ disagreement: expect.stringContaining("different results") });
  });

  it("disagree if one forbids what the other's agent does", async () => {
    const breach = { rule: "move.through", message: "no way" };
    const strict = playerWith({
      check: ({ turn, pending }) => (turn === 1 && "side" in pending && pending.side === 0 ? breach : undefined),
    });
    const { ending } = await playVersus(files, [playerWith(), strict], 7);
    expect(ending).toEqual({ disagreement: expect.stringContaining("forbids") });
  });

  it("meet by default in every scenario with every warband, in both seats", () => {
    const fixtures = fixturesOf({});
    const games = Array.from({ length: fixtures.cycle }, (_, each) => fixtures.gameOf(1, each));
    const met = games.map(({ files, seat }) =>
      [files.scenario.name, ...files.warbands.map(({ name }) => name), seat].join(),
    );
    expect(new Set(met).size).toBe(
      2 * shippedIds("scenario", "ravenfeast").length * shippedIds("warband", "ravenfeast").length,
    );
  });
});
