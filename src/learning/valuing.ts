import type { Network } from "../agents/network/network.ts";
import { positionWidth, writePosition } from "../agents/network/position-features.ts";
import { stageOf, type Tactics } from "../agents/tactics.ts";
import { chanceBy, type PositionFeatures } from "../agents/value/linear.ts";
import type { Players } from "../play/driver.ts";
import type { Game } from "../rules/ruleset.ts";
import { resultFor } from "../state/outcome.ts";
import { type Marks, type Rows, rowsOf } from "./examples.ts";

/** How much of a position's target comes from later than the next. Dice make a game's result alone very noisy. */
const LAMBDA = 0.7;

/** Far more than a game on a generated table takes. */
const MOST_STEPS = 50_000;

/** Plays a game of quick bots, and reads it wherever search would judge it. `result` is the first seat's. */
export async function readGame(
  game: Game,
  tactics: Tactics,
  players: Players,
): Promise<{ readings: PositionFeatures[]; result: number }> {
  const readings: PositionFeatures[] = [];
  let state = game.start();
  for (let steps = 0; state.pending.kind !== "over"; steps++) {
    if (steps === MOST_STEPS) throw new Error("a game of self-play did not end");
    const { pending } = state;
    const stage = stageOf(tactics, state);
    state =
      pending.kind === "roll"
        ? game.roll(state, await players.roll(pending))
        : game.apply(state, await players.agents[pending.side].decide(game.view(state, pending.side)));
    if (state.pending.kind !== "over" && stageOf(tactics, state) !== stage) readings.push(tactics.read(game, state));
  }
  return { readings, result: resultFor(0, state.pending) };
}

/** A game's positions with their TD(λ) targets. Until there is a network, the hand-written value stands in for it. */
export function positionsOf(
  { readings, result }: { readings: readonly PositionFeatures[]; result: number },
  tactics: Tactics,
  network: Network | undefined,
  marks: Marks,
): Rows {
  const width = positionWidth(tactics);
  const features = new Float32Array(readings.length * width);
  const targets: number[] = [];
  let target = result;
  for (let index = readings.length - 1; index >= 0; index--) {
    const reading = readings[index];
    const byHand = chanceBy(tactics.weights, reading);
    const chance = network?.chanceOf(tactics, reading, 0) ?? byHand;
    writePosition(tactics.weights, reading, 0, features.subarray(index * width));
    targets[index] = target;
    target = LAMBDA * target + (1 - LAMBDA) * chance;
    marks.positions++;
    marks.networkError += (chance - result) ** 2;
    marks.handError += (byHand - result) ** 2;
  }
  return rowsOf(features, targets);
}
