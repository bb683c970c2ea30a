import type { Roll } from "../state/game-state.ts";
import { mix, mixText } from "../state/random.ts";

/**
 * Dice for a playout. With the same luck, a figure rolls the same for the same purpose in the same turn, whatever else
 * has happened. Two choices are then compared on equal luck, which takes far fewer playouts.
 */
export class SharedDice {
  private readonly luck: number;
  private readonly drawn = new Map<number, number>();

  constructor(luck: number) {
    this.luck = luck;
  }

  get wereRolled(): boolean {
    return this.drawn.size > 0;
  }

  roll(turn: number, { side, figure, purpose, dice: count }: Roll): number[] {
    const key = mixText(mix(mix(mix(this.luck, turn), side), figure), purpose);
    const before = this.drawn.get(key) ?? 0;
    this.drawn.set(key, before + count);
    const dice: number[] = [];
    while (dice.length < count) dice.push(((mix(key, before + dice.length) >>> 0) % 6) + 1);
    return dice;
  }
}
