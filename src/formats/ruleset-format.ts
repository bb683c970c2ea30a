import type { Ruleset } from "../rules/ruleset.ts";
import type { Recruit } from "../state/warband.ts";
import type { Fields } from "./part.ts";

/** What one game adds to the files: how its figures and its rule data are written. */
export interface RulesetFormat<Stats = unknown, Data = unknown, Key extends string = string>
  extends Pick<Ruleset<Stats, Data>, "id" | "options" | "data" | "muster"> {
  /** The keys of a figure's entry, other than `name` and `count`. */
  readonly figureKeys: readonly Key[];
  /** A faulty entry gives a stand-in, so that the rest of the warband can still be checked. */
  readFigure(fields: Fields<Key>, data: Data): Omit<Recruit<Stats>, "name">;
  makeFigure(recruit: Recruit<Stats>, data: Data): Record<string, unknown>;
  /** The sections of a rules file. */
  readonly dataKeys: readonly Key[];
  /** The stock data with a file's sections laid over it. */
  readData(fields: Fields<Key>): Data;
  makeData(data: Data): Record<string, unknown>;
}
