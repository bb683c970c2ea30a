// What a thread runs for `calibration.js`: one game, with both values of each position that search would judge.
import { makerFor, tacticsOf } from "../../dist/agents/catalogue.js";
import { Network } from "../../dist/agents/network/network.js";
import { chanceBy } from "../../dist/agents/value/linear.js";
import { keyOf } from "../../dist/files/fingerprint.js";
import { readGame } from "../../dist/learning/valuing.js";
import { seededPlayers } from "../../dist/play/driver.js";
import { PreparedGames } from "../../dist/play/prepared-games.js";

const prepared = new PreparedGames();

export default async function playJudged({ job: { setup, agents, seed }, model }) {
  const game = prepared.get(keyOf(setup), setup);
  const tactics = tacticsOf(setup.scenario.ruleset);
  const makers = agents.map((agent) => makerFor(agent));
  const players = seededPlayers(game, makers, seed, () => performance.now());
  const { readings, result } = await readGame(game, tactics, players);
  const chances = readings.map((reading) => ({
    network: Network.of(model).chanceOf(tactics, reading, 0),
    hand: chanceBy(tactics.weights, reading),
  }));
  return { chances, result };
}
