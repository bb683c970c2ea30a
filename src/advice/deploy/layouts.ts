import { sum } from "d3-array";
import {
  type DeploymentArea,
  filledFrom,
  nearestLegal,
  packedTight,
  turnedToOwnEdge,
} from "../../agents/deployment-area.ts";
import { bestBy } from "../../arrays/ranking.ts";
import { distance, type Point } from "../../geometry/point.ts";
import { isShutIn } from "../../rules/deployment/shut-in.ts";
import { placeToHold } from "../../rules/goals.ts";
import { termsFor } from "../../rules/scoring.ts";
import type { Deployment, Post } from "../../state/deployment.ts";
import { pick, type Random } from "../../state/random.ts";
import { distanceOutside } from "../../table/area.ts";
import type { Edge } from "../../table/table.ts";
import type { DeploymentContext } from "./context.ts";
import { formationsFor, placesIn } from "./formations.ts";
import { mutated } from "./mutations.ts";

/** A legal deployment of a whole side. */
export interface Layout extends Deployment {
  /** The formation that it grew from. */
  readonly origin: string;
}

/** One in this many changes is a change of edge, where there is a choice. */
const EDGE_ODDS = 10;

/** A rider on foot, or a figure that starts off the table, is as different as one that stands this far away. */
const UNMATCHED_DISTANCE = 8;

/** Makes the layouts that are open to a side: legal, with its pinned figures in place, and nobody shut in. */
export class Layouts {
  /** True if the zone has no room for them all on open ground. */
  readonly mayBeShutIn: boolean = false;
  private readonly context: DeploymentContext;
  private readonly pins: readonly Post[];
  private readonly grounds = new Map<Edge, { area: DeploymentArea; places: readonly Point[] }>();

  constructor(context: DeploymentContext, edges: readonly Edge[], pins: readonly Post[]) {
    this.context = context;
    this.pins = pins;
    for (const edge of edges) {
      const plain = context.areaOn(edge);
      const isPinned = (id: number): boolean => pins.some(({ figure }) => plain.deployables[figure].id === id);
      const canPlace: DeploymentArea["canPlace"] = (id, base, taken) => {
        const figure = plain.deployables[id - plain.deployables[0].id];
        const { walker } = figure.afoot?.base.outer === base.outer ? figure.afoot : figure;
        return (
          plain.canPlace(id, base, taken) &&
          (this.mayBeShutIn || isPinned(id) || !isShutIn(plain.scene, plain.side, walker, base))
        );
      };
      this.grounds.set(edge, { area: { ...plain, canPlace }, places: placesIn(plain) });
    }
    this.mayBeShutIn = !edges.some((edge) => this.usualOn(edge));
  }

  /** The script's deployment on every edge, and every formation on each of them or on `only` one. */
  starts(only?: Edge): Layout[] {
    return [...this.grounds].flatMap(([edge, { area }]) => {
      const usual = this.usualOn(edge);
      if (!usual) return [];
      if (only && edge !== only && this.grounds.has(only)) return [usual];
      const starters = usual.posts.slice(this.pins.length).map(({ figure }) => area.deployables[figure]);
      const formed = formationsFor(area, starters).flatMap(({ name, posts }) => this.fit(edge, posts, name) ?? []);
      return [usual, ...formed];
    });
  }

  mutate(layout: Layout, random: Random): Layout | undefined {
    const edges = [...this.grounds.keys()];
    const edge = random.below(EDGE_ODDS) === 0 ? pick(random, edges) : layout.edge;
    const ground = this.grounds.get(edge);
    if (!ground) return undefined;
    if (edge !== layout.edge) return this.fit(edge, turnedToOwnEdge(ground.area, layout), layout.origin);
    const late = [...ground.area.deployables.keys()].filter(
      (one) => !layout.posts.some(({ figure }) => figure === one),
    );
    return this.fit(
      edge,
      mutated({ ...ground, posts: layout.posts.slice(this.pins.length), late, random }),
      layout.origin,
    );
  }

  /** How far the figures that are not pinned would walk, on average, to turn one layout into another. */
  distanceBetween(one: Layout, other: Layout): number {
    const { scene, deployables } = this.context.areaOn(one.edge);
    const kindOf = ({ figure, onFoot }: Post): string =>
      `${scene.battle.roster[deployables[figure].id].troop} ${onFoot}`;
    const free = new Set(other.posts.slice(this.pins.length));
    const walks = one.posts.slice(this.pins.length).map((post) => {
      const twin = bestBy([...free], (each) => (kindOf(each) === kindOf(post) ? -distance(each, post) : -Infinity));
      if (twin) free.delete(twin);
      return twin ? distance(twin, post) : UNMATCHED_DISTANCE;
    });
    return sum(walks) / Math.max(walks.length, 1);
  }

  /** The inches from a place that scores for being held, on average by cost, of those who would fight for it. */
  lagOf({ edge, posts }: Layout): number {
    const { scene, side, deployables } = this.grounds.get(edge)?.area ?? this.context.areaOn(edge);
    const place = termsFor(scene, side, "holding").length > 0 ? placeToHold(scene, side) : undefined;
    const fighters = posts.filter(({ figure }) => deployables[figure].arm !== "missile");
    if (!place || fighters.length === 0) return 0;
    const costOf = ({ figure }: Post): number => scene.battle.roster[deployables[figure].id].cost;
    return sum(fighters, (post) => costOf(post) * distanceOutside(place, post)) / sum(fighters, costOf);
  }

  private usualOn(edge: Edge): Layout | undefined {
    const { seat, posts } = this.context.usualOn(edge);
    const origin = "the default deployment";
    const area = this.grounds.get(edge)?.area;
    const layout = this.fit(edge, posts, origin);
    if (layout || !area || this.pins.length > 0) return layout;
    const packed = packedTight(area, posts);
    return packed && { seat, edge, posts: packed, origin };
  }

  private fit(edge: Edge, wantedPosts: readonly Post[], origin: string): Layout | undefined {
    const area = this.grounds.get(edge)?.area;
    const posts = area && nearestLegal(area, filledFrom(area, this.pins, wantedPosts), this.pins.length);
    return area && posts && { seat: area.side, edge, posts, origin };
  }
}
