// What a thread runs for `fit.js`: replays games, and reads each position that the search would judge.
import { tacticsOf } from "../../dist/agents/catalogue.js";
import { stageOf } from "../../dist/agents/tactics.js";
import { resultFor } from "../../dist/state/outcome.js";
import { gameNumbered } from "./games.js";

function readGame({ ruleset, game: number, inputs }) {
  const game = gameNumbered(ruleset, number);
  const tactics = tacticsOf(ruleset);
  const rows = [];
  let names;
  let state = game.start();
  for (const input of inputs) {
    const stage = stageOf(tactics, state);
    state = Array.isArray(input) ? game.roll(state, input) : game.apply(state, input);
    if (state.pending.kind === "over" || stageOf(tactics, state) === stage) continue;
    const { features, blend } = tactics.read(game, state);
    const entries = features.flatMap(Object.entries);
    const broken = entries.find(([, value]) => !Number.isFinite(value));
    if (broken) throw new Error(`the feature ${broken[0]} is ${broken[1]} in turn ${state.turn} of game ${number}`);
    names ??= entries.map(([name]) => name);
    rows.push(Float32Array.from(entries.flatMap(([, value]) => blend.map((share) => share * value))));
  }
  return { ruleset, names, rows, result: resultFor(0, state.pending) };
}

export default function readGames(lines) {
  return lines.map((line) => readGame(JSON.parse(line)));
}
