// Two lines face each other. In each turn each side names an enemy, and fells him if a die reaches his armour.
import { makeBase } from "../../../geometry/base.ts";
import type { Game, Ruleset, Setup } from "../../../rules/ruleset.ts";
import type { Listener } from "../../../state/event.ts";
import {
  type Decision,
  type FigureState,
  type GameOver,
  type GameState,
  NONE,
  passes,
  type Roll,
} from "../../../state/game-state.ts";
import { enemyOf, forBoth, SIDES, type Side } from "../../../state/side.ts";

export interface Stats {
  readonly armour: number;
}

export interface Throw {
  readonly type: "throw";
  readonly target: number;
}

const BASE = { diameter: 1 };

export function standing({ figures }: GameState, side: Side): FigureState[] {
  return figures.filter((figure) => figure.side === side && figure.presence === "table");
}

function prepare(setup: Setup<Stats>): Game<GameState, Throw> {
  const { table, turns } = setup.scenario;
  const recruits = SIDES.flatMap((side) => setup.warbands[side].figures.map((each, file) => ({ ...each, side, file })));
  const targets = (state: GameState): Throw[] =>
    standing(state, enemyOf((state.pending as Decision).side)).map(({ id }) => ({ type: "throw", target: id }));

  function goOf(side: Side, state: Omit<GameState, "pending">, tell?: Listener): GameState {
    const turn = state.turn + (side === 0 ? 1 : 0);
    const next: GameState = {
      ...state,
      turn,
      pending: { kind: "decision", side, topic: "throw", figure: NONE, minor: false },
    };
    const [first, second] = SIDES.map((each) => standing(next, each).length);
    if (turn <= turns && first * second > 0) {
      if (side === 0) tell?.({ type: "turn", turn });
      return next;
    }
    const end = {
      winner: first === second ? null : first > second ? 0 : 1,
      reason: first * second > 0 ? "turn-limit" : "wiped-out",
    } as const;
    tell?.({ type: "ended", ...end });
    return { ...state, pending: { kind: "over", ...end } };
  }

  return {
    setup,
    roster: recruits.map(({ side, name }) => ({ side, name, troop: "thrower", cost: 1, wounds: 1, base: BASE })),
    start(tell) {
      const figures = recruits.map(({ side, file }, id): FigureState => {
        const [at, facing] = [{ x: 1 + file, y: side === 0 ? 1 : table.depth - 1 }, 180 * side];
        tell?.({ type: "placed", figure: id, at, facing });
        return { id, side, presence: "table", base: makeBase(BASE, { ...at, facing }), wounds: 1, felledBy: NONE };
      });
      return goOf(0, { turn: 0, phase: "throwing", figures }, tell);
    },
    candidates: (state) => targets(state).map((action) => ({ action, intent: "throw" })),
    defaultAction: (state) => targets(state)[0],
    check: (state, { target }) =>
      state.pending.kind === "decision" && targets(state).some((each) => each.target === target)
        ? undefined
        : { rule: "throw.target", message: "name an enemy who still stands" },
    apply(state, { target }) {
      const { side } = state.pending as Decision;
      const need = { dice: 1, low: recruits[target].stats.armour, high: 6 };
      return { ...state, pending: { kind: "roll", side, purpose: "throw", figure: NONE, against: target, ...need } };
    },
    roll(state, results, tell) {
      const { kind: _kind, dice: _dice, ...roll } = state.pending as Roll;
      tell?.({ type: "rolled", ...roll, results });
      const falls = passes(roll, results[0]);
      if (falls) tell?.({ type: "removed", figure: roll.against, presence: "dead", rule: "throw.hit" });
      const figures = state.figures.map(
        (figure): FigureState => (falls && figure.id === roll.against ? { ...figure, presence: "dead" } : figure),
      );
      return goOf(enemyOf(roll.side), { ...state, figures }, tell);
    },
    checkNudge: () => ({ rule: "umpire.nudge", message: "nobody moves in this game" }),
    nudge: (state) => state,
    view: (state) => state,
    imagine: (view) => view,
    outcome(state) {
      const { winner, reason } = state.pending as GameOver;
      const terms = forBoth((side) => ({ score: standing(state, side).length, objectives: 0, loot: 0, losses: 0 }));
      return { winner, reason, turns: state.turn, terms };
    },
  };
}

export const volley: Ruleset<Stats> = {
  id: "volley",
  title: "Volley",
  version: 1,
  options: {},
  data: {},
  muster: { currency: "figures", cost: () => 1, breaches: () => [] },
  breaches: () => [],
  risks: () => [],
  prepare,
};
