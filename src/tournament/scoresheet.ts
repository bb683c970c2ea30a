import { resultFor } from "../state/outcome.ts";
import { mixText } from "../state/random.ts";
import { hashOf } from "./fingerprint.ts";
import type { Ending } from "./job.ts";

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
export class Scoresheet {
  size: number;
  played = 0;
  turns = 0;
  decisions = 0;
  /** Five bytes a game: its mark, and a digest of its whole ending. */
  private readonly entries: Buffer;
  private readonly faulted: Fault[] = [];

  constructor(size: number) {
    this.size = size;
    this.entries = Buffer.alloc(size * ENTRY_BYTES);
  }

  has(game: number): boolean {
    return this.entries[game * ENTRY_BYTES] !== UNPLAYED;
  }

  /** A game counts once, and only if it is in the schedule. */
  add(game: number, ending: Ending): void {
    if (game >= this.size || this.has(game)) return;
    this.played++;
    if ("fault" in ending) {
      this.entries[game * ENTRY_BYTES] = FAULTED;
      this.faulted.push({ game: game + 1, message: ending.fault });
      return;
    }
    const { outcome, decisions, position } = ending;
    const terms = outcome.terms.flatMap(({ score, objectives, loot, losses }) => [score, objectives, loot, losses]);
    const digest = mixText(position, [outcome.reason, outcome.turns, decisions, ...terms].join());
    this.entries[game * ENTRY_BYTES] = RATED + 2 * resultFor(0, outcome);
    this.entries.writeInt32LE(digest | 0, game * ENTRY_BYTES + 1);
    this.turns += outcome.turns;
    this.decisions += decisions;
  }

  /** Ends the schedule early. No game from `size` on may have been added. */
  shorten(size: number): void {
    this.size = size;
  }

  /** 1, 0.5 or 0 for the first seat, if the game was played to its end. */
  result(game: number): number | undefined {
    const mark = this.entries[game * ENTRY_BYTES];
    return mark >= RATED ? (mark - RATED) / 2 : undefined;
  }

  faults(): Fault[] {
    return this.faulted.toSorted((one, other) => one.game - other.game);
  }

  signature(): string {
    return hashOf(this.entries.subarray(0, this.size * ENTRY_BYTES));
  }
}
