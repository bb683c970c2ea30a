import { angleBetween, bearing } from "../../../../geometry/angle.ts";
import { FRONT, inArc } from "../../../../geometry/arc.ts";
import { gap } from "../../../../geometry/gap.ts";
import { distance, meanPoint } from "../../../../geometry/point.ts";
import { enemiesOf, idsOf, inMelee, nearestTo } from "../../../../rules/figures.ts";
import { placeToHold } from "../../../../rules/goals.ts";
import type { Side } from "../../../../state/side.ts";
import { inRegion } from "../../../../table/area.ts";
import type { RavenfeastAction } from "../../rules/action.ts";
import { isSheltered } from "../../rules/attack-dice.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { membersOf } from "../../rules/wall.ts";
import { wallsOf } from "../../rules/wall-forming.ts";
import type { Mover } from "../menu/mover.ts";
import { fillGap, formWallToward, longestWallMove, shieldsNear } from "../menu/walls.ts";
import { carriers } from "./loot.ts";
import type { Style } from "./styles.ts";

/** A wall is kept while the enemy is within this many degrees of straight ahead. */
const AHEAD = 50;

/** Forms a wall with the shields nearby, if the enemy is about to arrive. */
export function formWallIfThreatened(mover: Mover, style: Style, nearest: Figure): RavenfeastAction | undefined {
  const { scene, figure, enemies } = mover;
  if (style.wallAt === 0) return undefined;
  const apart = gap(figure.base, nearest.base);
  if (apart > style.wallAt || scene.battle.takesLoot[figure.side] || enemies.some(inMelee)) return undefined;
  const shields = shieldsNear(scene, figure);
  if (shields.length < scene.battle.data.values.smallestWall) return undefined;
  const enemyCentre = meanPoint(enemies.filter(({ base }) => distance(base, nearest.base) < 8).map(({ base }) => base));
  const advance = Math.max(Math.min(4.5, apart - 2), 0);
  return (
    formWallToward(scene, shields, enemyCentre, advance) ??
    (advance > 2 ? formWallToward(scene, shields, enemyCentre, advance / 2) : undefined)
  );
}

function shouldDissolve(scene: Scene, style: Style, wall: Figure): boolean {
  const members = membersOf(scene, wall);
  let sheltered = 0;
  let exposed = 0;
  for (const member of members) {
    for (const foe of member.foes) {
      if (isSheltered(member, scene.state.figures[foe])) sheltered++;
      else if (!inArc(member.base, FRONT, scene.state.figures[foe].base)) exposed++;
    }
  }
  const idle = members.filter((member) => !inMelee(member)).length;
  if (sheltered + exposed > 0) return exposed > sheltered || idle > 3 * sheltered + 2;
  const enemies = enemiesOf(scene, wall);
  const middle = meanPoint(members.map(({ base }) => base));
  const nearest = nearestTo(middle, enemies);
  if (!nearest || enemies.some(inMelee) || carriers(enemies).length > 0) return true;
  if (angleBetween(bearing(middle, nearest.base), wall.base.facing) > AHEAD) return true;
  const place = placeToHold(scene, wall.side);
  const stalled = !longestWallMove(scene, wall, 1) && !(place && inRegion(place, middle));
  return stalled || distance(middle, nearest.base) > style.wallAt + 4;
}

export function wallsToDissolve(scene: Scene, style: Style, side: Side): number[] {
  return idsOf(wallsOf(scene, side).filter((wall) => shouldDissolve(scene, style, wall)));
}

/** What a member does for its wall: plugs a gap while it fights, or marches it forward. */
export function moveInWall(scene: Scene, member: Figure): RavenfeastAction | undefined {
  if (membersOf(scene, member).some((other) => inMelee(other) || other.moved)) return fillGap(scene, member);
  const march = longestWallMove(scene, member, 1);
  const place = placeToHold(scene, member.side);
  if (!march || !place || !inRegion(place, member.base)) return march;
  const { x, y, forward } = member.base;
  return inRegion(place, { x: x + forward.x * march.distance, y: y + forward.y * march.distance }) ? march : undefined;
}
