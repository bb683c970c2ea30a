// What a thread runs for `Trial`: one game, with more measured than the product's own pool sends back.
import { makerFor } from "../../dist/agents/catalogue.js";
import { keyOf } from "../../dist/files/fingerprint.js";
import { sideHoldingCaptive } from "../../dist/games/feudal/rules/prizes.js";
import { playGame, seededPlayers } from "../../dist/play/driver.js";
import { PreparedGames } from "../../dist/play/prepared-games.js";
import { counting } from "../census/census.js";
import { cpuSeconds } from "./cpu-clock.js";

const prepared = new PreparedGames();

export default async function playMeasured({ setup, agents, seed }) {
  const game = prepared.get(keyOf(setup), setup);
  const kinds = [{}, {}];
  const makers = agents.map((agent, side) => counting(makerFor(agent), kinds[side]));
  const start = cpuSeconds();
  try {
    const { state, decisions } = await playGame(
      game,
      seededPlayers(game, makers, seed, () => performance.now()),
    );
    const { battle } = game;
    return {
      ending: { outcome: game.outcome(state), decisions, position: 0 },
      seconds: cpuSeconds() - start,
      kinds,
      takesLoot: battle.takesLoot,
      captiveWith: sideHoldingCaptive({ battle, state }),
    };
  } catch (error) {
    return { ending: { fault: error.stack } };
  }
}
