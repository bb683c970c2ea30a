import type { RatedGame } from "../ratings/bradley-terry.ts";
import type { Side } from "../state/side.ts";

/** Who took part in a set of games, and where. */
export interface Field {
  readonly entrants: readonly Competitor[];
  /** Empty if no seat is worth more than the other. */
  readonly scenarios: readonly { readonly name: string; readonly firstSeat: string }[];
}

/** A club's results give only the name. */
export interface Competitor {
  readonly name: string;
  readonly warband?: string;
  readonly agent?: string;
  readonly figures?: readonly { readonly troop: string; readonly cost: number }[];
}

/** A figure that was killed or led away, and who did it. The first seat's figures are numbered first, from 0. */
export type Fall = readonly [figure: number, by: number | null];

export const FORFEIT_CAUSES = ["threw", "illegal", "time", "memory", "exited"] as const;

/** How a user's bot lost a game without playing it out. */
export interface Forfeit {
  readonly side: Side;
  readonly cause: (typeof FORFEIT_CAUSES)[number];
  readonly message: string;
}

export interface GameResult extends RatedGame {
  /** The two games of a pair have the same number. */
  readonly pair?: number;
  readonly turns?: number;
  readonly fallen?: readonly Fall[];
  readonly forfeit?: Forfeit & { readonly game: number };
}
