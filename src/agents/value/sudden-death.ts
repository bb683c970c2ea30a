// Where a leader's death ends the game. The network has never played so, and this is worked out beside it.

import type { CommonScene } from "../../rules/common.ts";
import { termsFor } from "../../rules/scoring.ts";
import { enemyOf, forBoth, type Side } from "../../state/side.ts";
import type { Position } from "./position.ts";

/** How much the wounds that he has lost, and those that he is threatened with, add to the chance that he falls. */
const WEIGHTS = { hurt: 0.25, threatened: 0.3 };

/** Roughly the chance that a side's leader falls: this turn, or soon after. 0 if he is not on the table. */
export function leaderRisk({ scene: { battle }, sides }: Position, side: Side): number {
  const leader = sides[side].find(({ id }) => battle.isLeader?.(id));
  if (!leader) return 0;
  const { sharedNow, sharedNext, sharedFire } = leader.threats;
  const hurt = 1 - leader.figure.wounds / battle.roster[leader.id].wounds;
  return (
    1 -
    leader.survival * (1 - WEIGHTS.hurt * hurt - WEIGHTS.threatened * Math.min(sharedNow + sharedNext + sharedFire, 1))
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
