// The mutations of a deployment. They move bodies of figures, so that the result stays tidy.

import { type DeploymentArea, edgeOf, footprintOf } from "../../agents/deployment-area.ts";
import { rankedBy } from "../../arrays/ranking.ts";
import { bearing, headingOf } from "../../geometry/angle.ts";
import { distance, meanPoint, offset, type Point } from "../../geometry/point.ts";
import { likelyBattleground } from "../../rules/goals.ts";
import type { Post } from "../../state/deployment.ts";
import { pick, type Random } from "../../state/random.ts";
import { facingFrom } from "../../table/table.ts";
import { drawnUp } from "./formations.ts";

export interface MutationContext {
  readonly area: DeploymentArea;
  /** The posts that may change. */
  readonly posts: readonly Post[];
  /** The figures that are to come on later, by their places in the warband. */
  readonly late: readonly number[];
  /** Points all over the zone. */
  readonly places: readonly Point[];
  readonly random: Random;
}

type Mutation = (context: MutationContext) => readonly Post[];

/** Everyone, one arm, one troop, one figure, or a figure and its neighbours. */
function bodyIn({ area: { deployables, scene }, posts, random }: MutationContext): readonly Post[] {
  const one = pick(random, posts);
  const sharing = (trait: (post: Post) => unknown): Post[] => posts.filter((post) => trait(post) === trait(one));
  return pick(random, [
    () => posts,
    () => posts,
    () => sharing(({ figure }) => deployables[figure].arm),
    () => sharing(({ figure }) => deployables[figure].arm),
    () => sharing(({ figure }) => scene.battle.roster[deployables[figure].id].troop),
    () => [one],
    () => rankedBy(posts, (post) => -distance(post, one)).slice(0, 2 + random.below(posts.length)),
  ])();
}

/** Those who stay come first, so that those who move must make way for them. */
function replacing(posts: readonly Post[], moved: readonly Post[]): Post[] {
  return [...posts.filter(({ figure }) => !moved.some((post) => post.figure === figure)), ...moved];
}

function shift(context: MutationContext): Post[] {
  const { random } = context;
  const [way, length] = [headingOf(45 * random.below(8)), pick(random, [1, 2, 3, 5, 8])];
  return replacing(
    context.posts,
    bodyIn(context).map((post) => ({ ...post, ...offset(post, way, length) })),
  );
}

function formAt(context: MutationContext, body: readonly Post[], at: Point): Post[] {
  const { area, random } = context;
  const { scene, side, deployables } = area;
  const some = rankedBy(body, ({ figure }) => {
    const { id, arm } = deployables[figure];
    return scene.battle.roster[id].cost - (arm === "missile" ? 1000 : 0);
  }).map((post) => ({ ...deployables[post.figure], base: footprintOf(area, post).base }));
  const ahead = body[0].facing ?? facingFrom(edgeOf(area));
  const facing = pick(random, [ahead, ahead, bearing(at, likelyBattleground(scene, side, at))]);
  const files = Math.ceil(body.length / pick(random, [1, 1, 2, 2, 3, 4]));
  const order = random.below(4) === 0 ? some.toReversed() : some;
  const posts = drawnUp(area, order, { ...at, facing }, files, pick(random, [0, 0.25, 0.25, 0.5, 1]));
  const onFoot = (figure: number): boolean | undefined => body.find((post) => post.figure === figure)?.onFoot;
  return replacing(
    context.posts,
    posts.map((post) => ({ ...post, onFoot: onFoot(post.figure) })),
  );
}

function reform(context: MutationContext): Post[] {
  const body = bodyIn(context);
  return formAt(context, body, meanPoint(body));
}

function relocate(context: MutationContext): Post[] {
  return formAt(context, bodyIn(context), pick(context.random, context.places));
}

function rejoin(context: MutationContext): Post[] {
  return formAt(context, bodyIn(context), pick(context.random, context.posts));
}

function swap({ posts, random }: MutationContext): Post[] {
  const [one, other] = [pick(random, posts), pick(random, posts)];
  if (one === other) return [...posts];
  return replacing(posts, [
    { ...one, x: other.x, y: other.y, facing: other.facing },
    { ...other, x: one.x, y: one.y, facing: one.facing },
  ]);
}

function dismount({ area, posts, random }: MutationContext): Post[] {
  const riders = posts.filter(({ figure }) => area.deployables[figure].afoot);
  if (riders.length === 0) return [...posts];
  const one = pick(random, riders);
  const chosen = random.below(2) === 0 ? riders : [one];
  return replacing(
    posts,
    chosen.map((post) => ({ ...post, onFoot: !one.onFoot })),
  );
}

/** One who was to come on later starts on the table, in place of another. */
function swapWithReserve({ posts, late, random }: MutationContext): Post[] {
  const out = pick(random, posts);
  return [...posts.filter((post) => post !== out), { ...out, figure: pick(random, late), onFoot: false }];
}

export function mutated(context: MutationContext): readonly Post[] {
  if (context.posts.length === 0) return [];
  const mutations: Mutation[] = [shift, shift, shift, reform, reform, rejoin, swap];
  if (context.places.length > 0) mutations.push(relocate, relocate);
  if (context.area.deployables.some(({ afoot }) => afoot)) mutations.push(dismount);
  if (context.late.length > 0) mutations.push(swapWithReserve, swapWithReserve, swapWithReserve);
  return pick(context.random, mutations)(context);
}
