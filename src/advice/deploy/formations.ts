// The formations that a search for a deployment starts from. They are not yet legal: `Layouts` fits them to the ground.

import type { DeployableFigure, DeploymentArea } from "../../agents/deployment-area.ts";
import { bestBy, rankedBy } from "../../arrays/ranking.ts";
import { bearing, headingOf } from "../../geometry/angle.ts";
import { makeBase, type Pose, pointFrom } from "../../geometry/base.ts";
import { distance, meanPoint, offset, type Point } from "../../geometry/point.ts";
import { frontOf, inRanks } from "../../rules/deployment/formations.ts";
import { likelyBattleground, pointInside } from "../../rules/goals.ts";
import type { Post } from "../../state/deployment.ts";
import { inRegion } from "../../table/area.ts";
import { heightAt } from "../../table/surface.ts";
import { legCost } from "../../table/walker.ts";

export interface Formation {
  readonly name: string;
  readonly posts: readonly Post[];
}

const CLOSE = 0.25;
const OPEN = 1;

/** Ranks behind a front, facing one of the eight points of the compass. */
export function drawnUp(
  area: DeploymentArea,
  some: readonly DeployableFigure[],
  front: Pose,
  files: number,
  spacing = CLOSE,
): Post[] {
  const facing = (45 * Math.round(front.facing / 45)) % 360;
  return inRanks(some, { ...front, facing }, { files: Math.max(files, 1), spacing, shift: 0 }).map(
    ({ figure, base }) => ({
      figure: area.deployables.findIndex(({ id }) => id === figure),
      x: base.x,
      y: base.y,
      facing,
    }),
  );
}

function beside(front: Pose, right: number, ahead = 0): Pose {
  return { ...pointFrom(makeBase({ diameter: 0 }, front), right, ahead), facing: front.facing };
}

/** `starters` are the figures that begin on the table. */
export function formationsFor(area: DeploymentArea, starters: readonly DeployableFigure[]): Formation[] {
  const { scene, side, zone } = area;
  const best = rankedBy(starters, ({ id }) => scene.battle.roster[id].cost);
  const [foot, missiles, horse] = ["foot", "missile", "horse"].map((arm) => best.filter((one) => one.arm === arm));
  const all = [...foot, ...missiles, ...horse];
  const front = frontOf(scene, side, zone);
  const focus = likelyBattleground(scene, side, zone.centre);
  const { width, depth } = scene.battle.scenario.table;
  const wing = Math.min(width, depth) / 4;
  const up = (some: readonly DeployableFigure[], at: Pose, files = some.length, spacing = CLOSE): Post[] =>
    drawnUp(area, some, at, files, spacing);
  const half = Math.ceil(all.length / 2);

  const shields = rankedBy(foot, ({ shield, spear }) => 2 * Number(shield) - Number(spear));
  const wall = Math.max(Math.ceil(foot.length / 2), foot.filter(({ spear }) => !spear).length);
  const formations: Formation[] = [
    { name: "a line", posts: up(all, front) },
    { name: "an open line", posts: up(all, front, all.length, OPEN) },
    { name: "a block", posts: up(all, front, Math.ceil(Math.sqrt(all.length))) },
    { name: "a line held back", posts: up(all, beside(front, 0, -3)) },
    {
      name: "a shieldwall with spears behind",
      posts: [
        ...up(shields, front, wall, 0),
        ...up(missiles, beside(front, -(wall + missiles.length) / 2 - 1.5)),
        ...up(horse, beside(front, (wall + horse.length) / 2 + 2)),
      ],
    },
    {
      name: "a screen of missiles",
      posts: [...up(missiles, front), ...up([...foot, ...horse], beside(front, 0, -1.5))],
    },
    ...[-1, 1].flatMap((way) => [
      {
        name: `a refused ${way > 0 ? "left" : "right"} flank`,
        posts: [
          ...up(best.slice(0, half), beside(front, way * wing)),
          ...up(best.slice(half), beside(front, way * (wing - half - 1), -2.5)),
        ],
      },
      { name: `a body on the ${way > 0 ? "right" : "left"}`, posts: up(all, beside(front, way * wing), half) },
    ]),
  ];

  const height = bestBy(placesIn(area), (at) => heightAt(scene.battle.ground, at) - distance(at, focus) / 1000, 0);
  if (height && missiles.length > 0) {
    const posts = [...up(missiles, { ...height, facing: front.facing }, 4), ...up([...foot, ...horse], front)];
    formations.push({ name: "archers on height", posts });
  }
  const lane =
    horse[0] &&
    bestBy(placesIn(area), (at) => -legCost(horse[0].walker, at, runFrom(at, focus)) - distance(at, focus) / 4);
  if (lane) {
    const posts = [...up(horse, { ...lane, facing: bearing(lane, focus) }), ...up([...foot, ...missiles], front, half)];
    formations.push({ name: "cavalry with a clear run", posts });
  }
  // In the middle of the table the enemy may come from any side, so a body may stand on any side.
  if (!("edge" in scene.battle.scenario.seats[side].zone)) {
    for (let facing = 0; facing < 360; facing += 45) {
      const at = pointInside(zone, offset(zone.centre, headingOf(facing), width + depth), 0.75);
      formations.push({ name: "a body on one side of the zone", posts: up(all, { ...at, facing }, half) });
    }
    formations.push(
      ...zone.cores.map((core) => ({
        name: "a huddle",
        posts: up(all, { ...meanPoint(core), facing: front.facing }, Math.ceil(Math.sqrt(all.length))),
      })),
    );
  }
  return formations;
}

const CHARGE = 12;

function runFrom(at: Point, focus: Point): Point {
  return offset(at, headingOf(bearing(at, focus)), CHARGE);
}

/** Points all over the zone, an inch or two apart. */
export function placesIn({ scene, zone }: DeploymentArea): Point[] {
  const { width, depth } = scene.battle.scenario.table;
  const step = Math.max(width, depth) > 60 ? 2 : 1;
  const places: Point[] = [];
  for (let y = 1; y < depth; y += step) {
    for (let x = 1; x < width; x += step) if (inRegion(zone, { x, y })) places.push({ x, y });
  }
  return places;
}
