// What a thread runs for `peer.js`: one game, with each side's steps and thinking time.
import { tacticsOf } from "../../dist/agents/catalogue.js";
import { searchAgent } from "../../dist/agents/search-agent.js";
import { keyOf } from "../../dist/files/fingerprint.js";
import { playGame, seededPlayers } from "../../dist/play/driver.js";
import { PreparedGames } from "../../dist/play/prepared-games.js";
import { Mcts } from "../../dist/search/mcts.js";
import { peerMaker } from "./wrapped.js";

const prepared = new PreparedGames();

/** Counts the decisions made in search, and how often candidates were worked out afresh: by the menu, or by a script. */
function counted(isPeer, ms, tally) {
  const counting =
    (key, work) =>
    (...inputs) => {
      tally[key]++;
      return work(...inputs);
    };
  return (real) => {
    const context = {
      ...real,
      game: {
        ...real.game,
        apply: counting("decisions", real.game.apply),
        candidates: counting("steps", real.game.candidates),
      },
    };
    const tactics = tacticsOf("ravenfeast");
    const agent = isPeer
      ? peerMaker(ms)(context)
      : searchAgent(Mcts, context, { ...tactics, choose: counting("steps", tactics.choose) }, { ms });
    return {
      async decide(view) {
        const start = performance.now();
        const action = await agent.decide(view);
        tally.ms += performance.now() - start;
        return action;
      },
    };
  };
}

export default async function playOne({ setup, agents, seed }) {
  const game = prepared.get(keyOf(setup), setup);
  const { ms } = agents.find(({ name }) => name === "mcts").options;
  const tallies = agents.map(() => ({ steps: 0, decisions: 0, ms: 0 }));
  const makers = agents.map(({ name }, side) => counted(name !== "mcts", ms, tallies[side]));
  const { state, decisions } = await playGame(
    game,
    seededPlayers(game, makers, seed, () => performance.now()),
  );
  return { ending: { outcome: game.outcome(state), decisions, position: 0 }, tallies };
}
