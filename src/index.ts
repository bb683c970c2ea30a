/** The library. All that is exported here is a promise to callers: see docs/commands.md. */
export { InputError, type Problem } from "./formats/problem.ts";
export { parseScenario } from "./formats/scenario.ts";
export type { Source } from "./formats/source.ts";
export { parseWarband } from "./formats/warband.ts";
export type { Elo } from "./ratings/elo.ts";
export type { Scenario } from "./state/scenario.ts";
export type { Warband } from "./state/warband.ts";
export { loadScenario, loadWarband } from "./tournament/inputs.ts";
export { type MatchOptions, type MatchReport, runMatch } from "./tournament/match.ts";
export type { Progress } from "./tournament/run.ts";
export type { Standing } from "./tournament/totals.ts";
export { runTournament, type TournamentOptions, type TournamentReport } from "./tournament/tournament.ts";
