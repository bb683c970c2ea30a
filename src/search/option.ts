import type { Action } from "../rules/ruleset.ts";
import type { Determinization, Playout } from "./playout.ts";
import type { RatedAction } from "./searcher.ts";

/** An answer to a decision, and how it has done in the worlds tried so far. */
export class Option implements RatedAction {
  readonly action: Action;
  /** One for each world, in the same order for every option. */
  readonly playouts: Playout[] = [];
  /** More worlds would tell no more. */
  isSettled = false;

  constructor(action: Action) {
    this.action = action;
  }

  add(playout: Playout, { guessed }: Determinization): void {
    const { playouts } = this;
    playouts.push(playout);
    const unmoved = playouts.length > 2 && playouts.every(({ utility: worth }) => worth === playout.utility);
    this.isSettled = !playouts.some(({ rolled }) => rolled) && (!guessed || unmoved);
  }

  get chance(): number | undefined {
    return this.playouts.length === 0 ? undefined : this.mean(({ winProbability: chance }) => chance);
  }

  get worth(): number {
    return this.playouts.length === 0 ? -Infinity : this.mean(({ utility: worth }) => worth);
  }

  /** The standard error of its lead over another option, from the worlds that both have met. */
  doubtAgainst(other: Option): number {
    const worlds = Math.min(this.worlds, other.worlds, Math.max(this.playouts.length, other.playouts.length));
    if (worlds < 2) return 0;
    let [sum, squares] = [0, 0];
    for (let world = 0; world < worlds; world++) {
      const lead = this.worthIn(world) - other.worthIn(world);
      sum += lead;
      squares += lead * lead;
    }
    return Math.sqrt(Math.max(squares - (sum * sum) / worlds, 0) / (worlds * (worlds - 1)));
  }

  private get worlds(): number {
    return this.isSettled ? Infinity : this.playouts.length;
  }

  private worthIn(world: number): number {
    return this.playouts[this.isSettled ? 0 : world].utility;
  }

  private mean(measure: (playout: Playout) => number): number {
    return this.playouts.reduce((sum, playout) => sum + measure(playout), 0) / this.playouts.length;
  }
}
