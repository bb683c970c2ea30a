import { stageOf } from "../agents/tactics.ts";
import { resultFor } from "../state/outcome.ts";
import type { GameHistory } from "./game-history.ts";
import { tacticsFor } from "./game-parts.ts";

/** The first seat's chance of winning after so many steps. */
export interface ChancePoint {
  readonly steps: number;
  readonly turn: number;
  readonly chance: number;
}

/** The value function's view as each turn begins, and once its moves are made. */
export function chancesOf(history: GameHistory): ChancePoint[] {
  const { game } = history;
  const tactics = tacticsFor(game);
  const value = tactics.newValue(game);
  return history.steps.flatMap((_, step) => {
    const [before, state] = [history.stateAt(step), history.stateAt(step + 1)];
    const at = { steps: step + 1, turn: state.turn };
    if (state.pending.kind === "over") return [{ ...at, chance: resultFor(0, state.pending) }];
    if (stageOf(tactics, before) === stageOf(tactics, state)) return [];
    return [{ ...at, chance: value.chanceIn(state) }];
  });
}
