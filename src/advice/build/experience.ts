import { keyOf } from "../../games/common/recruiter.ts";
import { rankedBy } from "../../rules/ranking.ts";
import type { Warband } from "../../state/warband.ts";
import { billOf } from "./changes.ts";
import type { BuildConstraints } from "./constraints.ts";
import { forecaster, type Spending, type Trial } from "./regression.ts";

/** A forecast counts for this many of a warband's own games. */
const FORECAST_GAMES = 150;
/** The forecasts are fitted again when the games have grown by this share. */
const REFIT_GROWTH = 0.05;

export function keyFor({ figures }: Warband): string {
  return figures.map(keyOf).join();
}

/**
 * Predicts a warband's score against the field. Each plays few games, so its own results are blended with a regression
 * over all the warbands that have played.
 */
export class Experience {
  private readonly terms: BuildConstraints;
  private readonly tried = new Map<string, Trial & { readonly warband: Warband }>();
  private games = 0;
  private fitted = { games: 0, forecast: forecaster([]) };

  constructor(terms: BuildConstraints) {
    this.terms = terms;
  }

  get trials(): Trial[] {
    return [...this.tried.values()];
  }

  add(warband: Warband, result: number): void {
    const key = keyFor(warband);
    const trial = this.tried.get(key) ?? { warband, ...this.spendingOf(warband), games: 0, wins: 0 };
    this.tried.set(key, { ...trial, games: trial.games + 1, wins: trial.wins + result });
    this.games++;
  }

  /** A warband's likely score, whether or not it has played. */
  estimate(warband: Warband): number {
    if (this.games > (1 + REFIT_GROWTH) * this.fitted.games)
      this.fitted = { games: this.games, forecast: forecaster(this.trials) };
    const trial = this.tried.get(keyFor(warband)) ?? { ...this.spendingOf(warband), games: 0, wins: 0 };
    return (FORECAST_GAMES * this.fitted.forecast(trial) + trial.wins) / (FORECAST_GAMES + trial.games);
  }

  /** Those that have played, ranked by lower confidence bound. */
  ranking(): Warband[] {
    const standardError = (games: number): number => 0.5 / Math.sqrt(FORECAST_GAMES + games);
    return rankedBy(
      [...this.tried.values()],
      ({ warband, games }) => this.estimate(warband) - standardError(games),
    ).map(({ warband }) => warband);
  }

  private spendingOf(warband: Warband): Spending {
    const bill = [...billOf(this.terms, warband)];
    return { list: warband.list, shares: new Map(bill.map(([item, cost]) => [item, cost / this.terms.points])) };
  }
}
