import type { Agent, AgentMaker } from "../agents/agent.ts";
import type { Engine } from "../agents/engine.ts";
import type { Tactics } from "../agents/tactics.ts";
import type { Point } from "../geometry/point.ts";
import type { CommonState } from "../rules/common.ts";
import type { Action, Game } from "../rules/ruleset.ts";
import { type GameState, NONE } from "../state/game-state.ts";
import type { Outcome } from "../state/outcome.ts";
import { mix, mixText } from "../state/random.ts";
import { type Both, enemyOf } from "../state/side.ts";
import { IllegalAction, type Observer, playGame, seededPlayers } from "./driver.ts";
import { Forfeiture } from "./forfeiture.ts";
import type { Ending, FallenFigure, Forfeit, Horizon, Job } from "./job.ts";
import { labelsOf } from "./job.ts";
import { meterFor, roundedLuck, valueFor } from "./luck.ts";

/** Plays a job's game, and says how it ended. It never throws: a fault is an ending like any other. */
export async function endingOf(
  { tactics }: Engine,
  game: Game,
  job: Job,
  makers: Both<AgentMaker>,
  now: () => number,
  observer?: Observer,
): Promise<Ending> {
  const meter = job.luckThrows ? meterFor(game, tactics, labelsOf(job), job.luckThrows, job.seed) : undefined;
  const luck = (): { luck?: number } => (meter ? { luck: roundedLuck(meter.total) } : {});
  let agents: readonly Agent[] = [];
  let latest: GameState | undefined;
  async function tell(outcome: Outcome): Promise<void> {
    for (const agent of agents) if (agent.finish) await agent.finish(outcome);
  }
  async function forfeited(forfeit: Forfeit): Promise<Ending> {
    const { turn, terms } = (latest ?? game.start()) as CommonState;
    await tell({ winner: enemyOf(forfeit.side), reason: "forfeit", turns: turn, terms });
    return { forfeit, ...luck() };
  }
  try {
    const players = seededPlayers(game, makers, job.seed, now);
    agents = players.agents;
    const { adjudicatedAt } = job;
    const until =
      adjudicatedAt && ((state: GameState): boolean => !meter?.isOpen && isAt(adjudicatedAt, tactics, state));
    const { placesUntil = -1 } = job;
    const places: (Point | null)[][] = [];
    function onStep(before: GameState, action: Action | undefined, after: GameState): void {
      latest = after;
      meter?.step(before, action, after);
      if (after.turn > before.turn && before.turn <= placesUntil) places.push(placesIn(after));
    }
    const { state, decisions } = await playGame(game, players, { observer, onStep, until });
    const summary = {
      decisions,
      position: positionHash(state),
      fallen: fallenIn(game, state),
      ...luck(),
      ...(places.length > 0 && { places }),
    };
    if (state.pending.kind === "over") {
      const outcome = game.outcome(state);
      await tell(outcome);
      return { outcome, ...summary };
    }
    const outcome = { winner: null, reason: "adjudicated", turns: state.turn, terms: (state as CommonState).terms };
    return { outcome, ...summary, chance: valueFor(game, tactics, labelsOf(job)).chanceIn(state) };
  } catch (error) {
    if (error instanceof Forfeiture) return forfeited(error.forfeit);
    if (error instanceof IllegalAction && job.agents[error.side].module) {
      return forfeited({ side: error.side, cause: "illegal", message: `it made an ${error.message}` });
    }
    return { fault: error instanceof Error ? error.message : String(error) };
  }
}

/** The lines have usually met by the end of the fourth turn's moves. */
const HORIZON_TURNS: Readonly<Record<Horizon, number>> = { approach: 2, clash: 4 };

/** To judge a game there saves time and noise, but trusts the value. So it may steer a search, and must not be reported. */
function isAt(horizon: Horizon, tactics: Tactics, state: GameState): boolean {
  if (horizon === "clash" && (state as CommonState).terms.every(({ losses }) => losses === 0)) return false;
  return state.turn >= HORIZON_TURNS[horizon] && tactics.haveMoved(state) && tactics.isQuiet(state);
}

function placesIn({ figures }: GameState): (Point | null)[] {
  return figures.map(({ presence, base: { x, y } }) => (presence === "table" ? { x, y } : null));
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
