import { Position } from "../agents/value/position.ts";
import type { CommonBattle, CommonState } from "../rules/common.ts";
import type { Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { enemyOf } from "../state/side.ts";
import { tacticsFor } from "./game-parts.ts";

export type Way = "charge" | "shoot";

export interface Threat {
  readonly figure: number;
  readonly way: Way;
}

/** The free enemies whose next move could reach a figure, or bring it under fire. Other figures may be in their way. */
export function threatsTo(game: Game, state: GameState, id: number): Threat[] {
  const { features } = tacticsFor(game);
  if (!features || state.turn === 0 || state.pending.kind === "over") return [];
  const { battle } = game as Game & { readonly battle: CommonBattle };
  const position = new Position({ battle, state: state as CommonState }, features.newAssessor());
  position.follow(state as CommonState);
  const self = position.members.at(id);
  if (!self?.isInPlay) return [];
  return position.sides[enemyOf(self.figure.side)].flatMap((enemy): Threat[] => {
    if (enemy.figure.foes.length > 0) return [];
    const { reach, range, missileHits } = enemy.combat;
    const gap = position.gaps[enemy.row + id];
    if (gap <= reach && gap + position.detour(enemy, self) <= reach) return [{ figure: enemy.id, way: "charge" }];
    const shoots = missileHits > 0 && gap <= range && self.figure.foes.length === 0;
    return shoots && position.pastTerrain(enemy, self) > 0 ? [{ figure: enemy.id, way: "shoot" }] : [];
  });
}
