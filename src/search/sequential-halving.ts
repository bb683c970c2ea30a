import { rankedBy } from "../arrays/ranking.ts";

/** Makes half of an odd number of arms whole: `Math.ceil` keeps the middle arm, and `Math.floor` drops it. */
type Rounding = (half: number) => number;

/** How many arms take part in each round. */
export function halvingSchedule(arms: number, round: Rounding): number[] {
  return arms > 1 ? [arms, ...halvingSchedule(round(arms / 2), round)] : [];
}

/**
 * Sequential halving finds the best of some arms on a fixed budget. Each round samples the arms that are left and
 * drops the worse half, so most samples go to telling the best few apart.
 *
 * Returns every arm: the winner, and then the others by how long they lasted. Of two that tie, the earlier stays ahead.
 */
export function sequentialHalving<Arm>(
  arms: readonly Arm[],
  sample: (remaining: readonly Arm[], roundsLeft: number) => void,
  scoreOf: (arm: Arm) => number,
  round: Rounding = Math.ceil,
): readonly Arm[] {
  const schedule = halvingSchedule(arms.length, round);
  let ranking = arms;
  for (const [index, count] of schedule.entries()) {
    const remaining = ranking.slice(0, count);
    sample(remaining, schedule.length - index);
    ranking = [...rankedBy(remaining, scoreOf), ...ranking.slice(count)];
  }
  return ranking;
}
