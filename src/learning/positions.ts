import type { Network } from "../agents/network/network.ts";
import { positionWidth, writePosition } from "../agents/network/position-features.ts";
import { stageOf, type Tactics } from "../agents/tactics.ts";
import { type PositionFeatures, winProbabilityBy } from "../agents/value/linear.ts";
import { type Players, playGame } from "../play/driver.ts";
import type { Game } from "../rules/ruleset.ts";
import { resultFor } from "../state/outcome.ts";
import { type Metrics, type Rows, rowsOf } from "./examples.ts";

/** The positions of a game that search would evaluate, in order, and the first seat's result. */
export interface GameTrace {
  readonly positions: readonly PositionFeatures[];
  readonly result: number;
}

/** Below 1, a target leans on the values of later positions. The dice make a game's result alone very noisy. */
const LAMBDA = 0.7;

/** Plays a game, and reads its features as each stage begins. */
export async function traceGame(game: Game, tactics: Tactics, players: Players): Promise<GameTrace> {
  const positions: PositionFeatures[] = [];
  for (let from = game.start(); ; ) {
    const stage = stageOf(tactics, from);
    const { state } = await playGame(game, players, { from, until: (next) => stageOf(tactics, next) !== stage });
    if (state.pending.kind === "over") return { positions, result: resultFor(0, state.pending) };
    positions.push(tactics.positionFeatures(game, state));
    from = state;
  }
}

/** The TD(λ) target of each position of a game, given their values. */
export function tdTargets(values: readonly number[], result: number): number[] {
  const targets = values.map(() => result);
  for (let index = values.length - 1; index > 0; index--) {
    targets[index - 1] = LAMBDA * targets[index] + (1 - LAMBDA) * values[index];
  }
  return targets;
}

/** What the value network learns from a game. Until there is a network, the hand-written value stands in for it. */
export function valueRowsOf(
  { positions, result }: GameTrace,
  tactics: Tactics,
  network: Network | undefined,
  metrics: Metrics,
): Rows {
  const width = positionWidth(tactics);
  const features = new Float32Array(positions.length * width);
  const values = positions.map((position, row) => {
    const byHand = winProbabilityBy(tactics.weights, position);
    const value = network?.winProbability(tactics, position, 0) ?? byHand;
    writePosition(tactics.weights, position, 0, features.subarray(row * width));
    metrics.positions++;
    metrics.networkError += (value - result) ** 2;
    metrics.handError += (byHand - result) ** 2;
    return value;
  });
  return rowsOf(features, tdTargets(values, result));
}
