import type { FallenFigure, Forfeit } from "../play/job.ts";
import type { RatedGame } from "../ratings/bradley-terry.ts";

/** Who took part in a set of games, and where. */
export interface Participants {
  readonly entrants: readonly Competitor[];
  /** Empty if no seat is worth more than the other. In one that `refits`, a warband's figures are not those that were entered. */
  readonly scenarios: readonly { readonly name: string; readonly firstSeat: string; readonly refits?: boolean }[];
}

/** A club's results give only the name. */
export interface Competitor {
  readonly name: string;
  readonly warband?: string;
  readonly agent?: string;
  readonly figures?: readonly { readonly troop: string; readonly cost: number }[];
}

export interface GameResult extends RatedGame {
  /** The two games of a pair have the same number. */
  readonly pair?: number;
  readonly turns?: number;
  /** Why it ended. */
  readonly reason?: string;
  /** The first seat's, if it was measured. */
  readonly luck?: number;
  readonly fallen?: readonly FallenFigure[];
  readonly forfeit?: Forfeit & { readonly game: number };
}
