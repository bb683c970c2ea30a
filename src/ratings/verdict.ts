// Significance tests for reports. One looks at many scores, and uncorrected would find some of them clear by chance.
import { probit } from "simple-statistics";
import { Z_95 } from "./elo.ts";

/** With fewer games than this, a score is given no verdict. */
export const FEWEST_GAMES_FOR_VERDICT = 30;

/** The standard errors that each of several verdicts needs, for one report in twenty to have a false one (Bonferroni). */
export function zAmong(verdicts: number): number {
  return verdicts <= 1 ? Z_95 : probit(1 - 0.025 / verdicts);
}

/** Wilson's interval, which holds for few games and lopsided scores. Draws only make it safer. */
export function wilsonInterval(score: number, games: number, z = Z_95): { low: number; high: number } {
  if (games === 0) return { low: 0, high: 1 };
  const weight = (z * z) / games;
  const middle = (score + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * score * (1 - score) + (weight * weight) / 4) / (1 + weight);
  return { low: Math.max(Math.min(middle - margin, score), 0), high: Math.min(Math.max(middle + margin, score), 1) };
}

/** Whether a score is truly below half, if it is one of so many that were looked at. */
export function isClearLoss({ score, games }: { score: number; games: number }, among: number): boolean {
  return games >= FEWEST_GAMES_FOR_VERDICT && wilsonInterval(score, games, zAmong(among)).high < 0.5;
}
