// A state in the fields that are promised to bots. A game's own state may change freely behind it.

import type { FigureFacts } from "../games/common/controls.ts";
import { partOf } from "../games/index.ts";
import type { Point } from "../geometry/point.ts";
import type { CommonState } from "../rules/common.ts";
import type { Game } from "../rules/ruleset.ts";
import { type GameState, NONE, type Pending, type Presence } from "../state/game-state.ts";
import { type Both, forBoth, type Side } from "../state/side.ts";
import type { Edge } from "../table/table.ts";

export interface BotFigure extends Point, FigureFacts {
  readonly id: number;
  readonly side: Side;
  readonly presence: Presence;
  readonly facing: number;
  /** Those that it has left. */
  readonly wounds: number;
  /** The enemies that it is in melee with. */
  readonly engaged: readonly number[];
  readonly isCarrying: boolean;
}

export interface BotPosition {
  readonly turn: number;
  readonly phase: string;
  readonly pending: Pending;
  /** Who acts first in this turn. */
  readonly first: Side;
  readonly edges: Both<Edge | null>;
  readonly scores: Both<number>;
  readonly markers: readonly (Point & { readonly status: string })[];
  readonly figures: readonly BotFigure[];
}

export function positionOf(game: Game, state: GameState): BotPosition {
  const controls = partOf(game.setup.scenario.ruleset, "controls");
  const { turn, phase, pending, first, edges, terms, markers, figures } = state as CommonState;
  return {
    ...{ turn, phase, pending, first, edges },
    scores: forBoth((side) => terms[side].score),
    markers: markers.map(({ at: { x, y }, status }) => ({ x, y, status })),
    figures: figures.map(({ id, side, presence, base: { x, y, facing }, wounds, foes, marker }) => ({
      ...{ id, side, presence, x, y, facing, wounds, engaged: foes, isCarrying: marker !== NONE },
      ...controls.factsOf(game, state, id),
    })),
  };
}
