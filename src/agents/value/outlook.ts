import type { GameState } from "../../state/game-state.ts";
import type { Side } from "../../state/side.ts";
import { enemyOf } from "../../state/side.ts";
import type { Value } from "./value.ts";
import { LearnedValue } from "./value.ts";

/** What the value sees ahead of a side and one of its figures, in terms that a player can be told. */
export interface Outlook {
  /** The cost that each side can expect to have lost by the end of this turn. */
  readonly losses: number;
  readonly enemyLosses: number;
  /** The lead in score that the side is heading for, as a share of what is at stake. */
  readonly lead: number;
  readonly figure?: FigureOutlook;
}

export interface FigureOutlook {
  /** Its chance of being lost this turn. */
  readonly falls: number;
  /** The share of its wounds that it can expect to lose to the enemies who could charge it, and who could shoot it. */
  readonly charged: number;
  readonly shot: number;
  /** The hits of the friends who could come to its help. */
  readonly help: number;
  /** How many enemies it could reach in one move, and the inches of movement to the nearest. */
  readonly targets: number;
  readonly way: number;
}

/** Of a quiet position. A finished game has none, and nor has a value that is not learned. */
export function outlookOf(value: Value, state: GameState, side: Side, figure: number): Outlook | undefined {
  if (!(value instanceof LearnedValue) || state.pending.kind === "over") return undefined;
  const { position, objectives } = value.featuresOf(state);
  const self = position.sides[side].find(({ id }) => id === figure);
  return {
    losses: value.expectedLosses(side),
    enemyLosses: value.expectedLosses(enemyOf(side)),
    lead: objectives.leadOf(side),
    figure: self && {
      falls: 1 - self.survival,
      charged: self.threats.sharedNow + self.threats.sharedNext,
      shot: self.threats.sharedFire,
      help: self.threats.helpNow + self.threats.helpNext,
      targets: self.threats.targets,
      way: self.threats.way,
    },
  };
}
