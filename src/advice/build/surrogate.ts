import { rankedBy } from "../../arrays/ranking.ts";
import { keyOf } from "../../games/common/recruiter.ts";
import type { BuildConstraints } from "../../refitting/constraints.ts";
import type { Warband } from "../../state/warband.ts";
import { spendingByItem } from "./mutations.ts";
import { forecaster, type Spending, type WarbandSample } from "./regression.ts";

/** A forecast counts for this many of a warband's own games. */
const FORECAST_GAMES = 150;
/** The forecasts are fitted again when the games have grown by this share. */
const REFIT_GROWTH = 0.05;

export function warbandKey({ figures }: Warband): string {
  return figures.map(keyOf).join();
}

/**
 * Predicts a warband's score against the field. Each plays few games, so its own results are blended with a regression
 * over all the warbands that have played.
 */
export class SurrogateModel {
  private readonly constraints: BuildConstraints;
  private readonly tried = new Map<string, WarbandSample & { readonly warband: Warband }>();
  private games = 0;
  private fitted = { games: 0, forecast: forecaster([]) };

  constructor(constraints: BuildConstraints) {
    this.constraints = constraints;
  }

  get samples(): WarbandSample[] {
    return [...this.tried.values()];
  }

  add(warband: Warband, result: number): void {
    const key = warbandKey(warband);
    const sample = this.tried.get(key) ?? { warband, ...this.spendingOf(warband), games: 0, wins: 0 };
    this.tried.set(key, { ...sample, games: sample.games + 1, wins: sample.wins + result });
    this.games++;
  }

  /** A warband's likely score, whether or not it has played. */
  estimate(warband: Warband): number {
    if (this.games > (1 + REFIT_GROWTH) * this.fitted.games)
      this.fitted = { games: this.games, forecast: forecaster(this.samples) };
    const sample = this.tried.get(warbandKey(warband)) ?? { ...this.spendingOf(warband), games: 0, wins: 0 };
    return (FORECAST_GAMES * this.fitted.forecast(sample) + sample.wins) / (FORECAST_GAMES + sample.games);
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
    const bill = [...spendingByItem(this.constraints, warband)];
    return { list: warband.list, shares: new Map(bill.map(([item, cost]) => [item, cost / this.constraints.points])) };
  }
}
