import { rulesetOf } from "../games/index.ts";
import { warbandCost } from "../rules/ruleset.ts";
import { enemyOf, forBoth } from "../state/side.ts";
import { type PlannedGame, type PlayedGame, resultIn } from "./arena.ts";

/** A game of a search. Those against the same enemy, on the same table and in the same seat, share a fixture. */
export interface EvaluationGame extends PlannedGame {
  readonly fixture: number;
}

interface Contender<T> {
  readonly entry: T;
  /** Its expected fitness before any game. Left out, the mean of all games. */
  readonly prior?: number;
  readonly games: { readonly fixture: number; readonly merit: number }[];
}

/** About the standard deviation of one game's merit. */
export const NOISE = { whole: 0.35, adjudicated: 0.18 };

/** About the standard deviation of an entry's true fitness around its prior. */
const SURPRISE = 0.064;

/** Estimates each entry's fitness: its games' mean, shrunk toward a prior and corrected for how hard its fixtures were. */
export class FitnessTable<T> {
  /** A prior counts for this many games. */
  readonly priorGames: number;
  private readonly noise: number;
  private readonly keyOf: (entry: T) => string;
  private readonly contenders = new Map<string, Contender<T>>();
  private readonly fixtures = new Map<number, { sum: number; games: number }>();
  private readonly all = { sum: 0, games: 0 };

  constructor(keyOf: (entry: T) => string, noise: number) {
    this.keyOf = keyOf;
    this.noise = noise;
    this.priorGames = Math.round((noise * noise) / (SURPRISE * SURPRISE));
  }

  /** Gives nothing for an entry that is already in the table. */
  admit(entry: T, prior?: number): Contender<T> | undefined {
    const key = this.keyOf(entry);
    if (this.contenders.has(key)) return undefined;
    this.contenders.set(key, { entry, prior, games: [] });
    return this.contenders.get(key);
  }

  add(contender: Contender<T>, game: PlayedGame<EvaluationGame>): void {
    const [{ fixture }, merit] = [game.bout, meritOf(game)];
    contender.games.push({ fixture, merit });
    const met = this.fixtures.get(fixture) ?? { sum: 0, games: 0 };
    this.fixtures.set(fixture, met);
    for (const total of [met, this.all]) {
      total.sum += merit;
      total.games++;
    }
  }

  estimate({ prior, games }: Contender<T>): number {
    const overallMean = this.all.sum / Math.max(this.all.games, 1);
    let sum = this.priorGames * (prior ?? overallMean);
    for (const { fixture, merit } of games) {
      const met = this.fixtures.get(fixture) ?? this.all;
      sum += merit - (met.sum - met.games * overallMean) / (met.games + this.priorGames);
    }
    return sum / (games.length + this.priorGames);
  }

  /** A good estimate from few games may be luck, so each is marked down by its standard error. */
  ranking(): Contender<T>[] {
    return [...this.contenders.values()]
      .map((each) => ({
        each,
        worth: this.estimate(each) - this.noise / Math.sqrt(each.games.length + this.priorGames),
      }))
      .sort((one, other) => other.worth - one.worth)
      .map(({ each }) => each);
  }
}

/** The result, blended with the margin. That is less noisy, and still ranks entries where all of them win. */
function meritOf(game: PlayedGame): number {
  const { setup, side } = game.bout;
  if (game.chance !== undefined) return side === 0 ? game.chance : 1 - game.chance;
  const { terms } = game.outcome;
  const { muster } = rulesetOf(setup.scenario.ruleset);
  const lost = forBoth((each) => terms[each].losses / (warbandCost(muster, setup.warbands[each], setup.data) || 1));
  const [own, theirs] = [terms[side].score, terms[enemyOf(side)].score];
  const lead = (own - theirs) / (Math.abs(own) + Math.abs(theirs) || 1);
  return 0.6 * resultIn(game) + 0.2 + 0.1 * (lead + lost[enemyOf(side)] - lost[side]);
}
