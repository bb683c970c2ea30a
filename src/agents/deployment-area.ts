import { roundFacing } from "../geometry/angle.ts";
import { type Base, placed } from "../geometry/base.ts";
import { gridAround, type Point } from "../geometry/point.ts";
import type { CommonScene } from "../rules/common.ts";
import { type PlacementCheck, type PreferredPlace, pack, placeAll } from "../rules/deployment/placement.ts";
import type { Action } from "../rules/ruleset.ts";
import type { Deployment, Post } from "../state/deployment.ts";
import type { Side } from "../state/side.ts";
import type { Region } from "../table/area.ts";
import { distanceFromEdge, EDGES, type Edge, facingFrom, type Table } from "../table/table.ts";
import type { Walker } from "../table/walker.ts";

/** A figure's base, and how it moves over terrain on that base. */
interface Footprint {
  readonly base: Base;
  readonly walker: Walker;
}

/** A figure that is waiting to be deployed. */
export interface DeployableFigure extends Footprint {
  readonly id: number;
  readonly arm: "foot" | "missile" | "horse";
  readonly shield: boolean;
  /** It can fight from behind a friend. */
  readonly spear: boolean;
  /** Only for a rider who may start without his mount. */
  readonly afoot?: Footprint;
}

/** Where a side may deploy, and with what. */
export interface DeploymentArea {
  readonly scene: CommonScene;
  readonly side: Side;
  readonly zone: Region;
  /** The whole warband, in its order. */
  readonly deployables: readonly DeployableFigure[];
  /** How many of them start on the table. */
  readonly count: number;
  readonly hasFacing: boolean;
  readonly canPlace: PlacementCheck;
}

export interface DeployAction extends Action {
  readonly type: "deploy";
  /** Here a figure is given by its id in the game. */
  readonly placements: readonly Post[];
}

/** Figures stand on quarter inches, so that a person can place them with a tape measure. */
const STEP = 0.25;

const NEARBY: readonly Point[] = gridAround(28);

export function edgeOf({ scene, side }: DeploymentArea): Edge {
  return scene.state.edges[side] ?? "south";
}

export function footprintOf({ deployables }: DeploymentArea, { figure, onFoot }: Post): Footprint {
  return (onFoot && deployables[figure].afoot) || deployables[figure];
}

export function baseAt(area: DeploymentArea, post: Post): Base {
  const facing = area.hasFacing ? (post.facing ?? facingFrom(edgeOf(area))) : 0;
  return placed(footprintOf(area, post).base, post, facing);
}

export function deployActionOf(area: DeploymentArea, posts: readonly Post[]): DeployAction {
  const placements = posts.map((post) => ({ ...normalised(area, post), figure: area.deployables[post.figure].id }));
  return { type: "deploy", placements };
}

export function postsOf({ deployables }: DeploymentArea, { placements }: DeployAction): Post[] {
  return placements.map((post) => ({ ...post, figure: deployables.findIndex(({ id }) => id === post.figure) }));
}

/** A post with the fields that its game and its figure have a use for, and no others. */
function normalised(area: DeploymentArea, post: Post): Post {
  const { x, y, facing } = baseAt(area, post);
  const onFoot = post.onFoot && area.deployables[post.figure].afoot;
  return { figure: post.figure, x, y, ...(area.hasFacing && { facing }), ...(onFoot && { onFoot: true }) };
}

/** Some posts, and then as many of `others` as it takes to put the right number on the table. */
export function filledFrom({ count }: DeploymentArea, posts: readonly Post[], others: readonly Post[]): Post[] {
  const rest = others.filter(({ figure }) => !posts.some((post) => post.figure === figure));
  return [...posts, ...rest].slice(0, count);
}

function preferredPlaces(area: DeploymentArea, posts: readonly Post[]): PreferredPlace[] {
  return posts.map((post) => ({ figure: area.deployables[post.figure].id, base: baseAt(area, post) }));
}

/** Legal posts as near to these as there is room, taken in order. The first `fixed` may be off the quarter inches. */
export function nearestLegal(area: DeploymentArea, posts: readonly Post[], fixed = 0): Post[] | undefined {
  const preferred = preferredPlaces(area, posts);
  const exact = preferred.slice(0, fixed).map(({ base }) => base);
  const onGrid = (inches: number): number => Math.round(inches / STEP) * STEP;
  function* nearby(base: Base): Iterable<Point> {
    if (exact.includes(base)) yield base;
    for (const { x, y } of NEARBY) yield { x: onGrid(base.x) + x * STEP, y: onGrid(base.y) + y * STEP };
  }
  const placements = placeAll(area.zone, preferred, area.canPlace, nearby);
  return placements?.map(({ x, y }, index) => normalised(area, { ...posts[index], x, y }));
}

/** The same figures packed into a zone that is too tight for them to stand where they like. */
export function packedTight(area: DeploymentArea, posts: readonly Post[]): Post[] | undefined {
  const preferred = preferredPlaces(area, posts);
  return pack(area.zone, preferred, area.canPlace)?.map(({ figure, x, y }) =>
    normalised(area, { ...posts[preferred.findIndex((place) => place.figure === figure)], x, y }),
  );
}

/** A deployment's posts for the edge that the side really has. Those along its own edge go round the table with it. */
export function turnedToOwnEdge(
  area: DeploymentArea,
  { edge, posts }: Pick<Deployment, "edge" | "posts">,
): readonly Post[] {
  const { seats, table } = area.scene.battle.scenario;
  const { zone } = seats[area.side];
  const to = edgeOf(area);
  if (edge === to || !("edge" in zone && zone.edge === "own")) return posts;
  return posts.map((post) => ({
    ...post,
    ...alongOtherEdge(table, edge, to, post),
    facing: post.facing === undefined ? undefined : roundFacing(post.facing + facingFrom(to) - facingFrom(edge)),
  }));
}

/** The point that is as far in from one edge, and the same share of the way along it, as a point is from another. */
function alongOtherEdge(table: Table, from: Edge, to: Edge, point: Point): Point {
  const leftOf = (edge: Edge): Edge => EDGES[(EDGES.indexOf(edge) + 1) % 4];
  const lengthOf = (edge: Edge): number => (edge === "south" || edge === "north" ? table.width : table.depth);
  const depth = distanceFromEdge(table, from, point);
  const along = (distanceFromEdge(table, leftOf(from), point) / lengthOf(from)) * lengthOf(to);
  if (to === "south") return { x: along, y: depth };
  if (to === "north") return { x: table.width - along, y: table.depth - depth };
  return to === "west" ? { x: depth, y: table.depth - along } : { x: table.width - depth, y: along };
}
