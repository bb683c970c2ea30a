/** The library. All that is exported here is a promise to callers: see docs/commands.md. */

export type { Bot, BotAction, BotGame, BotSeat } from "./bots/bot.ts";
export type { Environment, Step } from "./bots/environment.ts";
export type { BotFigure, BotPosition } from "./bots/position.ts";
export { createEnvironment, type EnvironmentOptions } from "./commands/environment.ts";
export { loadScenario, loadWarband } from "./files/input/inputs.ts";
export { parseScenario } from "./formats/scenario.ts";
export { parseWarband } from "./formats/warband.ts";
export { InputError, type Problem } from "./parsing/problem.ts";
export type { Source } from "./parsing/source.ts";
export type { Elo } from "./ratings/elo.ts";
export type { Standing } from "./results/results.ts";
export type { GameEvent } from "./state/event.ts";
export type { GameState } from "./state/game-state.ts";
export type { Outcome } from "./state/outcome.ts";
export type { Scenario } from "./state/scenario.ts";
export type { Warband } from "./state/warband.ts";
export { type MatchOptions, type MatchReport, runMatch } from "./tournament/match.ts";
export type { Progress } from "./tournament/run.ts";
export { runTournament, type TournamentOptions, type TournamentReport } from "./tournament/tournament.ts";
