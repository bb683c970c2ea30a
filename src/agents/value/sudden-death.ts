// Where a leader's death ends the game. The network has never played so, and this is worked out beside it.

import type { CommonScene } from "../../rules/common.ts";
import { termsFor } from "../../rules/scoring.ts";
import { enemyOf, forBoth, type Side } from "../../state/side.ts";
import type { Position } from "./position.ts";

/** The chance that a leader falls soon, if he has lost or is threatened with the loss of all his wounds. */
const MOST_LATER_RISK = 0.5;

/** Roughly the chance that a side's leader falls: this turn, or soon after. 0 if he is not on the table. */
export function leaderRisk({ scene: { battle }, sides }: Position, side: Side): number {
  const leader = sides[side].find(({ id }) => battle.isLeader?.(id));
  if (!leader) return 0;
  const { sharedNow, sharedNext, sharedFire } = leader.threats;
  const { wounds } = battle.roster[leader.id];
  const spare = (leader.figure.wounds / wounds) * (1 - Math.min(sharedNow + sharedNext + sharedFire, 1));
  // Each of his wounds must go.
  let later = MOST_LATER_RISK;
  for (let wound = 0; wound < wounds; wound++) later *= 1 - spare;
  return 1 - leader.survival * (1 - later);
}

/** Whether a side wins by the enemy's leader alone, whatever else it has scored. The network is then shown a game without that. */
export function isSuddenDeath({ battle: { scenario } }: CommonScene, side: Side): boolean {
  const { winsAt } = scenario.seats[side];
  return (
    winsAt !== undefined &&
    scenario.scoring.some((term) => term.for === "leader" && (term.side ?? side) === side && term.points >= winsAt)
  );
}

function winsByLeader(scene: CommonScene, side: Side): boolean {
  const { winsAt = Infinity } = scene.battle.scenario.seats[side];
  return (
    termsFor(scene, side, "leader").reduce((score, { points }) => score + points, scene.state.terms[side].score) >=
    winsAt
  );
}

/** The first seat's chance, given what it would be if no leader's death ended the game. */
export function withSuddenDeath(position: Position, chance: number): number {
  const [wins, loses] = forBoth((side) =>
    winsByLeader(position.scene, side) ? leaderRisk(position, enemyOf(side)) : 0,
  );
  return wins * (1 - loses / 2) + (1 - wins) * (1 - loses) * chance;
}
