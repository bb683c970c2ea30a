// A game of ours as a boardgame.io game, set up to run as fast as that library allows.
import { createRequire } from "node:module";
import type { AgentMaker } from "../../src/agents/agent.ts";
import type { Action, Game } from "../../src/rules/ruleset.ts";
import type { Decision, GameState } from "../../src/state/game-state.ts";

// The library is installed only for this benchmark, so the parts of it that are used are declared here.

/** What it calls `G`. */
interface Wrapped {
  readonly state: GameState;
}

interface MoveContext {
  readonly G: Wrapped;
  readonly ctx: { readonly currentPlayer: string };
  readonly random: { D6(dice: number): number[] };
  readonly events: { endTurn(): void };
}

interface Bot {
  play(state: object, player: string): Promise<{ action: { payload: { args: [Action] } } }>;
}

// Outside production it checks after every move that the state can be serialised.
process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { MCTSBot }: { MCTSBot: new (options: object) => Bot } = require("boardgame.io/ai");
const { InitializeGame }: { InitializeGame(options: object): object } = require("boardgame.io/internal");
const { original }: { original(draft: Wrapped): Wrapped } = require("immer");

/** Its default of 50 ends a playout long before the game, and it would learn nothing. */
const PLAYOUT_DEPTH = 100_000;

const sideToMove = ({ pending }: GameState): number => (pending as Decision).side;

function wrap(game: Game, start: GameState, seed: number): object {
  return {
    seed,
    disableUndo: true,
    setup: (): Wrapped => ({ state: start }),
    turn: { order: { first: () => sideToMove(start), next: ({ G }: MoveContext) => sideToMove(G.state) } },
    moves: {
      decide({ G, ctx, random, events }: MoveContext, action: Action): Wrapped {
        // The rules read the plain state, and not through Immer's proxies.
        let state = game.apply(original(G).state, action);
        while (state.pending.kind === "roll") state = game.roll(state, random.D6(state.pending.dice));
        if (state.pending.kind === "decision" && String(state.pending.side) !== ctx.currentPlayer) events.endTurn();
        return { state };
      },
    },
    endIf({ G: { state } }: MoveContext): object | undefined {
      if (state.pending.kind !== "over") return undefined;
      return state.pending.winner === null ? { draw: true } : { winner: String(state.pending.winner) };
    },
  };
}

/** `MCTSBot`, which thinks for so long about each decision that has a choice. */
export function mctsBot(milliseconds: number): AgentMaker {
  return ({ game, side, random, now }) => ({
    async decide(view) {
      const deadline = now() + milliseconds;
      const menu = game.candidates(view);
      if (menu.length === 1) return menu[0].action;
      const wrapped = wrap(game, view, random.below(2 ** 31));
      const bot = new MCTSBot({
        game: wrapped,
        enumerate: ({ state }: Wrapped) =>
          state.pending.kind === "over"
            ? []
            : game.candidates(state).map(({ action }) => ({ move: "decide", args: [action] })),
        // It counts iterations and has no clock, so it is given a count that runs out at the deadline.
        iterations: () => ({ valueOf: () => (now() < deadline ? Infinity : 1) }),
        playoutDepth: PLAYOUT_DEPTH,
        seed: random.below(2 ** 31),
      });
      const { action } = await bot.play(InitializeGame({ game: wrapped, numPlayers: 2 }), String(side));
      return action.payload.args[0];
    },
  });
}
