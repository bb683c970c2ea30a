import type { Fields, Part } from "../../parsing/part.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { ScoringTerm } from "../../state/scenario.ts";
import type { Recruit } from "../../state/warband.ts";
import type { Table } from "../../table/table.ts";

/** The keys of a scenario, or of a seat, that not every game plays. */
export const SEAT_EXTRAS = ["outdoors", "restArrive", "list"] as const;
export const SCENARIO_EXTRAS = ["markerValues", "monks", "captiveOf", "spoils"] as const;
export type Extra = (typeof SEAT_EXTRAS)[number] | (typeof SCENARIO_EXTRAS)[number];

/** What a scenario has where its file does not say. */
interface UsualScenario {
  readonly tableSide: number;
  readonly turns: number;
  scoring(table: Table): ScoringTerm[];
}

/** What one game adds to the files: how its figures and its rule data are written. */
export interface FileFormat<Stats = unknown, Data = unknown, Key extends string = string>
  extends Pick<Ruleset<Stats, Data>, "id" | "options" | "data" | "muster"> {
  readonly usual: UsualScenario;
  /** The extra keys that this game plays. The rest are refused. */
  readonly extras: readonly Extra[];
  /** The lists that a warband must name one of; none in a game without lists. */
  lists(data: Data): readonly string[];
  /** The keys of a figure's entry, other than `name` and `count`. */
  readonly figureKeys: readonly Key[];
  /** A faulty entry gives a stand-in, so that the rest of the warband can still be checked. */
  readFigure(fields: Fields<Key>, data: Data, list: string): Omit<Recruit<Stats>, "name">;
  /** A figure from its troop and the words that follow it, as in `serjeant+sword+shield`. */
  readShorthand(troop: Part, extras: readonly Part[], data: Data): Omit<Recruit<Stats>, "name">;
  makeFigure(recruit: Recruit<Stats>, data: Data): Record<string, unknown>;
  /** A troop's id as a player would say it. */
  troopName(troop: string): string;
  /** What a figure carries and can do, a word or two for each thing. */
  kit(stats: Stats): string[];
  /** The sections of a rules file. */
  readonly dataKeys: readonly Key[];
  /** The stock data with a file's sections laid over it. */
  readData(fields: Fields<Key>): Data;
  makeData(data: Data): Record<string, unknown>;
}
