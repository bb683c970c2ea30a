// What a thread runs for `self-play.js`: one game, returned as all that went into it.
import { makerFor, tacticsOf } from "../../dist/agents/catalogue.js";
import { parseAgent } from "../../dist/formats/agent-spec.js";
import { slipping } from "../../dist/learning/self-play.js";
import { playGame, seededPlayers } from "../../dist/play/driver.js";
import { deriveSeed, pick, seededRandom } from "../../dist/state/random.js";
import { gameNumbered } from "./games.js";

/** The percentages of moves made at random, so that the value function meets bad positions too. */
const SLIPS = [0, 5, 15, 30];

export default async function playOne({ ruleset, agent, game: number, seed }) {
  const game = gameNumbered(ruleset, number);
  const random = seededRandom(deriveSeed(seed, "self-play", number));
  const { portfolio } = tacticsOf(ruleset);
  const percent = pick(random, SLIPS) / (agent === "scripted" ? 1 : 3);
  const makers = [0, 1].map(() => {
    const styled = random.below(3) === 0 ? `scripted:style=${pick(random, portfolio)}` : agent;
    return slipping(makerFor(parseAgent(styled, ruleset)), percent);
  });
  const inputs = [];
  const observer = { input: ({ action, dice }) => inputs.push(action ?? dice), event: () => undefined };
  const players = seededPlayers(game, makers, deriveSeed(seed, number), () => performance.now());
  await playGame(game, players, { observer });
  return JSON.stringify({ ruleset, inputs, game: number });
}
