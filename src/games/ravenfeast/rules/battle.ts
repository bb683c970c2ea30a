import { exitsOf } from "../../../rules/edges.ts";
import { FigureIndex } from "../../../rules/figure-index.ts";
import type { Setup } from "../../../rules/ruleset.ts";
import { Situations } from "../../../rules/situations.ts";
import { forBoth, SIDES } from "../../../state/side.ts";
import { troopOf } from "../../../state/warband.ts";
import { type Barrier, isObstacle } from "../../../table/barrier.ts";
import { groundOf } from "../../../table/ground.ts";
import { HIGH } from "../../../table/table.ts";
import { type Gait, walkerOf } from "../../../table/walker.ts";
import { factsOf } from "./circumstances.ts";
import { FULL_RANGE, OPTIONS, type RavenfeastData, type Stats } from "./data.ts";
import { muster } from "./muster.ts";
import { effectsOf, makeProfile, type Profile } from "./profile.ts";
import type { Battle } from "./state.ts";

function gaitOf({ infantry, ignoresRough }: Profile, { values }: RavenfeastData): Gait {
  const { crossingCost } = values;
  const slowCost = ignoresRough ? 1 : values.roughCost;
  const isCrossed = (barrier: Barrier): boolean =>
    barrier.kind === "door" ? infantry : isObstacle(barrier) && barrier.height <= HIGH;
  return {
    name: `ravenfeast ${infantry ? "infantry" : "large"} ${slowCost} ${crossingCost}`,
    slowCost,
    toll: (barrier) => (isCrossed(barrier) ? crossingCost : Infinity),
  };
}

const FLYING: Gait = { name: "flying", slowCost: 1, toll: () => 0 };

export function makeBattle({ scenario, warbands, data }: Setup<Stats, RavenfeastData>): Battle {
  const options = { ...OPTIONS, ...scenario.options };
  const ground = groundOf(scenario.table);
  const recruits = SIDES.flatMap((side) => warbands[side].figures.map((recruit) => ({ side, ...recruit })));
  const lines = recruits.map(({ stats }) => (options.ranges ? stats : { ...stats, range: FULL_RANGE }));
  const profiles = lines.map((stats) => makeProfile(stats, muster.cost(stats, data), data));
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
      walkerOf(ground, gaitOf(profiles[id], data), Math.min(base.width, base.depth) / 2),
    ),
    holdsGround: ({ fleeing }) => !fleeing,
    isLeft: ({ presence }) => presence === "table" || presence === "reserve",
    isLeader: (id) => profiles[id].traits.includes("leader"),
    exits: exitsOf(scenario),
    gotAway: ({ presence }) => presence === "left",
    flyingWalker: walkerOf(ground, FLYING, 0.5),
    situations: Situations.of({
      effects: lines.map((stats) => effectsOf(stats, data)),
      profiles,
      factsOf,
      profileWith: (id, changes) => makeProfile(lines[id], profiles[id].cost, data, changes),
    }),
    members,
    figureIndex: new FigureIndex(scenario.table, recruits.length, members),
    takesLoot: forBoth((side) => scenario.scoring.some((term) => term.for === "loot" && (term.side ?? side) === side)),
  };
}
