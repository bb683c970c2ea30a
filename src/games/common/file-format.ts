import type { z } from "zod";
import type { Point } from "../../geometry/point.ts";
import type { Fields, Part } from "../../parsing/part.ts";
import type { TypedTable } from "../../parsing/shapes.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { Scenario, ScoringTerm, Seat } from "../../state/scenario.ts";
import type { Both, Side } from "../../state/side.ts";
import type { Recruit } from "../../state/warband.ts";
import type { Table } from "../../table/table.ts";

/** The keys of a seat that not every game plays. */
export const OPTIONAL_SEAT_KEYS = ["outdoors", "list"] as const;

/** What one game adds to the files. */
export interface FileFormat<Stats = unknown, Data = unknown, Key extends string = string> {
  /** What a scenario has where its file does not say. */
  readonly usual: { readonly tableSide: number; readonly turns: number; scoring(table: Table): ScoringTerm[] };
  /** The keys of a figure's entry, other than `name` and `count`. */
  readonly figureKeys: readonly Key[];
  /** A faulty entry gives a stand-in, so that the rest of the warband can still be checked. */
  readFigure(fields: Fields<Key>, data: Data, list: string): Omit<Recruit<Stats>, "name">;
  makeFigure(recruit: Recruit<Stats>, data: Data): Record<string, unknown>;

  /** Those of `figureKeys` that hold a list of words. */
  readonly wordListKeys?: readonly Key[];
  /** A figure from its troop and the words that follow it, as `odds` takes it. */
  readShorthand?(troop: Part, words: readonly Part[], data: Data): Omit<Recruit<Stats>, "name">;
  /** A troop's id as a player would say it. */
  troopName?(troop: string): string;
  /** What a figure carries and can do, a word or two for each thing. */
  kit?(stats: Stats): string[];
  /** The lists that a warband must name one of. */
  lists?(data: Data): readonly string[];

  /** The sections of a rules file. */
  readonly dataKeys?: readonly Key[];
  /** The stock data with a file's sections laid over it. */
  readData?(fields: Fields<Key>): Data;
  makeData?(data: Data): Record<string, unknown>;
  /** The optional rules that it switches in every scenario. */
  optionsIn?(data: Data): Readonly<Record<string, boolean>>;
  /** The data that a stored game was played with, where a section that it lacks did not then have its stock value. */
  asPlayed?(data: Data, stored: Part): Data;

  /** The optional keys of a seat that this game plays. The rest are refused. */
  readonly seatKeys?: readonly (typeof OPTIONAL_SEAT_KEYS)[number][];
  readonly scenario?: ScenarioFormat;
  /** The fields that it adds to an outcome, in a game of so many figures. Each must be optional. */
  outcomeFields?(figureCount: number): z.ZodRawShape;
}

/** The keys that a game adds to a scenario. Other games refuse them. */
export interface ScenarioFormat<Key extends string = string> {
  readonly keys: readonly Key[];
  read(fields: Fields<Key>, context: ScenarioContext): AddedFields;
  make(scenario: Scenario): AddedFields;
  /** Reads back what `make` wrote, sound or not, given the schemas of a role and of a list of points. */
  draftFields(role: z.ZodType<Side>, points: z.ZodType<Point[]>): z.ZodRawShape;
  /** The figures that these keys set out before anyone deploys. */
  figures(scenario: Scenario): PlacedExtras[];
}

/** What the added keys must agree with. */
export interface ScenarioContext extends TypedTable {
  readonly seats: Both<Seat>;
  /** How many there are. */
  readonly markers: number;
}

/** By where they go in a scenario. Logs compare scenarios as text, so the order of keys must not change. */
interface AddedFields {
  readonly afterMarkers?: object;
  readonly afterScoring?: object;
}

/** Figures of one kind that belong to no warband, and where they stand. */
export interface PlacedExtras {
  readonly extra: string;
  readonly side: Side;
  readonly at: readonly Point[];
}

/** A game's format with nothing left out, and what reading its files needs of its rules. */
export type GameFormat = Required<FileFormat> & Pick<Ruleset, "id" | "options" | "data" | "muster">;

export function completeFormat(format: FileFormat, { id, options, data, muster }: Ruleset): GameFormat {
  return {
    id,
    options,
    data,
    muster,
    wordListKeys: [],
    readShorthand: (troop) => troop.refuse(`${id} has no stock troops`, "name a figure in a warband file"),
    troopName: (troop) => troop.replaceAll("-", " "),
    kit: () => [],
    lists: () => [],
    dataKeys: [],
    readData: () => data,
    makeData: () => ({}),
    optionsIn: () => ({}),
    asPlayed: (read) => read,
    seatKeys: [],
    scenario: {
      keys: [],
      read: () => ({}),
      make: () => ({}),
      draftFields: () => ({}),
      figures: () => [],
    },
    outcomeFields: () => ({}),
    ...format,
  };
}
