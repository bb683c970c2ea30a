import type { Agent, AgentMaker } from "../agents/agent.ts";
import type { Action, Breach, Game, Nudge } from "../rules/ruleset.ts";
import type { GameEvent, Listener } from "../state/event.ts";
import type { Explanation } from "../state/explanation.ts";
import type { GameState, Roll } from "../state/game-state.ts";
import { deriveSeed, rollDice, seededRandom } from "../state/random.ts";
import { type Both, forBoth, type Side } from "../state/side.ts";

/** One thing put into a game: a side's action with any reason that it gives, dice, or an umpire's nudge. */
export type Input =
  | { readonly side: Side; readonly action: Action; readonly why?: Explanation }
  | { readonly dice: readonly number[] }
  | { readonly nudge: Nudge };

/** Told of everything that goes into a game, each input before the events that it causes. */
export interface Observer {
  /** Whether agents are to explain themselves, which takes time. */
  readonly asksWhy?: boolean;
  input(input: Input): void;
  event(event: GameEvent): void;
}

/** Where decisions and dice come from: bots and a seed, or a person. */
export interface Players {
  readonly agents: Both<Agent>;
  roll(roll: Roll): readonly number[] | Promise<readonly number[]>;
}

export interface GameEnd {
  readonly state: GameState;
  /** How many decisions were made. */
  readonly decisions: number;
}

export interface PlayOptions {
  readonly observer?: Observer;
  /** A saved state to go on from. */
  readonly from?: GameState;
  readonly maxSteps?: number;
  /** Told of each step. A roll has no action. */
  readonly onStep?: (before: GameState, action: Action | undefined, after: GameState) => void;
  /** Asked after each step whether to stop there. */
  readonly until?: (state: GameState) => boolean;
}

/** An agent chose an action that the rules forbid. */
export class IllegalAction extends Error {
  readonly side: Side;
  readonly breach: Breach;

  constructor(side: Side, action: Action, breach: Breach) {
    super(`illegal ${action.type}: ${breach.message} (${breach.rule})`);
    this.side = side;
    this.breach = breach;
  }
}

/** Several times what the largest legal game needs, so only a fault reaches it. */
function stepCap(game: Game): number {
  return 1000 + 40 * game.roster.length * game.setup.scenario.turns;
}

/** Plays a game to its end. Every action is checked, whoever makes it. */
export async function playGame(game: Game, players: Players, options: PlayOptions = {}): Promise<GameEnd> {
  const { observer, onStep, until, maxSteps = stepCap(game) } = options;
  const listener: Listener | undefined =
    observer || players.agents.some((agent) => agent.observe)
      ? (event) => {
          observer?.event(event);
          for (const agent of players.agents) agent.observe?.(event);
        }
      : undefined;
  let state = options.from ?? game.start(listener);
  let decisions = 0;
  for (let steps = 0; state.pending.kind !== "over"; steps++) {
    if (steps >= maxSteps) throw new Error(`the game was still going after ${maxSteps} steps`);
    const before = state;
    const { pending } = state;
    // Only promises are awaited: a turn of the microtask queue costs as much as a scripted move.
    if (pending.kind === "roll") {
      const rolled = players.roll(pending);
      const dice = rolled instanceof Promise ? await rolled : rolled;
      observer?.input({ dice });
      state = game.roll(state, dice, listener);
      onStep?.(before, undefined, state);
    } else {
      const { side } = pending;
      const agent = players.agents[side];
      const answer = agent.decide(game.view(state, side));
      const action = answer instanceof Promise ? await answer : answer;
      const breach = game.check(state, action);
      if (breach) throw new IllegalAction(side, action, breach);
      const why = observer?.asksWhy ? agent.explain?.() : undefined;
      observer?.input(why ? { side, action, why } : { side, action });
      state = game.apply(state, action, listener);
      onStep?.(before, action, state);
      decisions++;
    }
    if (until?.(state)) break;
  }
  return { state, decisions };
}

/** Bots and dice that all follow from one seed, each from a stream of its own. */
export function seededPlayers(game: Game, makers: Both<AgentMaker>, seed: number, now: () => number): Players {
  const dice = seededRandom(deriveSeed(seed, "dice"));
  return {
    agents: forBoth((side) => makers[side]({ game, side, now, random: seededRandom(deriveSeed(seed, "agent", side)) })),
    roll: (roll) => rollDice(dice, roll.dice),
  };
}
