import { rankedBy } from "../arrays/ranking.ts";
import type { Roll } from "../state/game-state.ts";
import { passes } from "../state/game-state.ts";

/** Some throws that come to the same thing: one of them, and the chance of any. */
export interface Throw {
  readonly dice: readonly number[];
  readonly chance: number;
}

const FACES = [1, 2, 3, 4, 5, 6];

const known = new Map<number, readonly Throw[]>();

/**
 * The ways that a roll can go, the likeliest first. A test goes by how many dice pass, and a lone die's 6 is kept apart,
 * since it often does more. What else turns on the faces, such as the cost of raising one, is left out.
 */
export function outcomesOf(roll: Roll): readonly Throw[] {
  const key = (((roll.total ?? 0) * 8 + roll.low) * 8 + roll.high) * 1024 + roll.dice;
  let outcomes = known.get(key);
  if (!outcomes) {
    outcomes = rankedBy(
      groupsOf(roll).filter(({ chance }) => chance > 0),
      ({ chance }) => chance,
    );
    known.set(key, outcomes);
  }
  return outcomes;
}

function groupsOf(roll: Roll): Throw[] {
  const { dice: count, total } = roll;
  const all = (face: number): number[] => new Array<number>(count).fill(face);
  if (total !== undefined) {
    const chance = chanceOfTotal(count, total);
    return [
      { dice: all(6), chance },
      { dice: all(1), chance: 1 - chance },
    ];
  }
  if (roll.low === 0) return FACES.map((face) => ({ dice: all(face), chance: 1 / 6 }));
  const middleOf = (faces: readonly number[]): number => faces[(faces.length - 1) >> 1];
  const [passing, failing] = [true, false].map((side) => FACES.filter((face) => passes(roll, face) === side));
  if (count === 1) {
    const groups = [failing, passing.filter((face) => face < 6), passing.filter((face) => face === 6)];
    return groups.map((faces) => ({ dice: [middleOf(faces)], chance: faces.length / 6 }));
  }
  let chances = [1];
  for (let die = 0; die < count; die++)
    chances = [...chances, 0].map(
      (chance, passed) => (chance * failing.length + (chances[passed - 1] ?? 0) * passing.length) / 6,
    );
  return chances.map((chance, passed) => ({ dice: all(middleOf(failing)).fill(middleOf(passing), 0, passed), chance }));
}

function chanceOfTotal(dice: number, least: number): number {
  if (dice === 0) return Number(least <= 0);
  return FACES.reduce((chance, face) => chance + chanceOfTotal(dice - 1, least - face), 0) / 6;
}
