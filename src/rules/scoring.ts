import { type GameOver, passes, type Roll } from "../state/game-state.ts";
import type { Outcome } from "../state/outcome.ts";
import { type ScoringTerm, worthOf } from "../state/scenario.ts";
import { enemyOf, SIDES, type Side, withSide } from "../state/side.ts";
import { inRegion, type Region, whollyInRegion } from "../table/area.ts";
import { isIndoors } from "../table/ground.ts";
import type { CommonDraft, CommonFigure, CommonScene, CommonState, EndTurnTask, Exit, OverTask } from "./common.ts";
import { figuresOf, idsOf } from "./figures.ts";
import { placeFor } from "./places.ts";
import { plainDie } from "./procedure.ts";

type TermFor<For extends ScoringTerm["for"]> = Extract<ScoringTerm, { for: For }>;

/** The scenario's terms of one kind by which a side scores. */
export function termsFor<For extends ScoringTerm["for"]>(
  { battle }: CommonScene,
  side: Side,
  kind: For,
): TermFor<For>[] {
  return battle.scenario.scoring.filter(
    (term): term is TermFor<For> => term.for === kind && (term.side ?? side) === side,
  );
}

/** Adds to a side's terms. They are written out, and not spread, for the reason given at `Copier`. */
function addTerms(
  { state }: CommonDraft,
  side: Side,
  score: number,
  objectives: number,
  loot: number,
  losses: number,
): void {
  const before = state.terms[side];
  state.terms = withSide(state.terms, side, {
    score: before.score + score,
    objectives: before.objectives + objectives,
    loot: before.loot + loot,
    losses: before.losses + losses,
  });
}

function award(draft: CommonDraft, side: Side, kind: ScoringTerm["for"], points: number): void {
  if (points === 0) return;
  addTerms(draft, side, points, kind === "kills" ? 0 : points, 0, 0);
  draft.emit?.({ type: "scored", side, for: kind, points, total: draft.state.terms[side].score });
}

export function scoreLoss(draft: CommonDraft, lost: CommonFigure): void {
  const { side, cost } = draft.battle.roster[lost.id];
  addTerms(draft, side, 0, 0, 0, cost);
  for (const term of termsFor(draft, enemyOf(side), "kills")) {
    award(draft, enemyOf(side), "kills", cost * term.timesCost);
  }
  if (!draft.battle.isLeader?.(lost.id)) return;
  for (const term of termsFor(draft, enemyOf(side), "leader")) award(draft, enemyOf(side), "leader", term.points);
}

export function scoreExit(draft: CommonDraft, { id, side }: CommonFigure, exit: Exit): void {
  award(draft, side, "leaving", worthOf(exit, draft.battle.roster[id].cost));
  if (reachedGoal(draft, side)) draft.next([{ kind: "over", result: gameOver(side, "objective") }]);
}

export function scoreLoot(draft: CommonDraft, side: Side): void {
  addTerms(draft, side, 0, 0, 1, 0);
  for (const term of termsFor(draft, side, "loot")) award(draft, side, "loot", term.points);
  if (reachedGoal(draft, side)) draft.next([{ kind: "over", result: gameOver(side, "objective") }]);
}

/** The cost of a side's figures that hold ground in a place. */
export function strengthIn(scene: CommonScene, side: Side, place: Region): number {
  let cost = 0;
  for (const figure of figuresOf(scene, side)) {
    if (scene.battle.holdsGround(figure) && inRegion(place, figure.base)) cost += scene.battle.roster[figure.id].cost;
  }
  return cost;
}

function scoreHolding(draft: CommonDraft, side: Side): void {
  for (const term of termsFor(draft, side, "holding")) {
    if (draft.state.turn < term.fromTurn) continue;
    const place = placeFor(draft, side, term.place);
    if (strengthIn(draft, side, place) > strengthIn(draft, enemyOf(side), place)) {
      award(draft, side, "holding", term.points);
    }
  }
}

export function costOf({ battle }: CommonScene, ids: readonly number[]): number {
  return ids.reduce((cost, id) => cost + battle.roster[id].cost, 0);
}

/** The percentage of a side's starting cost that is outdoors in a place, or has got away with a prize. */
function shareIn(scene: CommonScene, side: Side, place: Region): number {
  const { battle, state } = scene;
  const counted = battle.members[side].filter((id) => {
    const figure = state.figures[id];
    if (figure.presence !== "table") return battle.gotAway(figure);
    return battle.holdsGround(figure) && inRegion(place, figure.base) && !isIndoors(battle.ground, figure.base);
  });
  return (100 * costOf(scene, counted)) / costOf(scene, battle.members[side]);
}

