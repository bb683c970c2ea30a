// Ravenfeast as a boardgame.io game, set up to run as fast as that library allows.
import { createRequire } from "node:module";

// Outside production it checks after every move that the state can be serialised.
process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { MCTSBot } = require("boardgame.io/ai");
const { InitializeGame } = require("boardgame.io/internal");
const { original } = require("immer");

/** Its default of 50 ends a playout long before the game, and it would learn nothing. */
const PLAYOUT_DEPTH = 100_000;

function wrap(game, start, seed) {
  return {
    seed,
    disableUndo: true,
    setup: () => ({ state: start }),
    turn: { order: { first: () => start.pending.side, next: ({ G }) => G.state.pending.side } },
    moves: {
      decide({ G, ctx, random, events }, action) {
        // The rules read the plain state, and not through Immer's proxies.
        let state = game.apply(original(G).state, action);
        while (state.pending.kind === "roll") state = game.roll(state, random.D6(state.pending.dice));
        if (state.pending.kind === "decision" && String(state.pending.side) !== ctx.currentPlayer) events.endTurn();
        return { state };
      },
    },
    endIf({ G: { state } }) {
      if (state.pending.kind !== "over") return undefined;
      return state.pending.winner === null ? { draw: true } : { winner: String(state.pending.winner) };
    },
  };
}

/** An agent maker for `MCTSBot`, which thinks for `ms` about each decision that has a choice. */
export function peerMaker(ms) {
  return ({ game, side, random, now }) => ({
    async decide(view) {
      const deadline = now() + ms;
      const menu = game.candidates(view);
      if (menu.length === 1) return menu[0].action;
      const wrapped = wrap(game, view, random.below(2 ** 31));
      const bot = new MCTSBot({
        game: wrapped,
        enumerate: ({ state }) =>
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
