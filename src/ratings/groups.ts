import { designRow, type Observation } from "./bradley-terry.ts";

/** The entrants in groups, with no game between one group and another. Ratings compare only within a group. */
export function connectedGroups(observations: readonly Observation[], entrants: number): number[][] {
  const links = linksOf(observations, entrants, () => true);
  const groups: number[][] = [];
  for (let entrant = 0; entrant < entrants; entrant++) {
    if (!groups.some((group) => group.includes(entrant))) groups.push(reachedFrom(entrant, links));
  }
  return groups;
}

/** Whether a chain of wins and draws leads from each entrant to each other, as a fit with no prior needs (Ford 1957). */
export function hasFiniteRatings(observations: readonly Observation[], entrants: number): boolean {
  return [(result: number) => result > 0, (result: number) => result < 1].every(
    (isLink) => reachedFrom(0, linksOf(observations, entrants, isLink)).length === entrants,
  );
}

/** For each entrant, the opponents against whom it has had such a result. */
function linksOf(
  observations: readonly Observation[],
  entrants: number,
  isLink: (result: number) => boolean,
): Set<number>[] {
  const links = Array.from({ length: entrants }, () => new Set<number>());
  for (const { first, second, result } of observations.flatMap(({ games }) => games)) {
    if (isLink(result)) links[first].add(second);
    if (isLink(1 - result)) links[second].add(first);
  }
  return links;
}

function reachedFrom(start: number, links: readonly Set<number>[]): number[] {
  const reached = new Set([start]);
  for (const entrant of reached) for (const next of links[entrant]) reached.add(next);
  return [...reached];
}

/**
 * The scenarios whose seat advantage cannot be told from the entrants' strengths, as when nobody ever changed seats.
 * Such a term is a sum of the terms before it, so elimination leaves nothing of it.
 */
export function confoundedScenarios(
  observations: readonly Observation[],
  entrants: number,
  scenarios: number,
): number[] {
  const size = entrants + scenarios;
  const products = Array.from({ length: size }, () => new Float64Array(size));
  for (const game of observations.flatMap(({ games }) => games)) {
    const terms = designRow(game, { entrants });
    for (const [row, one] of terms) for (const [column, other] of terms) products[row][column] += one * other;
  }
  const wasPlayed = products.map((row, term) => row[term] > 0);
  const confounded: number[] = [];
  for (const [term, row] of products.entries()) {
    if (row[term] < 1e-6) {
      if (term >= entrants && wasPlayed[term]) confounded.push(term - entrants);
      continue;
    }
    for (const below of products.slice(term + 1)) {
      const share = below[term] / row[term];
      for (let column = term; column < size; column++) below[column] -= share * row[column];
    }
  }
  return confounded;
}
