import { expect, it } from "vitest";
import { makerFor } from "../../src/agents/catalogue.ts";
import { loadScenario, loadWarband } from "../../src/files/input/inputs.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { feudal } from "../../src/games/feudal/engine.ts";
import { moduleOf } from "../../src/games/index.ts";
import { playGame, seededPlayers } from "../../src/play/driver.ts";
import type { Decision } from "../../src/state/game-state.ts";

/** How often the weaker of two warbands says yes to a question, over some games. */
async function yeses(agent: string): Promise<Record<string, number>> {
  const strong = loadWarband("french-chivalry");
  const weak = { ...strong, figures: strong.figures.slice(0, 4) };
  const game = feudal.prepare({
    scenario: loadScenario("the-crossroads"),
    warbands: [weak, strong],
    data: feudal.data,
  } as never);
  const said: Record<string, number> = { flee: 0, yield: 0 };
  const maker = makerFor(moduleOf("feudal"), parseAgent(agent, "feudal"));
  const watched: typeof maker = (context) => {
    const inner = maker(context);
    return {
      decide(view) {
        const action = inner.decide(view) as { type: string; yes?: boolean };
        if (action.yes) said[(view.pending as Decision).topic]++;
        return action;
      },
    };
  };
  for (let seed = 0; seed < 30; seed++)
    await playGame(
      game,
      seededPlayers(game, [watched, maker], seed, () => 0),
    );
  return said;
}

it("with a campaign's aims a beaten warband flees, and its nobles yield more readily", async () => {
  const [usual, wary] = [await yeses("scripted"), await yeses("scripted:aims=campaign")];
  expect(usual.flee).toBe(0);
  expect(wary.flee).toBeGreaterThan(0);
  expect(wary.yield).toBeGreaterThan(usual.yield);
});

it("only a game with campaigns has their aims", () => {
  expect(() => parseAgent("mcts:aims=campaign", "ravenfeast")).toThrow("ravenfeast has no campaigns");
});
