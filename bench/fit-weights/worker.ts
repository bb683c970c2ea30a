import type { PositionFeatures } from "../../src/agents/value/linear.ts";
import { rowsOf } from "../../src/learning/examples.ts";
import { type SelfPlayJob, SelfPlayTable } from "../../src/learning/self-play.ts";

/** A game's positions in fixed point, a row of `termsOf` for each, and the first seat's result. */
export interface TermRows {
  readonly features: Int16Array;
  readonly result: number;
}

export interface TableGames {
  /** The features' names, and how many weights each has. */
  readonly names: readonly string[];
  readonly columns: number;
  readonly games: readonly TermRows[];
}

/** Plays the quick games of one of training's tables. */
export default async function playTable(job: SelfPlayJob): Promise<TableGames> {
  const games: TermRows[] = [];
  let sample: PositionFeatures | undefined;
  for await (const { positions, result } of new SelfPlayTable(job).quickGames()) {
    sample ??= positions[0];
    games.push({ features: rowsOf(Float32Array.from(positions.flatMap(termsOf)), []).features, result });
  }
  if (!sample) throw new Error("no game had a position to learn from");
  return { names: sample.features.flatMap(Object.keys), columns: sample.blend.length, games };
}

/** What each weight multiplies. First comes the log-odds that `fitValue` corrects, which is 0 so that it fits them all. */
function termsOf({ features, blend }: PositionFeatures): number[] {
  const terms = features
    .flatMap((group) => Object.entries(group))
    .flatMap(([name, value]) => {
      if (!Number.isFinite(value)) throw new Error(`the feature ${name} is ${value}`);
      return blend.map((share) => share * value);
    });
  return [0, ...terms];
}
