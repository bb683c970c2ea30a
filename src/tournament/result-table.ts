import { hashOf } from "../files/fingerprint.ts";
import { type Ending, type Finished, resultOf } from "../play/job.ts";
import { mixText } from "../state/random.ts";

/** A game that the engine could not finish. */
export interface Fault {
  /** Its number in the schedule, from 1. */
  readonly game: number;
  readonly message: string;
}

const UNPLAYED = 0;
const FAULTED = 1;
/** A rated game's mark is this plus the first seat's half points. */
const RATED = 2;
const ENTRY_BYTES = 5;

/** What a run's games came to, by their place in the schedule, so the order in which they arrive cannot matter. */
export class ResultTable {
  /** How many games are wanted. A sequential test lowers it when it has its verdict. */
  size: number;
  played = 0;
  /** One past the last game that has been entered. An adaptive run leaves gaps before it. */
  span = 0;
  turns = 0;
  decisions = 0;
  /** Five bytes a game: its mark, and a digest of its whole ending. */
  private entries = Buffer.alloc(0);
  private readonly faulted: Fault[] = [];
  private readonly onAdd?: (game: number, ending: Ending) => void;

  constructor(size: number, onAdd?: (game: number, ending: Ending) => void) {
    this.size = size;
    this.onAdd = onAdd;
  }

  has(game: number): boolean {
    return game < this.span && this.entries[game * ENTRY_BYTES] !== UNPLAYED;
  }

  /** A game counts once. */
  add(game: number, ending: Ending): void {
    if (this.has(game)) return;
    this.played++;
    this.span = Math.max(this.span, game + 1);
    const length = this.span * ENTRY_BYTES;
    if (length > this.entries.length) this.entries = Buffer.concat([this.entries], 2 * length);
    if ("fault" in ending) {
      this.entries[game * ENTRY_BYTES] = FAULTED;
      this.faulted.push({ game: game + 1, message: ending.fault });
    } else {
      this.entries[game * ENTRY_BYTES] = RATED + 2 * resultOf(ending);
      this.entries.writeInt32LE("forfeit" in ending ? 0 : digestOf(ending), game * ENTRY_BYTES + 1);
    }
    if ("outcome" in ending) {
      this.turns += ending.outcome.turns;
      this.decisions += ending.decisions;
    }
    this.onAdd?.(game, ending);
  }

  /** 1, 0.5 or 0 for the first seat, if the game is rated. */
  result(game: number): number | undefined {
    const mark = this.entries[game * ENTRY_BYTES];
    return mark >= RATED ? (mark - RATED) / 2 : undefined;
  }

  faults(): Fault[] {
    return this.faulted.toSorted((one, other) => one.game - other.game);
  }

  signature(): string {
    return hashOf(this.entries.subarray(0, this.span * ENTRY_BYTES));
  }
}

export function digestOf({ outcome, decisions, position }: Finished): number {
  const terms = outcome.terms.flatMap(({ score, objectives, loot, losses }) => [score, objectives, loot, losses]);
  return mixText(position, [outcome.reason, outcome.turns, decisions, ...terms].join()) | 0;
}
