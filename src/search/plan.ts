import type { Action } from "../rules/ruleset.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import type { Prospect } from "./expectation.ts";
import { likeliestAfter, prospectOf } from "./expectation.ts";
import type { SearchContext } from "./heuristics.ts";
import type { Choice } from "./one-ply.ts";
import { rankedChoices } from "./one-ply.ts";

/** One move of a plan. */
export interface Step {
  readonly action: Action;
  /** The figure whose move it is. */
  readonly figure: number;
  /** What it adds to the utility of the plan's end: less for the risk in its dice, and more if it is the natural move. */
  readonly extra: number;
}

/** All the moves that a side makes before anyone else has a say, if the likeliest dice are thrown. */
export interface Plan {
  readonly steps: readonly Step[];
  readonly end: GameState;
  /** The sum of its steps' extras, and that with the utility of its end. */
  readonly extra: number;
  readonly merit: number;
}

/** Picks a plan's next move: one that has been judged, or a bare action. */
export type Chooser = (state: GameState) => Choice | Action;

/** Whether a state waits for another of the moves that the side was making in `root`. */
export function continues({ heuristics }: SearchContext, root: GameState, state: GameState): boolean {
  const { pending } = state;
  return (
    pending.kind === "decision" &&
    pending.side === (root.pending as Decision).side &&
    state.turn === root.turn &&
    state.phase === root.phase &&
    heuristics.effortOf(state) === "move"
  );
}

/** Takes those of some steps that are still legal when their turn comes. */
export function replayed(
  context: SearchContext,
  root: GameState,
  wanted: readonly Step[],
): { steps: Step[]; end: GameState } {
  const { game } = context;
  const steps: Step[] = [];
  let end = root;
  for (const step of wanted) {
    if (!continues(context, root, end) || game.check(end, step.action)) continue;
    steps.push(step);
    end = likeliestAfter(context, game.apply(end, step.action));
  }
  return { steps, end };
}

/** Keeps what it can of some steps, and has `choose` make the moves that are then left. With nothing left to judge it by, its merit is minus infinity. */
export function planFrom(
  context: SearchContext,
  root: GameState,
  kept: readonly Step[],
  choose: Chooser,
  allowance: Allowance,
): Plan {
  let { steps, end } = replayed(context, root, kept);
  let last: Prospect | undefined;
  while (continues(context, root, end)) {
    const { figure } = end.pending as Decision;
    const choice = choose(end);
    last = "type" in choice ? undefined : choice.prospect;
    if ("type" in choice) {
      steps.push({ action: choice, figure, extra: 0 });
      end = likeliestAfter(context, context.game.apply(end, choice));
    } else {
      const { action, prospect, merit } = choice;
      steps.push({ action, figure, extra: merit - prospect.utility - prospect.risk });
      end = prospect.likeliest;
    }
  }
  if (!last && !allowance.isSpent) last = prospectOf(context, end, (root.pending as Decision).side, allowance.meter);
  const extra = steps.reduce((total, step) => total + step.extra, 0);
  return { steps, end, extra, merit: last ? last.utility + last.risk + extra : -Infinity };
}

/** Takes the best move by one ply, with so many variations tried. With nothing left to spend, it takes the script's. */
export function greedily(context: SearchContext, allowance: Allowance, variations: number): Chooser {
  return (state) =>
    allowance.isSpent ? context.heuristics.script(state) : rankedChoices(context, state, allowance, variations)[0];
}
