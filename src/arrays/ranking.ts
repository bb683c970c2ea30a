/** The item that scores highest, if any scores above `floor`. */
export function bestBy<T>(items: readonly T[], score: (item: T) => number, floor = -Infinity): T | undefined {
  let best: T | undefined;
  let highest = floor;
  for (let index = 0; index < items.length; index++) {
    const value = score(items[index]);
    if (value > highest) {
      highest = value;
      best = items[index];
    }
  }
  return best;
}

/** A copy in order of score, highest first. Each score is worked out at most once. Insertion suits lists this short. */
export function rankedBy<T>(items: readonly T[], score: (item: T) => number): T[] {
  const ranked = items.slice();
  if (ranked.length < 2) return ranked;
  const scores: number[] = [];
  for (let index = 0; index < items.length; index++) {
    const value = score(items[index]);
    let slot = index;
    scores.push(value);
    for (; slot > 0 && scores[slot - 1] < value; slot--) {
      ranked[slot] = ranked[slot - 1];
      scores[slot] = scores[slot - 1];
    }
    ranked[slot] = items[index];
    scores[slot] = value;
  }
  return ranked;
}
