import type { AgentMaker } from "../agents/agent.ts";
import type { Engine } from "../agents/engine.ts";
import type { CommonState } from "../rules/common.ts";
import type { Game } from "../rules/ruleset.ts";
import { type GameState, NONE } from "../state/game-state.ts";
import { mix, mixText } from "../state/random.ts";
import type { Both } from "../state/side.ts";
import { Adjudicator } from "./adjudicator.ts";
import { IllegalAction, type Observer, playGame, seededPlayers } from "./driver.ts";
import { Forfeiture } from "./forfeiture.ts";
import type { Ending, FallenFigure, Job } from "./job.ts";

/** Plays a job's game, and says how it ended. It never throws: a fault is an ending like any other. */
export async function endingOf(
  { tactics }: Engine,
  game: Game,
  job: Job,
  makers: Both<AgentMaker>,
  now: () => number,
  observer?: Observer,
): Promise<Ending> {
  try {
    const players = seededPlayers(game, makers, job.seed, now);
    const adjudicator = job.isAdjudicated ? new Adjudicator(game, tactics) : undefined;
    const until = adjudicator?.hasSeenEnough.bind(adjudicator);
    const { state, decisions } = await playGame(game, players, { observer, until });
    const summary = { decisions, position: positionHash(state), fallen: fallenIn(game, state) };
    if (!adjudicator) return { outcome: game.outcome(state), ...summary };
    const outcome = { winner: null, reason: "adjudicated", turns: state.turn, terms: (state as CommonState).terms };
    return { outcome, ...summary, chance: adjudicator.chance };
  } catch (error) {
    if (error instanceof Forfeiture) return { forfeit: error.forfeit };
    if (error instanceof IllegalAction && job.agents[error.side].module) {
      return { forfeit: { side: error.side, cause: "illegal", message: `it made an ${error.message}` } };
    }
    return { fault: error instanceof Error ? error.message : String(error) };
  }
}

function positionHash({ figures }: GameState): number {
  let hash = 0;
  for (const { presence, wounds, base } of figures) {
    hash = mixText(hash, presence);
    for (const value of [wounds, base.x, base.y, base.facing]) hash = mix(hash, Math.round(value * 1000));
  }
  return hash >>> 0;
}

function fallenIn({ roster }: Game, { figures }: GameState): FallenFigure[] {
  return figures
    .filter(({ id, presence }) => (presence === "dead" || presence === "taken") && roster[id].extra === undefined)
    .map(({ id, felledBy }) => [id, felledBy === NONE ? null : felledBy]);
}
