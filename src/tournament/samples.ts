import { join } from "node:path";
import { readSource } from "../files/read.ts";
import { type GameRecord, MAX_RECORD_BYTES, parseRecord } from "../formats/record.ts";
import { InputError } from "../parsing/problem.ts";

/** Beside a log, the records of a few of its games. A bot on a clock could not play them again for the report. */
export const SAMPLES_FOLDER = "samples";

const SAMPLES = 4;

export function recordName(kind: "game" | "fault", game: number): string {
  return `${kind}-${String(game + 1).padStart(5, "0")}.json`;
}

/** Games from the first round, spread over the scenarios and the entrants. */
export function sampleGames(fixtures: number): number[] {
  const count = Math.min(SAMPLES, 2 * fixtures);
  // Even steps would land on the same pairing in each scenario.
  const share = (index: number): number => (index + index / count) / count;
  return [...new Set(Array.from({ length: count }, (_, index) => Math.floor(2 * fixtures * share(index))))];
}

/** The samples that are in a run's folder, of the games that `seeds` has. */
export function readSamples(
  folder: string,
  seeds: ReadonlyMap<number, number>,
): { game: number; record: GameRecord }[] {
  return [...seeds]
    .sort(([one], [other]) => one - other)
    .flatMap(([game, seed]) => {
      const record = recordIn(join(folder, SAMPLES_FOLDER, recordName("game", game)));
      return record?.seed === seed ? [{ game: game + 1, record }] : [];
    });
}

/** A sample that is missing or damaged is no reason to withhold the results. */
export function recordIn(file: string): GameRecord | undefined {
  try {
    return parseRecord(readSource(file, MAX_RECORD_BYTES));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
