/** The item that scores highest, if any scores above `floor`. */
export function bestBy<T>(items: Iterable<T>, score: (item: T) => number, floor = -Infinity): T | undefined {
  let best: T | undefined;
  let highest = floor;
  for (const item of items) {
    const value = score(item);
    if (value > highest) {
      highest = value;
      best = item;
    }
  }
  return best;
}

/** A copy in order of score, highest first. Each score is worked out once. Insertion suits lists this short. */
export function rankedBy<T>(items: Iterable<T>, score: (item: T) => number): T[] {
  const ranked: T[] = [];
  const scores: number[] = [];
  for (const item of items) {
    const value = score(item);
    let slot = ranked.length;
    for (; slot > 0 && scores[slot - 1] < value; slot--) {
      ranked[slot] = ranked[slot - 1];
      scores[slot] = scores[slot - 1];
    }
    ranked[slot] = item;
    scores[slot] = value;
  }
  return ranked;
}
