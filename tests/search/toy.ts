// A game small enough to solve by eye: each figure picks a number, in any order, and some picks then roll a die.

import type { Action, Game } from "../../src/rules/ruleset.ts";
import { Allowance, Meter } from "../../src/search/allowance.ts";
import type { Heuristics, SearchContext } from "../../src/search/heuristics.ts";
import type { Plan } from "../../src/search/plan.ts";
import { seededRandom } from "../../src/state/random.ts";

export const pick = (figure: number, value: number) => ({ type: "pick", figure, value });
export const sims = (count: number) => new Allowance(new Meter(() => 0), count, Infinity);
export const picksIn = ({ end }: Plan) => end.figures.map(({ wounds }) => wounds);

interface ToyRules extends Partial<Heuristics> {
  /** The side of each figure. All of the first side's pick before the second's do. */
  readonly sides: readonly number[];
  /** The first side's chance, from each figure's pick; -1 if it has yet to make one. */
  readonly chance: (picks: readonly number[]) => number;
  readonly picks?: readonly number[];
  /** This pick rolls a die. On 5 or 6 it stands, and otherwise it becomes 9. */
  readonly gamble?: number;
  readonly seed?: number;
}

/** The script always picks 0. A figure's pick is kept as its `wounds`. */
export function toy({ sides, chance, picks = [0, 1, 2], gamble, seed = 1, ...overrides }: ToyRules) {
  function stateOf(figures, rolling = -1) {
    const next = figures.find(({ wounds }) => wounds === -1);
    const roll = { kind: "roll", side: 0, figure: rolling, dice: 1, low: 5, high: 6 };
    const decision = next ? { kind: "decision", side: next.side, figure: next.id } : { kind: "over" };
    return { turn: 1, phase: "move", figures, pending: rolling === -1 ? decision : roll };
  }
  const withPick = ({ figures }, id: number, wounds: number) => figures.with(id, { ...figures[id], wounds });
  const game = {
    candidates: ({ pending }) => picks.map((value) => ({ action: pick(pending.figure, value), intent: "" })),
    check: ({ figures, pending }, { figure }) =>
      figures[figure].wounds === -1 && figures[figure].side === pending.side ? undefined : { rule: "toy" },
    apply: (state, { figure, value }) => stateOf(withPick(state, figure, value), value === gamble ? figure : -1),
    roll: (state, [die]) => stateOf(die >= 5 ? state.figures : withPick(state, state.pending.figure, 9)),
    imagine: (view) => view,
  } as unknown as Game;
  const heuristics: Heuristics = {
    script: ({ pending }) => pick(pending.figure, 0) as Action,
    portfolio: [],
    effortOf: () => "move",
    vary: () => undefined,
    isQuiet: ({ pending }) => pending.kind === "decision",
    haveMoved: () => false,
    evaluate({ figures }, side) {
      const first = chance(figures.map(({ wounds }) => wounds));
      const winProbability = side === 0 ? first : 1 - first;
      return { winProbability, utility: winProbability };
    },
    ...overrides,
  };
  const context: SearchContext = { game, heuristics, random: seededRandom(seed) };
  return { context, start: stateOf(sides.map((side, id) => ({ id, side, wounds: -1, base: { x: id, y: 0 } }))) };
}
