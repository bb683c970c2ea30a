/** A side is the index of its seat in the scenario. */
export type Side = 0 | 1;

export const SIDES: readonly Side[] = [0, 1];

/** One value for each side. */
export type Both<T> = readonly [T, T];

export function enemyOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function forBoth<T>(make: (side: Side) => T): Both<T> {
  return [make(0), make(1)];
}

export function withSide<T>(both: Both<T>, side: Side, value: T): Both<T> {
  return side === 0 ? [value, both[1]] : [both[0], value];
}

/** What words and pictures call the two sides. Warbands and figures may share names, and roles may be compass points. */
export const COLOURS: Both<string> = ["Red", "Blue"];