function scoreLastTurn(draft: CommonDraft, side: Side): void {
  for (const term of termsFor(draft, side, "reaching")) {
    const place = placeFor(draft, side, term.place);
    const there = figuresOf(draft, side).filter((figure) => whollyInRegion(place, figure.base));
    award(draft, side, "reaching", costOf(draft, idsOf(there)) * term.timesCost);
  }
  for (const term of termsFor(draft, side, "share")) {
    award(draft, side, "share", shareIn(draft, side, placeFor(draft, side, term.place)));
  }
  const { battle, state } = draft;
  for (const term of termsFor(draft, side, "surviving")) {
    const alive = battle.members[side].filter(
      (id) => battle.isLeft(state.figures[id]) || battle.gotAway(state.figures[id]),
    );
    award(
      draft,
      side,
      "surviving",
      alive.reduce((points, id) => points + worthOf(term, battle.roster[id].cost), 0),
    );
  }
}

function finish(draft: CommonDraft, reason = "turn-limit"): void {
  for (const side of SIDES) scoreLastTurn(draft, side);
  draft.next([{ kind: "over", result: earlyResult(draft) ?? resultAtLimit(draft, reason) }]);
}

/** The turns after this one that are sure to be played, unless someone wins. */
export function turnsLeftIn({ battle: { scenario }, state }: CommonScene): number {
  return Math.max((scenario.lastTurn?.from ?? scenario.turns) - state.turn, 0);
}

/** The procedure that ends a turn of any game. */
export const endTurn = {
  begin(draft: CommonDraft, { isScored }: EndTurnTask): Roll<"last-turn"> | undefined {
    const { battle, state } = draft;
    const { turns, lastTurn } = battle.scenario;
    if (isScored && lastTurn) return { ...plainDie(state.first, "last-turn"), low: lastTurn.roll, high: 6 };
    for (const side of SIDES) scoreHolding(draft, side);
    const result = earlyResult(draft);
    if (state.turn >= turns) finish(draft);
    else if (result) draft.next([{ kind: "over", result }]);
    else if (battle.exits && SIDES.some((side) => !hasAnyLeft(draft, side))) finish(draft, "left-the-table");
    else draft.next([turnsLeftIn(draft) === 0 ? { kind: "end-turn", isScored: true } : { kind: "turn" }]);
    return undefined;
  },
  rolled(draft: CommonDraft, _task: EndTurnTask, [die]: readonly number[], roll: Roll): void {
    if (passes(roll, die)) finish(draft);
    else draft.next([{ kind: "turn" }]);
  },
};

/** The procedure that ends any game. */
export const gameOverStep = {
  begin(draft: CommonDraft, { result }: OverTask): GameOver {
    draft.emit?.({ type: "ended", winner: result.winner, reason: result.reason });
    return result;
  },
};

function reachedGoal({ battle, state }: CommonScene, side: Side): boolean {
  return state.terms[side].score >= (battle.scenario.seats[side].winsAt ?? Infinity);
}

export function gameOver(winner: Side | null, reason: string): GameOver {
  return { kind: "over", winner, reason };
}

/** The result if the game ends before the turn limit. If both sides are wiped out, it is as if time ran out level. */
export function earlyResult(scene: CommonScene): GameOver | undefined {
  const first = reachedGoal(scene, 0);
  const second = reachedGoal(scene, 1);
  if (first || second) return gameOver(first && second ? null : first ? 0 : 1, "objective");
  if (isStanding(scene, 0) && isStanding(scene, 1)) return undefined;
  const standing = SIDES.find((side) => isStanding(scene, side));
  return gameOver(standing ?? scene.battle.scenario.winnerAtLimit ?? null, "wiped-out");
}

/** A side that scores for leaving is not wiped out if any of it has got away. */
function isStanding(scene: CommonScene, side: Side): boolean {
  const { battle, state } = scene;
  if (hasAnyLeft(scene, side)) return true;
  return Boolean(battle.exits?.[side].length) && battle.members[side].some((id) => battle.gotAway(state.figures[id]));
}

function hasAnyLeft({ battle, state }: CommonScene, side: Side): boolean {
  return battle.members[side].some((id) => battle.isLeft(state.figures[id]));
}

function resultAtLimit({ battle, state }: CommonScene, reason: string): GameOver {
  const lead = state.terms[0].score - state.terms[1].score;
  const ahead = lead > 0 ? 0 : 1;
  return gameOver(battle.scenario.winnerAtLimit ?? (Math.abs(lead) < 1e-9 ? null : ahead), reason);
}

export function outcomeOf({ pending, turn, terms }: CommonState): Outcome {
  if (pending.kind !== "over") throw new Error("the game is not over");
  return { winner: pending.winner, reason: pending.reason, turns: turn, terms };
}
