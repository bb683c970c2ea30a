import { expect, it } from "vitest";
import { makerFor } from "../../src/agents/catalogue.ts";
import { loadScenario, loadWarband } from "../../src/files/input/inputs.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { feudal } from "../../src/games/feudal/engine.ts";
import { moduleOf } from "../../src/games/index.ts";
import { playGame, seededPlayers } from "../../src/play/driver.ts";
import type { Decision } from "../../src/state/game-state.ts";

const strong = loadWarband("french-chivalry");
const weak = { ...strong, figures: strong.figures.slice(0, 4) };

/** How often the weaker of two warbands says yes to a question, over some games. */
async function yeses(agent: string): Promise<Record<string, number>> {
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

it("with a campaign's aims a beaten warband flees", async () => {
  const [usual, wary] = [await yeses("scripted"), await yeses("scripted:aims=campaign")];
  expect(usual.flee).toBe(0);
  expect(wary.flee).toBeGreaterThan(0);
});

it("with those aims a noble who is a blow from falling yields to two, and otherwise only to three", () => {
  const game = feudal.prepare({
    scenario: loadScenario("the-crossroads"),
    warbands: [weak, strong],
    data: feudal.data,
  });
  const start = game.start();
  const knight = { ...start.figures[0], profile: { rank: "knight" }, wounds: 1, faith: 0 };
  const { tactics, campaignTactics } = moduleOf("feudal");
  const answers = [1, 2, 3].map((foes) => {
    const pending = { kind: "decision", side: 0, topic: "yield", figure: 0 };
    const state = { ...start, pending, figures: start.figures.with(0, { ...knight, foes: Array(foes).fill(1) }) };
    return [tactics, campaignTactics].map((each) => each.choose(game, state, "battle").yes);
  });
  expect(answers).toEqual([
    [false, false],
    [false, true],
    [true, true],
  ]);
});

it("only a game with campaigns has their aims", () => {
  expect(() => parseAgent("mcts:aims=campaign", "ravenfeast")).toThrow("ravenfeast has no campaigns");
});
