import type { GameOver } from "../../state/game-state.ts";
import type { ScoringTerm } from "../../state/scenario.ts";
import { enemyOf, SIDES, type Side, withSide } from "../../state/side.ts";
import { type Area, inRegion, type Region, whollyInRegion } from "../../table/area.ts";
import { placeIn } from "../places.ts";
import { figuresOf } from "./figures.ts";
import type { Figure, Scene, Umpire } from "./state.ts";

export type TermFor<For extends ScoringTerm["for"]> = Extract<ScoringTerm, { for: For }>;

/** The scenario's terms of one kind by which a side scores. */
export function termsFor<For extends ScoringTerm["for"]>({ battle }: Scene, side: Side, kind: For): TermFor<For>[] {
  return battle.scenario.scoring.filter(
    (term): term is TermFor<For> => term.for === kind && (term.side ?? side) === side,
  );
}

export function placeFor({ battle, state }: Scene, side: Side, area: Area): Region {
  return placeIn(battle.scenario, area, state.edges[side]);
}

function award(umpire: Umpire, side: Side, kind: ScoringTerm["for"], points: number): void {
  if (points === 0) return;
  const before = umpire.state.terms[side];
  const score = before.score + points;
  const objectives = before.objectives + (kind === "kills" ? 0 : points);
  umpire.state.terms = withSide(umpire.state.terms, side, { ...before, score, objectives });
  umpire.tell?.({ type: "scored", side, for: kind, points, total: score });
}

export function scoreLoss(umpire: Umpire, lost: Figure): void {
  const { side, profile } = lost;
  const before = umpire.state.terms[side];
  umpire.state.terms = withSide(umpire.state.terms, side, { ...before, losses: before.losses + profile.cost });
  for (const term of termsFor(umpire, enemyOf(side), "kills")) {
    award(umpire, enemyOf(side), "kills", profile.cost * term.timesCost);
  }
}

export function scoreLoot(umpire: Umpire, side: Side): void {
  const before = umpire.state.terms[side];
  umpire.state.terms = withSide(umpire.state.terms, side, { ...before, loot: before.loot + 1 });
  for (const term of termsFor(umpire, side, "loot")) award(umpire, side, "loot", term.points);
  if (reachedGoal(umpire, side)) umpire.next([{ kind: "over", result: gameOver(side, "objective") }]);
}

/** The cost of a side's figures that stand in a place and are not fleeing. */
export function strengthIn(scene: Scene, side: Side, place: Region): number {
  let cost = 0;
  for (const figure of figuresOf(scene, side)) {
    if (!figure.fleeing && inRegion(place, figure.base)) cost += figure.profile.cost;
  }
  return cost;
}

export function scoreHolding(umpire: Umpire, side: Side): void {
  for (const term of termsFor(umpire, side, "holding")) {
    if (umpire.state.turn < term.fromTurn) continue;
    const place = placeFor(umpire, side, term.place);
    if (strengthIn(umpire, side, place) > strengthIn(umpire, enemyOf(side), place)) {
      award(umpire, side, "holding", term.points);
    }
  }
}

export function scoreReaching(umpire: Umpire, side: Side): void {
  for (const term of termsFor(umpire, side, "reaching")) {
    const place = placeFor(umpire, side, term.place);
    const there = figuresOf(umpire, side).filter((figure) => whollyInRegion(place, figure.base));
    award(umpire, side, "reaching", there.reduce((cost, figure) => cost + figure.profile.cost, 0) * term.timesCost);
  }
}

function reachedGoal({ battle, state }: Scene, side: Side): boolean {
  return state.terms[side].score >= (battle.scenario.seats[side].winsAt ?? Infinity);
}

function gameOver(winner: Side | null, reason: string): GameOver {
  return { kind: "over", winner, reason };
}

/** The result if the game ends here, before the turn limit. What befalls both sides at once is a draw, or goes to the side that wins by default. */
export function earlyResult(scene: Scene): GameOver | undefined {
  const reached = SIDES.filter((side) => reachedGoal(scene, side));
  if (reached.length > 0) return gameOver(reached.length === 1 ? reached[0] : null, "objective");
  const { figures } = scene.state;
  const standing = SIDES.filter((side) => scene.battle.members[side].some((id) => figures[id].presence === "table"));
  return standing.length === 2
    ? undefined
    : gameOver(standing[0] ?? scene.battle.scenario.winnerAtLimit ?? null, "wiped-out");
}

export function resultAtLimit({ battle, state }: Scene): GameOver {
  const lead = state.terms[0].score - state.terms[1].score;
  const ahead = lead > 0 ? 0 : 1;
  return gameOver(battle.scenario.winnerAtLimit ?? (Math.abs(lead) < 1e-9 ? null : ahead), "turn-limit");
}
