import type { Outcome } from "../../../state/outcome.ts";
import type { Both } from "../../../state/side.ts";

export interface FeudalOutcome extends Outcome {
  readonly aftermath?: Aftermath;
}

/** What a game leaves behind. Figures are given by id. */
export interface Aftermath {
  /** The D6 of loot that each side rolls. */
  readonly lootDice: Both<number>;
  /** Who was put out of action, and by whom: `null` for a fall that nobody caused. */
  readonly casualties: readonly { readonly figure: number; readonly by: number | null }[];
  /** Those in enemy hands: `delivered` off the table, or still held on it. */
  readonly prisoners: readonly { readonly figure: number; readonly delivered: boolean }[];
  /** Whether a side's banner was left lying on the table. */
  readonly bannerLeft: Both<boolean>;
  /** Whether a side has a healer, and so may re-roll its injuries. */
  readonly healer: Both<boolean>;
}
