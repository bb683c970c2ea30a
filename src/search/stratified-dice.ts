import type { Roll } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import { mix, mixText, shuffled } from "../state/random.ts";

/**
 * Dice for several throws of the same stretch of a game. Within one throw they are fair and independent. Across the
 * throws, each die shows every face equally often (a Latin hypercube), and the first two show every pair of faces, so
 * with 36 throws an average over one or two dice is exact.
 *
 * A die is known by who rolls it and why. Stretches that differ a little thus meet the same dice, and most of the
 * error in their averages cancels.
 */
export class StratifiedDice {
  /** A multiple of 6. */
  readonly throws: number;
  private readonly random: Random;
  private readonly columns = new Map<number, readonly number[]>();
  private readonly firstTwo: readonly (readonly number[])[];

  constructor(throws: number, random: Random) {
    this.throws = throws;
    this.random = random;
    const [faces, others] = [0, 1].map(() => shuffled([1, 2, 3, 4, 5, 6], random));
    this.firstTwo = [
      Array.from({ length: throws }, (_, row) => faces[row % 6]),
      Array.from({ length: throws }, (_, row) => others[(row + Math.floor(row / 6)) % 6]),
    ];
  }

  /** What rolls the dice of one throw. */
  rollerFor(row: number): (roll: Roll) => number[] {
    const drawn = new Map<number, number>();
    let thrown = 0;
    return ({ side, figure, purpose, dice: count }) => {
      const key = mixText(mix(side, figure), purpose) >> 2;
      const before = drawn.get(key) ?? 0;
      drawn.set(key, before + count);
      const dice: number[] = [];
      for (; dice.length < count; thrown++)
        dice.push((thrown < 2 ? this.firstTwo[thrown] : this.columnOf(mix(key, before + dice.length) >> 2))[row]);
      return dice;
    };
  }

  private columnOf(key: number): readonly number[] {
    let column = this.columns.get(key);
    if (!column) {
      column = shuffled([...this.firstTwo[0]], this.random);
      this.columns.set(key, column);
    }
    return column;
  }
}
