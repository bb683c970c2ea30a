import { FigureIndex } from "../../../rules/figure-index.ts";
import type { Setup } from "../../../rules/ruleset.ts";
import { forBoth, SIDES } from "../../../state/side.ts";
import { troopOf } from "../../../state/warband.ts";
import { type Barrier, isObstacle } from "../../../table/barrier.ts";
import { groundOf } from "../../../table/ground.ts";
import { HIGH } from "../../../table/table.ts";
import { type Gait, walkerOf } from "../../../table/walker.ts";
import { FULL_RANGE, OPTIONS, type RavenfeastData, type Stats } from "./data.ts";
import { muster } from "./muster.ts";
import { makeProfile } from "./profile.ts";
import type { Battle } from "./state.ts";

export const CROSSING_COST = 2;

function obstacleToll(barrier: Barrier): number {
  return isObstacle(barrier) && barrier.height <= HIGH ? CROSSING_COST : Infinity;
}

const INFANTRY: Gait = {
  name: "ravenfeast infantry",
  slowCost: 2,
  toll: (barrier) => (barrier.kind === "door" ? CROSSING_COST : obstacleToll(barrier)),
};
const LARGE: Gait = { name: "ravenfeast large", slowCost: 2, toll: obstacleToll };
const FLYING: Gait = { name: "flying", slowCost: 1, toll: () => 0 };

export function makeBattle({ scenario, warbands, data }: Setup<Stats, RavenfeastData>): Battle {
  const options = { ...OPTIONS, ...scenario.options };
  const ground = groundOf(scenario.table);
  const recruits = SIDES.flatMap((side) => warbands[side].figures.map((recruit) => ({ side, ...recruit })));
  const profiles = recruits.map(({ stats: written }) => {
    const stats = options.ranges ? written : { ...written, range: FULL_RANGE };
    return makeProfile(stats, muster.cost(stats, data), data);
  });
  const members = forBoth((side) => recruits.flatMap((recruit, id) => (recruit.side === side ? [id] : [])));
  return {
    scenario,
    options,
    data,
    ground,
    profiles,
    roster: recruits.map(({ side, name, troop, stats }, id) => ({
      side,
      name,
      troop: troopOf({ troop, name }),
      cost: profiles[id].cost,
      wounds: stats.wounds,
      base: stats.base,
    })),
    walkers: recruits.map(({ stats: { base } }, id) =>
      walkerOf(ground, profiles[id].infantry ? INFANTRY : LARGE, Math.min(base.width, base.depth) / 2),
    ),
    holdsGround: ({ fleeing }) => !fleeing,
    isLeft: ({ presence }) => presence === "table",
    gotAway: ({ presence }) => presence === "left",
    flyingWalker: walkerOf(ground, FLYING, 0.5),
    members,
    figureIndex: new FigureIndex(scenario.table, recruits.length, members),
    takesLoot: forBoth((side) => scenario.scoring.some((term) => term.for === "loot" && (term.side ?? side) === side)),
  };
}
