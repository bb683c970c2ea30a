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

/** The `most` that score highest, in order. Each score is worked out at most once. Insertion suits lists this short. */
export function rankedBy<T>(items: readonly T[], score: (item: T) => number, most = items.length): T[] {
  const ranked = items.slice(0, most);
  if (items.length < 2) return ranked;
  const scores: number[] = [];
  for (let index = 0; index < items.length; index++) {
    const value = score(items[index]);
    if (index < most) scores.push(value);
    else if (!(value > scores[most - 1])) continue;
    let slot = scores.length - 1;
    for (; slot > 0 && scores[slot - 1] < value; slot--) {
      ranked[slot] = ranked[slot - 1];
      scores[slot] = scores[slot - 1];
    }
    ranked[slot] = items[index];
    scores[slot] = value;
  }
  return ranked;
}
