// A game small enough to solve by eye: a fixed list of steps, each a pick of a number or a roll of a die.
import type { Action, Game } from "../../src/rules/ruleset.ts";
import { Allowance, Meter } from "../../src/search/allowance.ts";
import type { Effort, Heuristics, Policy } from "../../src/search/heuristics.ts";
import { Plan } from "../../src/search/plan.ts";
import type { SearchContext } from "../../src/search/playout.ts";
import type { GameState } from "../../src/state/game-state.ts";
import { type Random, seededRandom } from "../../src/state/random.ts";

/** A decision of the searching side, a move of its enemy, a die, or the enemy's last word, which begins a new stage. */
type Step = Effort | "enemy" | "die" | "next-stage";

export interface ToyState extends GameState {
  /** What each step so far came to. */
  readonly values: readonly number[];
  /** From 1 to 6 in a full state of a game that has one, and 0 in a view. */
  readonly secret: number;
}

export interface ToyRules extends Partial<Heuristics> {
  readonly steps: readonly Step[];
  readonly utility: (values: readonly number[], secret: number) => number;
  readonly winProbability?: (values: readonly number[]) => number;
  readonly picks?: readonly number[];
  readonly hasSecret?: boolean;
  readonly isLegal?: (value: number, values: readonly number[]) => boolean;
  readonly seed?: number;
}

export const pick = (value: number) => ({ type: "pick", value });
export const picked = (action: Action) => (action as ReturnType<typeof pick>).value;
export const picksOf = (ranking: readonly { action: Action }[]) => ranking.map(({ action }) => picked(action));
export const valuesOf = (state: GameState) => (state as ToyState).values;
export const sims = (count: number) => new Allowance(new Meter(() => 0), count, Infinity);
export const always =
  (value: number): Policy =>
  () =>
    pick(value);

/** The script always picks 0. Each step has a figure, which stands at what its step came to, plus 1. */
export function toy(rules: ToyRules) {
  const { steps, picks = [0, 1, 2], utility, winProbability = () => 0.5, isLegal = () => true, ...overrides } = rules;
  const sideOf = (step: Step) => (step === "enemy" || step === "next-stage" ? 1 : 0);
  /** What each playout came to. */
  const log: (readonly number[])[] = [];
  /** Each step takes a millisecond. */
  const clock = { ms: 0, now: () => clock.ms };

  let statesMade = 0;

  function stateAt(values: readonly number[], secret = 0): ToyState {
    if (++statesMade > 10_000) throw new Error("search has overrun every budget in these tests");
    const figure = values.length;
    const step = steps[figure];
    const pending =
      step === undefined
        ? { kind: "over" }
        : {
            kind: step === "die" ? "roll" : "decision",
            side: sideOf(step),
            figure,
            topic: "pick",
            purpose: "",
            dice: 1,
          };
    const figures = steps.map((step, id) => ({ id, side: sideOf(step), base: { x: (values[id] ?? -1) + 1, y: 0 } }));
    return { turn: 1, values, secret, pending, figures } as unknown as ToyState;
  }
  function advance({ values, secret }: ToyState, value: number) {
    clock.ms++;
    return stateAt([...values, value], secret);
  }
  const game = {
    candidates: () => picks.map((value) => ({ action: pick(value), intent: "" })),
    check: ({ values }: ToyState, action: Action) => (isLegal(picked(action), values) ? undefined : { rule: "toy" }),
    apply: (state: ToyState, action: Action) => advance(state, picked(action)),
    roll: (state: ToyState, [die]: number[]) => advance(state, die),
    view: ({ values }: ToyState) => stateAt(values),
    imagine: ({ values }: ToyState, random: Random) => stateAt(values, rules.hasSecret ? random.below(6) + 1 : 0),
  } as unknown as Game;
  const stageOf = (state: GameState) =>
    steps.slice(0, valuesOf(state).length).filter((step) => step === "next-stage").length;
  const heuristics: Heuristics = {
    script: always(0),
    portfolio: [],
    effortOf: (view) => steps[valuesOf(view).length] as Effort,
    menu: () => picks.map(pick),
    menuSize: picks.length,
    vary: () => undefined,
    stageOf,
    horizonOf: (state) => stageOf(state) + 1,
    evaluate(state) {
      const { values, secret } = state as ToyState;
      log.push(values);
      return { utility: utility(values, secret), winProbability: winProbability(values) };
    },
    ...overrides,
  };
  const context: SearchContext = { game, heuristics, side: 0, random: seededRandom(rules.seed ?? 1) };
  return {
    context,
    log,
    clock,
    stateAt,
    start: stateAt([]),
    plan: new Plan(0, heuristics.script),
    /** What a plan picks at each step, from the start. */
    follow: (plan: Plan) =>
      steps.reduce<number[]>((values) => [...values, picked(plan.answer(game, stateAt(values)))], []),
  };
}

/** Each pick earns 1 if it is the one wanted. */
export const matches = (wanted: readonly number[]) => (values: readonly number[]) =>
  wanted.filter((value, step) => value === values[step]).length;

/** Two moves. Both at 2 is best, but either alone is worse than both at 0. */
export const together = ([a, b]: readonly number[]) => (a === b ? [1, 0, 2][a] : -1);
