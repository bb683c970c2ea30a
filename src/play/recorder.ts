import { type GameRecord, RECORD_VERSION } from "../formats/record.ts";
import { sceneOf } from "../formats/record-scene.ts";
import { RECORD_FORMAT } from "../formats/record-text.ts";
import { makeSetup } from "../formats/setup.ts";
import { rulesetOf } from "../games/index.ts";
import type { Game } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { Outcome } from "../state/outcome.ts";
import type { Both } from "../state/side.ts";
import type { Input, Observer } from "./driver.ts";

export interface Recorder extends Observer {
  /** The record of all that has been observed, with how the game came out or why it broke off, if it has. */
  finish(result: { readonly outcome?: Outcome; readonly fault?: string }): GameRecord;
}

/** An observer that writes down a game from its start. `agents` names who plays each seat. */
export function startRecord(
  game: Game,
  about: { readonly seed: number; readonly agents: Both<string>; readonly asksWhy?: boolean },
): Recorder {
  const opening: GameEvent[] = [];
  const steps: (Input & { events: GameEvent[] })[] = [];
  const ruleset = rulesetOf(game.setup.scenario.ruleset);
  return {
    asksWhy: about.asksWhy,
    input: (input) => void steps.push({ ...input, events: [] }),
    event: (event) => void (steps.at(-1)?.events ?? opening).push(event),
    finish: (result) => ({
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      ruleset: ruleset.id,
      rulesVersion: ruleset.version,
      seed: about.seed,
      agents: about.agents,
      scene: sceneOf(game.setup),
      roster: game.roster,
      setup: makeSetup(game.setup),
      opening: [...opening],
      steps: [...steps],
      ...result,
    }),
  };
}
