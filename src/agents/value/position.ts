// How well each side is placed for the next turn's fighting.
import { distance } from "../../geometry/point.ts";
import type { Ground } from "../../table/ground.ts";
import { heightAt } from "../../table/surface.ts";
import type { Features } from "./linear.ts";
import { crosses, type FigureForecast, type Forecast, ramp } from "./prospect.ts";

/** A prospect's figures worked out once, since every pair of figures reads them. */
class Post {
  readonly prospect: FigureForecast;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly reach: number;
  readonly might: number;
  readonly survival: number;
  /** The hits that it can take wherever it likes next turn. */
  readonly spare: number;
  /** The might that one hit on it takes. */
  readonly frailty: number;
  /** The spare hits of enemies that could reach it, and the same shared among all that each could reach. */
  menace = 0;
  sharedMenace = 0;

  constructor(prospect: FigureForecast) {
    const { figure, combat, survival, might, locked } = prospect;
    this.prospect = prospect;
    this.x = figure.base.x;
    this.y = figure.base.y;
    this.radius = figure.base.inner;
    this.reach = combat.reach;
    this.might = might;
    this.survival = survival;
    this.spare = combat.meleeHits * survival * (1 - locked);
    this.frailty = might / (combat.hitsPerWound * combat.lives);
  }

  gapTo(other: Post): number {
    const [dx, dy] = [this.x - other.x, this.y - other.y];
    return Math.sqrt(dx * dx + dy * dy) - this.radius - other.radius;
  }

  crosses(gap: number): number {
    return crosses(this.reach, gap);
  }
}

const FAR = 30;

class Stance {
  inOneTurn = 0;
  inTwoTurns = 0;
  farOff = 0;
  prey = 0;
  outreach = 0;
  aiming = 0;
  aimingSafely = 0;
  beset = 0;
  besetLeader = 0;
  besetShooters = 0;
  outnumbered = 0;
  alone = 0;
  backed = 0;
  packed = 0;
  stray = 0;
  high = 0;

  /** What a figure could do to the enemy. */
  threaten(forecast: Forecast, post: Post, enemies: readonly Post[]): void {
    let nearest: Post | undefined;
    let least = Infinity;
    let prey = 0;
    let choice = 0;
    let exposure = 0;
    for (const enemy of enemies) {
      const gap = post.gapTo(enemy);
      if (gap < least) [nearest, least] = [enemy, gap];
      exposure = Math.max(exposure, enemy.crosses(gap) * (1 - enemy.prospect.locked));
      const reached = post.crosses(gap);
      prey = Math.max(prey, reached * enemy.frailty);
      choice += reached;
    }
    if (!nearest) return;
    const { figure, combat, locked } = post.prospect;
    const detour = locked > 0.5 ? 0 : forecast.walk(figure, nearest) - distance(post, nearest);
    const way = Math.min(least + detour, FAR);
    const spare = post.spare * Math.min(post.crosses(way) / (post.crosses(least) + 1e-9), 1);
    if (choice > 0) {
      for (const enemy of enemies) {
        const hits = spare * post.crosses(post.gapTo(enemy));
        enemy.menace += hits;
        enemy.sharedMenace += hits / Math.max(choice, 1);
      }
    }
    this.inOneTurn += post.spare * post.crosses(way);
    this.inTwoTurns += post.spare * ramp((2 * post.reach - way) / post.reach + 0.25);
    this.farOff += (post.spare * way) / FAR;
    this.prey += spare * prey;
    this.outreach += post.spare * post.crosses(way) * (1 - exposure);
    const aiming = combat.missileHits * post.survival * (1 - locked) * ramp((combat.range - least) / 3 + 1);
    this.aiming += aiming;
    this.aimingSafely += aiming * (1 - exposure);
  }

  /** What could be done to a figure, once the enemy's threats are known, and who could help it. */
  endure(ground: Ground, post: Post, friends: readonly Post[]): void {
    const { combat, figure } = post.prospect;
    let help = 0;
    let nearBy = 0;
    let touching = 0;
    let apart = 0;
    let weight = 1e-9;
    for (const friend of friends) {
      if (friend === post) continue;
      const gap = post.gapTo(friend);
      help += friend.spare * friend.crosses(gap);
      nearBy += friend.might * ramp((9 - gap) / 6);
      touching += friend.survival * ramp((1.5 - gap) / 1);
      apart += friend.might * gap;
      weight += friend.might;
    }
    const beset = (post.frailty * post.menace) / (1 + post.menace / 3);
    this.beset += beset;
    if (combat.leader) this.besetLeader += beset;
    if (combat.missileHits > 0) this.besetShooters += combat.missileHits * post.survival * ramp(post.menace);
    this.outnumbered += (post.might * post.menace) / (post.menace + help + combat.meleeHits + 0.1);
    this.alone += (post.frailty * post.sharedMenace) / (1 + help);
    this.backed += (post.might * nearBy) / weight;
    this.packed += post.might * Math.min(touching, 2);
    this.stray += (post.might * Math.min(apart / weight, FAR)) / FAR;
    if (heightAt(ground, figure.base) > 0) this.high += post.might;
  }
}

export function positionFeatures(ground: Ground, forecast: Forecast, total: number): Features {
  const [first, second] = forecast.sides.map((side) => side.map((prospect) => new Post(prospect)));
  const [own, theirs] = [new Stance(), new Stance()];
  for (const post of first) own.threaten(forecast, post, second);
  for (const post of second) theirs.threaten(forecast, post, first);
  for (const post of first) own.endure(ground, post, first);
  for (const post of second) theirs.endure(ground, post, second);
  return {
    inOneTurn: (own.inOneTurn - theirs.inOneTurn) / total,
    inTwoTurns: (own.inTwoTurns - theirs.inTwoTurns) / total,
    farOff: (own.farOff - theirs.farOff) / total,
    prey: (own.prey - theirs.prey) / total,
    outreach: (own.outreach - theirs.outreach) / total,
    aiming: (own.aiming - theirs.aiming) / total,
    aimingSafely: (own.aimingSafely - theirs.aimingSafely) / total,
    beset: (own.beset - theirs.beset) / total,
    besetLeader: (own.besetLeader - theirs.besetLeader) / total,
    besetShooters: (own.besetShooters - theirs.besetShooters) / total,
    outnumbered: (own.outnumbered - theirs.outnumbered) / total,
    alone: (own.alone - theirs.alone) / total,
    backed: (own.backed - theirs.backed) / total,
    packed: (own.packed - theirs.packed) / total,
    stray: (own.stray - theirs.stray) / total,
    high: (own.high - theirs.high) / total,
  };
}
