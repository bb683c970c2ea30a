import type { AgentMaker } from "../agents/agent.ts";
import { makerFor } from "../agents/catalogue.ts";
import type { Engine } from "../agents/engine.ts";
import type { TrainedModel } from "../agents/network/model.ts";
import { Network } from "../agents/network/network.ts";
import { moduleOf } from "../games/index.ts";
import { seededPlayers } from "../play/driver.ts";
import type { Game } from "../rules/ruleset.ts";
import type { Decision } from "../state/game-state.ts";
import { deriveSeed, pick, type Random, seededRandom } from "../state/random.ts";
import { type Both, forBoth } from "../state/side.ts";
import { type Examples, joinRows, type Rows, zeroMetrics } from "./examples.ts";
import { expert } from "./expert.ts";
import { type GameTrace, traceGame, valueRowsOf } from "./positions.ts";
import { newSetup, type SetupSources } from "./setups.ts";

export interface SelfPlayJob {
  readonly sources: SetupSources;
  readonly seed: number;
  readonly model?: TrainedModel;
}

/** Searched games teach the policy. They are too few for the value, so scripts play more. */
const SEARCHED_GAMES = 3;
const QUICK_GAMES = 24;

/** The percentages of moves made at random, so that the value meets bad positions too. */
const RANDOM_MOVE_PERCENTS = [0, 0, 5, 15];

/** One generated table, on which many games are played, since preparing it costs as much as a dozen quick ones. */
export class SelfPlayTable {
  readonly engine: Engine;
  private readonly game: Game;
  private readonly random: Random;
  private readonly seed: number;

  constructor({ sources, seed }: SelfPlayJob) {
    this.seed = seed;
    this.random = seededRandom(seed);
    const setup = newSetup(sources, this.random);
    this.engine = moduleOf(setup.scenario.ruleset);
    this.game = this.engine.ruleset.prepare(setup);
  }

  play(makers: Both<AgentMaker>): Promise<GameTrace> {
    const players = seededPlayers(this.game, makers, deriveSeed(this.seed, this.random.below(2 ** 31)), () => 0);
    return traceGame(this.game, this.engine.tactics, players);
  }

  /** Games between scripts of random styles. */
  async *quickGames(): AsyncGenerator<GameTrace> {
    const { engine, random } = this;
    const script = (): AgentMaker =>
      makerFor(engine, { name: "scripted", options: { style: pick(random, engine.tactics.portfolio) } });
    for (let count = 0; count < QUICK_GAMES; count++) {
      const percent = pick(random, RANDOM_MOVE_PERCENTS);
      yield this.play(forBoth(() => withRandomMoves(script(), percent)));
    }
  }
}

/** What each thread of the pool runs. */
export default async function playTable(job: SelfPlayJob): Promise<Examples> {
  const table = new SelfPlayTable(job);
  const { tactics } = table.engine;
  const network = job.model && Network.of(job.model);
  const metrics = zeroMetrics();
  const moves: Rows[] = [];
  const games: Rows[] = [];
  const searcher = expert(tactics, job.model, moves, metrics);
  for (let count = 0; count < SEARCHED_GAMES; count++) {
    games.push(valueRowsOf(await table.play([searcher, searcher]), tactics, network, metrics));
  }
  for await (const trace of table.quickGames()) games.push(valueRowsOf(trace, tactics, network, metrics));
  const mostCandidates = Math.max(0, ...moves.map(({ targets }) => targets.length));
  return {
    games: games.length,
    moves: Array.from({ length: mostCandidates + 1 }, (_, count) =>
      joinRows(moves.filter(({ targets }) => targets.length === count)),
    ),
    positions: joinRows(games),
    metrics,
  };
}

/** The same agent, but for a percentage of its moves and deployments, which it makes at random. */
function withRandomMoves(maker: AgentMaker, percent: number): AgentMaker {
  return (context) => {
    const { game, random } = context;
    const agent = maker(context);
    const isMove = ({ topic }: Decision): boolean => topic === "move" || topic === "deploy";
    return {
      decide: (view) =>
        isMove(view.pending as Decision) && random.below(100) < percent
          ? pick(random, game.candidates(view)).action
          : agent.decide(view),
    };
  };
}
