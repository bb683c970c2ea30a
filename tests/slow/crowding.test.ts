import { expect, it } from "vitest";
import { seededRandom } from "../../src/state/random.ts";
import { crampedGame, deployed, isAccepted } from "../support/crowding.ts";

const SETUPS = Number(process.env.CROWDED_SETUPS ?? 40);

it.each(["ravenfeast", "feudal"])(
  "deploy.zone: no %s setup that is accepted runs out of room, whatever the first side does",
  async (ruleset) => {
    const games = Array.from({ length: SETUPS }, (_, seed) => crampedGame(ruleset, seededRandom(seed)));
    const accepted = games.filter(isAccepted);
    expect(accepted.length).toBeGreaterThan(SETUPS / 5);
    expect(accepted.length).toBeLessThan(SETUPS);
    for (const [seed, game] of accepted.entries()) {
      const figures = game.setup.warbands.flatMap((warband) => warband.figures).length;
      for (const first of ["scripted", "random", "sprawling"] as const)
        expect(await deployed(game, first, seed)).toBe(figures);
    }
  },
  600_000,
);
