import { rankedBy } from "../rules/ranking.ts";
import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import type { Improver, Line } from "./line.ts";
import { determinize, type SearchContext } from "./playout.ts";

/** Widening is random, so a sweep that finds nothing is given one more try. */
const MOST_IDLE_SWEEPS = 2;

export const searchFully: Improver = (level, allowance) => level.search(allowance);

/** Sequential halving among lines, by sweeps. The last one left has the rest of the allowance. */
export function race(seat: SearchContext, view: GameState, lines: readonly Line[], allowance: Allowance): Line {
  let live = lines;
  while (live.length > 1) {
    const world = determinize(seat, view);
    const survivors = Math.floor(live.length / 2);
    let sweepsLeft = live.length + survivors;
    for (const line of live) line.sweep(seat, world, searchFully, allowance.portion(1 / sweepsLeft--));
    live = rankedBy(live, ({ worth }) => worth).slice(0, survivors);
  }
  polish(seat, view, live[0], allowance);
  return live[0];
}

/** Each sweep has about as much for widening as for the menus. */
function polish(seat: SearchContext, view: GameState, line: Line, allowance: Allowance): void {
  let idle = 0;
  while (idle < MOST_IDLE_SWEEPS && allowance.simsLeft >= (line.moves * seat.guide.breadth) / 2) {
    const sweeps = Math.max(Math.round(allowance.simsLeft / (2 * line.moves * seat.guide.breadth)), 1);
    line.sweep(seat, determinize(seat, view), searchFully, allowance.portion(1 / sweeps));
    idle = line.isImproving ? 0 : idle + 1;
  }
}
