import type { Roll } from "../state/game-state.ts";
import { mix, mixText } from "../state/random.ts";

/**
 * Common random numbers for playouts. With the same seed, a figure rolls the same for the same purpose in the same
 * turn, whatever else has happened. Two actions then meet the same dice, and far fewer playouts tell them apart.
 */
export class SharedDice {
  private readonly seed: number;
  private readonly drawn = new Map<number, number>();

  constructor(seed: number) {
    this.seed = seed;
  }

  get wereRolled(): boolean {
    return this.drawn.size > 0;
  }

  roll(turn: number, { side, figure, purpose, dice: count }: Roll): number[] {
    const key = mixText(mix(mix(mix(this.seed, turn), side), figure), purpose);
    const before = this.drawn.get(key) ?? 0;
    this.drawn.set(key, before + count);
    const dice: number[] = [];
    while (dice.length < count) dice.push(((mix(key, before + dice.length) >>> 0) % 6) + 1);
    return dice;
  }
}
