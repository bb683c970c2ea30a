import { LRUCache } from "lru-cache";
import { rankedBy } from "../../arrays/ranking.ts";
import type { Action, Candidate, Game } from "../../rules/ruleset.ts";
import type { ScoredAction } from "../../search/heuristics.ts";
import type { Decision, GameState } from "../../state/game-state.ts";
import type { Side } from "../../state/side.ts";
import type { Tactics } from "../tactics.ts";
import { logistic, type PositionFeatures } from "../value/linear.ts";
import { MAX_ROWS, Mlp } from "./mlp.ts";
import type { TrainedModel } from "./model.ts";
import { MOVE_FEATURES, writeMoves } from "./move-features.ts";
import { LOG_ODDS_A_UNIT, writePosition } from "./position-features.ts";

/** The chance of winning that one unit of the policy's score stands for. */
export const GAIN_UNIT = 0.03;

/** A model that is ready to run. */
export class Network {
  private static readonly kept = new LRUCache<string, Network>({ max: 8 });
  private readonly policy: Mlp;
  private readonly value: Mlp;

  private constructor({ policy, value }: TrainedModel) {
    this.policy = new Mlp(policy);
    this.value = new Mlp(value);
  }

  /** Each message between threads brings a new copy of a model, so networks are kept by its hash. */
  static of(model: TrainedModel): Network {
    const network = Network.kept.get(model.digest) ?? new Network(model);
    Network.kept.set(model.digest, network);
    return network;
  }

  /** A pending move's choices, each with what it is likely to gain, the best first. */
  rank(game: Game, tactics: Tactics, view: GameState, choices: readonly Candidate[]): ScoredAction[] {
    if (choices.length === 1) return [{ action: choices[0].action, gain: 0 }];
    describeMoves(game, tactics, view, choices, this.policy.input);
    this.policy.run(choices.length);
    const scored = choices.map(({ action }, row) => ({ action, gain: GAIN_UNIT * this.policy.outputOf(row) }));
    return rankedBy(scored, ({ gain }) => gain);
  }

  /** A side's chance of winning. */
  winProbability({ weights }: Tactics, position: PositionFeatures, side: Side): number {
    writePosition(weights, position, side, this.value.input);
    this.value.run(1);
    return logistic(LOG_ODDS_A_UNIT * this.value.input[0] + this.value.outputOf(0));
  }
}

/** What the policy chooses among: the script's move, and then the rest of the menu. */
export function choicesFor(game: Game, view: GameState, scripted: Action): Candidate[] {
  const menu = game.candidates(view);
  const key = JSON.stringify(scripted);
  const same = menu.find(({ action }) => action.type === scripted.type && JSON.stringify(action) === key);
  const rest = menu.filter((candidate) => candidate !== same).slice(0, MAX_ROWS - 1);
  return [same ?? { action: scripted, intent: scripted.type }, ...rest];
}

export function moveWidth(tactics: Tactics): number {
  return MOVE_FEATURES + tactics.intents.length;
}

export function describeMoves(
  game: Game,
  tactics: Tactics,
  view: GameState,
  choices: readonly Candidate[],
  into: Float32Array,
): void {
  if (!tactics.moveFeatureSource) throw new Error("this game has no features for a network");
  const source = tactics.moveFeatureSource(game, view);
  const mover = source.scene.state.figures[(view.pending as Decision).figure];
  writeMoves(source, mover, choices, tactics.intents, into, moveWidth(tactics));
}
