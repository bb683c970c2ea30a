import type { AgentMaker } from "../agents/agent.ts";
import { makerFor } from "../agents/catalogue.ts";
import type { TrainedModel } from "../agents/network/model.ts";
import { Network } from "../agents/network/network.ts";
import { moduleOf, rulesetOf, tacticsOf } from "../games/index.ts";
import { type Players, seededPlayers } from "../play/driver.ts";
import type { Decision } from "../state/game-state.ts";
import { deriveSeed, pick, seededRandom } from "../state/random.ts";
import { type Both, forBoth } from "../state/side.ts";
import { type Examples, joinRows, noMarks, type Rows } from "./examples.ts";
import { newSetup, type Stock } from "./setups.ts";
import { teacher } from "./teaching.ts";
import { positionsOf, readGame } from "./valuing.ts";

/** Some games on one new table, since preparing a table costs as much as a dozen quick games. */
export interface SelfPlayJob {
  readonly stock: Stock;
  readonly seed: number;
  readonly model?: TrainedModel;
}

/** Searched games teach the policy. They are too few for the value, so scripts play more. */
const SEARCHED_GAMES = 3;
const QUICK_GAMES = 24;

/** The percentages of moves made at random, so that the value meets bad positions too. */
const SLIPS = [0, 0, 5, 15];

/** What each thread of the pool runs. */
export default async function playLesson({ stock, seed, model }: SelfPlayJob): Promise<Examples> {
  const random = seededRandom(seed);
  const setup = newSetup(stock, random);
  const game = rulesetOf(setup.scenario.ruleset).prepare(setup);
  const tactics = tacticsOf(setup.scenario.ruleset);
  const network = model && Network.of(model);
  const marks = noMarks();
  const scripted = (): AgentMaker =>
    makerFor(moduleOf(game.setup.scenario.ruleset), {
      name: "scripted",
      options: { style: pick(random, tactics.portfolio) },
    });
  const seated = (makers: Both<AgentMaker>): Players =>
    seededPlayers(game, makers, deriveSeed(seed, random.below(2 ** 31)), () => 0);

  const moves: Rows[] = [];
  const positions: Rows[] = [];
  async function play(makers: Both<AgentMaker>): Promise<void> {
    positions.push(positionsOf(await readGame(game, tactics, seated(makers)), tactics, network, marks));
  }
  for (let count = 0; count < SEARCHED_GAMES; count++)
    await play(forBoth(() => teacher(tactics, network, moves, marks)));
  for (let count = 0; count < QUICK_GAMES; count++) {
    const percent = pick(random, SLIPS);
    await play(forBoth(() => slipping(scripted(), percent)));
  }
  const longest = Math.max(0, ...moves.map(({ targets }) => targets.length));
  return {
    games: SEARCHED_GAMES + QUICK_GAMES,
    moves: Array.from({ length: longest + 1 }, (_, count) =>
      joinRows(moves.filter(({ targets }) => targets.length === count)),
    ),
    positions: joinRows(positions),
    marks,
  };
}

/** An agent that makes so many moves and deployments in a hundred at random. */
export function slipping(maker: AgentMaker, percent: number): AgentMaker {
  return (context) => {
    const { game, random } = context;
    const agent = maker(context);
    const mayErr = ({ topic }: Decision): boolean => topic === "move" || topic === "deploy";
    return {
      decide: (view) =>
        mayErr(view.pending as Decision) && random.below(100) < percent
          ? pick(random, game.candidates(view)).action
          : agent.decide(view),
    };
  };
}
