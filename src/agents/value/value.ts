import type { CommonBattle, CommonState } from "../../rules/common.ts";
import type { GameState } from "../../state/game-state.ts";
import { resultFor } from "../../state/outcome.ts";
import type { Both, Side } from "../../state/side.ts";
import type { ValueModel } from "../network/model.ts";
import { ValueNetwork } from "../network/value-network.ts";
import type { FeatureSet } from "./features.ts";
import { Features } from "./features.ts";
import { logistic } from "./scaling.ts";
import { withSuddenDeath } from "./sudden-death.ts";

/** Judges the positions of one game. It must be given one that is quiet, or over. */
export interface Value {
  /** Set this to judge a game in which a script plays either side. */
  areScripted?: Both<boolean>;
  /** The first seat's chance of winning, with a draw as half. */
  chanceIn(state: GameState): number;
  /** These are of the last position that it judged, which was not over. */
  prizesInSight(side: Side): number;
  /** The cost that a side can expect to have lost by the end of the turn. */
  expectedLosses(side: Side): number;
}

/** A value that a network has learned. Without one, it goes by strength and score alone. */
export class LearnedValue implements Value {
  areScripted: Both<boolean> = [false, false];
  private readonly battle: CommonBattle;
  private readonly set: FeatureSet;
  private readonly network: ValueNetwork | undefined;
  private readonly scoresLeaders: boolean;
  private kept: Features | undefined;

  constructor(battle: CommonBattle, set: FeatureSet, model?: ValueModel) {
    this.battle = battle;
    this.set = set;
    this.scoresLeaders = battle.scenario.scoring.some((term) => term.for === "leader");
    this.network = model && ValueNetwork.of(model);
  }

  chanceIn(state: GameState): number {
    if (state.pending.kind === "over") return resultFor(0, state.pending);
    const features = this.featuresOf(state);
    const chance = logistic(features.roughLogOdds + (this.network?.correctionFor(features) ?? 0));
    return this.scoresLeaders ? withSuddenDeath(features.position, chance) : chance;
  }

  /** They hold until the next position is judged. */
  featuresOf(state: GameState): Features {
    this.kept ??= new Features({ battle: this.battle, state: state as CommonState }, this.set);
    this.kept.areScripted = this.areScripted;
    this.kept.follow(state as CommonState);
    return this.kept;
  }

  prizesInSight(side: Side): number {
    return this.kept?.position.assessor.prizesInSight(this.kept.position, side) ?? 0;
  }

  expectedLosses(side: Side): number {
    const position = this.kept?.position;
    let lost = position?.scene.state.terms[side].losses ?? 0;
    for (const { combat, survival } of position?.sides[side] ?? []) lost += combat.cost * (1 - survival);
    return lost;
  }
}
