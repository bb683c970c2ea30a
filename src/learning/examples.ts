/** Features are kept as whole numbers of this many to the unit, in half the room that floats would take. */
export const STEPS = 4096;

/** Rows of features, with a number to learn for each. */
export interface Rows {
  readonly features: Int16Array;
  readonly targets: Float32Array;
}

/** Sums over games that the network had not yet learned from. */
export interface Marks {
  /** What the policy's move, and the search's best, gained over the script's. */
  policyGain: number;
  searchGain: number;
  positions: number;
  /** The squared error of the network's value, and of the hand-written one, against the result. */
  networkError: number;
  handError: number;
}

/** What some games have to teach. */
export interface Examples {
  readonly games: number;
  /** Decisions, by how many candidates they had. A candidate's target is what it gained over the script's. */
  readonly moves: readonly (Rows | undefined)[];
  /** From the first seat's view. A target is its chance of winning. */
  readonly positions: Rows;
  readonly marks: Marks;
}

export function noMarks(): Marks {
  return { policyGain: 0, searchGain: 0, positions: 0, networkError: 0, handError: 0 };
}

export function rowsOf(features: Float32Array, targets: readonly number[]): Rows {
  const kept = (value: number): number => Math.max(Math.min(Math.round(value * STEPS), 32_767), -32_767);
  return { features: Int16Array.from(features, kept), targets: Float32Array.from(targets) };
}

export function joinRows(parts: readonly Rows[]): Rows {
  const join = <T extends Int16Array | Float32Array>(arrays: T[], Kind: new (length: number) => T): T => {
    const whole = new Kind(arrays.reduce((length, array) => length + array.length, 0));
    let at = 0;
    for (const array of arrays) {
      whole.set(array, at);
      at += array.length;
    }
    return whole;
  };
  return {
    features: join(
      parts.map(({ features }) => features),
      Int16Array,
    ),
    targets: join(
      parts.map(({ targets }) => targets),
      Float32Array,
    ),
  };
}

export function joinExamples(parts: readonly Examples[]): Examples {
  const marks = noMarks();
  for (const key of Object.keys(marks) as (keyof Marks)[]) for (const part of parts) marks[key] += part.marks[key];
  const longest = parts.reduce((most, { moves }) => Math.max(most, moves.length), 0);
  return {
    games: parts.reduce((sum, { games }) => sum + games, 0),
    moves: Array.from({ length: longest }, (_, count) => joinRows(parts.flatMap(({ moves }) => moves[count] ?? []))),
    positions: joinRows(parts.map(({ positions }) => positions)),
    marks,
  };
}
