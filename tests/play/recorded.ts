import { readFileSync } from "node:fs";
import { makerFor } from "../../src/agents/catalogue.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { makeRecord, parseRecord } from "../../src/formats/record.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { moduleOf, rulesetOf } from "../../src/games/index.ts";
import { InputError } from "../../src/parsing/problem.ts";
import { playGame, seededPlayers } from "../../src/play/driver.ts";
import { startRecord } from "../../src/play/recorder.ts";
import { replay } from "../../src/play/replay.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import type { GameState } from "../../src/state/game-state.ts";
import { type Both, forBoth } from "../../src/state/side.ts";

export const SCENARIOS = ["open-field", "hold-the-hill", "the-ford", "the-raid"];

/** It can shoot, cast, fly and form a wall, so its games have every kind of event. */
const WARBAND = `
ruleset: ravenfeast
name: Motley crew
figures:
  - { troop: jarl, name: <b>Ulf</b> }
  - { troop: bondi, count: 5 }
  - { troop: archer, count: 2 }
  - { troop: seer }
  - { troop: valkyrie }
  - { troop: rider }
`;

export function gameOn(scenarioId: string, warbandIds?: Both<string>): Game {
  const name = `scenarios/${scenarioId}.yaml`;
  const scenario = parseScenario({ name, content: readFileSync(name) });
  const warbands = forBoth((side) =>
    parseWarband({
      name: "band.yaml",
      content: warbandIds ? readFileSync(`warbands/${warbandIds[side]}.yaml`) : WARBAND,
    }),
  );
  const ruleset = rulesetOf(scenario.ruleset);
  return ruleset.prepare({ scenario, warbands, data: ruleset.data });
}

/** Plays a game and records it, faults and all. `ends` has the engine's own figures at the end of each turn. */
export async function recorded(game: Game, agent: string, seed: number, maxSteps?: number) {
  const recorder = startRecord(game, { seed, agents: [agent, agent] });
  const { ruleset } = game.setup.scenario;
  const maker = makerFor(moduleOf(ruleset), parseAgent(agent, ruleset));
  const players = seededPlayers(game, [maker, maker], seed, () => 0);
  const ends: GameState["figures"][] = [];
  const watched: Game = {
    ...game,
    roll(state, dice, listener) {
      // Nothing moves between the end of one turn and the first roll of the next.
      if (ends.length < state.turn) ends.push(state.figures);
      return game.roll(state, dice, listener);
    },
  };
  try {
    const { state } = await playGame(watched, players, { observer: recorder, maxSteps });
    return { record: recorder.finish({ outcome: game.outcome(state) }), ends: [...ends, state.figures] };
  } catch (error) {
    return { record: recorder.finish({ fault: String(error) }), ends };
  }
}

export function replayed(content: string | Uint8Array) {
  return replay(parseRecord({ name: "game.json", content }), "game.json");
}

/** The message with which a file is refused. Any other error is a failure of the test. */
export function refusalOf(content: string | Uint8Array): string {
  try {
    replayed(content);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("the record was accepted");
}

/** One usual game, for tests to spoil. */
export const SAMPLE = makeRecord((await recorded(gameOn("open-field"), "scripted", 1)).record);

/** The sample with a change made to its JSON. */
export function edited(change: (json: ReturnType<typeof JSON.parse>) => unknown): string {
  const json = JSON.parse(SAMPLE);
  change(json);
  return JSON.stringify(json);
}
