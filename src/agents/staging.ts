import { roundFacing } from "../geometry/angle.ts";
import { type Base, placed } from "../geometry/base.ts";
import type { Point } from "../geometry/point.ts";
import { gridAround } from "../geometry/point.ts";
import { pack, placeAll, type Room } from "../rules/deployment.ts";
import type { FieldScene } from "../rules/field.ts";
import type { Action } from "../rules/ruleset.ts";
import type { Deployment, Post } from "../state/deployment.ts";
import type { Side } from "../state/side.ts";
import type { Region } from "../table/area.ts";
import { distanceFromEdge, EDGES, type Edge, facingFrom, type Table } from "../table/table.ts";
import type { Walker } from "../table/walker.ts";

/** The base that a figure stands on, and the table as it then finds it. */
interface Footing {
  readonly base: Base;
  readonly walker: Walker;
}

/** A figure that is waiting to be deployed. */
export interface Trooper extends Footing {
  readonly id: number;
  readonly arm: "foot" | "missile" | "horse";
  readonly shield: boolean;
  /** It can fight from behind a friend. */
  readonly spear: boolean;
  /** Only for a rider who may start without his mount. */
  readonly afoot?: Footing;
}

/** A side's deployment as either game poses it. */
export interface DeploymentArea {
  readonly scene: FieldScene;
  readonly side: Side;
  readonly zone: Region;
  /** The whole warband, in its order. */
  readonly troopers: readonly Trooper[];
  /** How many of them start on the table. */
  readonly count: number;
  readonly hasFacing: boolean;
  readonly room: Room;
}

export interface DeployAction extends Action {
  readonly type: "deploy";
  /** Here a figure is given by its id in the game. */
  readonly placements: readonly Post[];
}

/** Figures are fitted to the marks of a tape measure. */
const STEP = 0.25;

const NEARBY: readonly Point[] = gridAround(28);

export function edgeOf({ scene, side }: DeploymentArea): Edge {
  return scene.state.edges[side] ?? "south";
}

export function footingOf({ troopers }: DeploymentArea, { figure, onFoot }: Post): Footing {
  return (onFoot && troopers[figure].afoot) || troopers[figure];
}

export function baseAt(staging: DeploymentArea, post: Post): Base {
  const facing = staging.hasFacing ? (post.facing ?? facingFrom(edgeOf(staging))) : 0;
  return placed(footingOf(staging, post).base, post, facing);
}

export function actionOf(staging: DeploymentArea, posts: readonly Post[]): DeployAction {
  const placements = posts.map((post) => ({ ...tidied(staging, post), figure: staging.troopers[post.figure].id }));
  return { type: "deploy", placements };
}

export function postsOf({ troopers }: DeploymentArea, { placements }: DeployAction): Post[] {
  return placements.map((post) => ({ ...post, figure: troopers.findIndex(({ id }) => id === post.figure) }));
}

/** A post with the fields that its game and its figure have a use for, and no others. */
function tidied(staging: DeploymentArea, post: Post): Post {
  const { x, y, facing } = baseAt(staging, post);
  const onFoot = post.onFoot && staging.troopers[post.figure].afoot;
  return { figure: post.figure, x, y, ...(staging.hasFacing && { facing }), ...(onFoot && { onFoot: true }) };
}

/** Some posts, and then as many of `others` as it takes to put the right number on the table. */
export function completed({ count }: DeploymentArea, posts: readonly Post[], others: readonly Post[]): Post[] {
  const rest = others.filter(({ figure }) => !posts.some((post) => post.figure === figure));
  return [...posts, ...rest].slice(0, count);
}

/** Legal posts as near to these as there is room, the earlier served first. The first `fixed` need not be on the marks. */
export function fitted(staging: DeploymentArea, posts: readonly Post[], fixed = 0): Post[] | undefined {
  const { zone, troopers, room } = staging;
  const wishes = posts.map((post) => ({ figure: troopers[post.figure].id, base: baseAt(staging, post) }));
  const exact = wishes.slice(0, fixed).map(({ base }) => base);
  const onMark = (inches: number): number => Math.round(inches / STEP) * STEP;
  function* nearby(base: Base): Iterable<Point> {
    if (exact.includes(base)) yield base;
    for (const { x, y } of NEARBY) yield { x: onMark(base.x) + x * STEP, y: onMark(base.y) + y * STEP };
  }
  const placements = placeAll(zone, wishes, room, nearby);
  return placements?.map(({ x, y }, index) => tidied(staging, { ...posts[index], x, y }));
}

/** The same figures packed into a zone that is too tight for them to stand where they like. */
export function squeezed(staging: DeploymentArea, posts: readonly Post[]): Post[] | undefined {
  const wishes = posts.map((post) => ({ figure: staging.troopers[post.figure].id, base: baseAt(staging, post) }));
  return pack(staging.zone, wishes, staging.room)?.map(({ figure, x, y }) =>
    tidied(staging, { ...posts[wishes.findIndex((wish) => wish.figure === figure)], x, y }),
  );
}

/** A deployment's posts for the edge that the side really has. Those along its own edge go round the table with it. */
export function postsOn(staging: DeploymentArea, { edge, posts }: Pick<Deployment, "edge" | "posts">): readonly Post[] {
  const { seats, table } = staging.scene.battle.scenario;
  const { zone } = seats[staging.side];
  const to = edgeOf(staging);
  if (edge === to || !("edge" in zone && zone.edge === "own")) return posts;
  return posts.map((post) => ({
    ...post,
    ...carried(table, edge, to, post),
    facing: post.facing === undefined ? undefined : roundFacing(post.facing + facingFrom(to) - facingFrom(edge)),
  }));
}

/** The point that is as far in from one edge, and the same share of the way along it, as a point is from another. */
function carried(table: Table, from: Edge, to: Edge, point: Point): Point {
  const leftOf = (edge: Edge): Edge => EDGES[(EDGES.indexOf(edge) + 1) % 4];
  const lengthOf = (edge: Edge): number => (edge === "south" || edge === "north" ? table.width : table.depth);
  const depth = distanceFromEdge(table, from, point);
  const along = (distanceFromEdge(table, leftOf(from), point) / lengthOf(from)) * lengthOf(to);
  if (to === "south") return { x: along, y: depth };
  if (to === "north") return { x: table.width - along, y: table.depth - depth };
  return to === "west" ? { x: depth, y: table.depth - along } : { x: table.width - depth, y: along };
}
