// The rules' odds of a fight, kept by the dice that are thrown, since search meets the same few fights over and over.

import type { Scores } from "../rules/fight-chances.ts";
import { hitsBetween, pooled } from "../rules/fight-chances.ts";

/** Each `Scores` is made once, so it is known by its identity. */
function byPair<T>(workOut: (one: Scores, other: Scores) => T): (one: Scores, other: Scores) => T {
  const known = new WeakMap<Scores, WeakMap<Scores, T>>();
  return (one, other) => {
    let row = known.get(one);
    if (!row) {
      row = new WeakMap();
      known.set(one, row);
    }
    let answer = row.get(other);
    if (answer === undefined) {
      answer = workOut(one, other);
      row.set(other, answer);
    }
    return answer;
  };
}

export const pooledScores = byPair(pooled);

const BY_DRAW = [-1, 0, 1].map((onDraw) => byPair((own, theirs) => hitsBetween(own, theirs, onDraw)));

export function hitsOf(own: Scores, theirs: Scores, onDraw: number): ReturnType<typeof hitsBetween> {
  return BY_DRAW[onDraw + 1](own, theirs);
}
