import { type Base, placed } from "../../../geometry/base.ts";
import { gap, OVERLAP_TOLERANCE, overlaps, segmentWithin } from "../../../geometry/gap.ts";
import { between, distance, type Point } from "../../../geometry/point.ts";
import { exitBy, exitsByOwnEdge } from "../../../rules/edges.ts";
import { BOTH_SIDES } from "../../../rules/figure-index.ts";
import { breachBy, exactInches, figureOnTable, figuresAlong, NO_FOES, nameOf } from "../../../rules/figures.ts";
import { roundedPath, staysOnTable } from "../../../rules/paths.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { BARRIER_NAMES, MOVE_TOLERANCE, standingBreach, touches } from "../../../rules/standing.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf } from "../../../state/side.ts";
import { blockOn, pathCost } from "../../../table/walker.ts";
import type { Move } from "./action.ts";
import { engagesAll, foesAt, inReach, isFoughtByChoice, REACH } from "./engagement.ts";
import { hurdleOf, type Mobility } from "./mobility.ts";
import { footBase, isMounted, isPrisoner, isSolid, modelsOf } from "./models.ts";
import { isEscort } from "./prisoners.ts";
import type { Model, Scene } from "./state.ts";

type Dismounting = Pick<Move, "dismount">;

export function ridesOn(model: Model, dismounting?: Dismounting): boolean {
  return isMounted(model) && !dismounting?.dismount;
}

/** A model's whole move: its mount's if it rides, half with loot, and a prisoner's is his slowest guard's. */
export function paceOf(scene: Scene, model: Model, dismounting?: Dismounting): number {
  if (isPrisoner(model))
    return Math.min(...modelsOf(scene, model.guards).map((guard) => (isPrisoner(guard) ? 0 : paceOf(scene, guard))));
  const { profile, mount } = model;
  const move = ridesOn(model, dismounting)
    ? Math.max(scene.battle.profiles[mount].move + profile.extraMove, 1)
    : profile.move;
  return model.marker === NONE ? move : move / 2;
}

/** How far a model may go, once it has stood up if it must. */
export function allowanceOf(scene: Scene, model: Model, dismounting?: Dismounting): number {
  return paceOf(scene, model, dismounting) / (model.stance === "prone" ? 2 : 1);
}

export function mobilityFor({ battle }: Scene, model: Model, dismounting?: Dismounting): Mobility {
  return battle.mobility[ridesOn(model, dismounting) ? model.mount : model.id];
}

export function baseOn(model: Model, dismounting: Dismounting, at: Point): Base {
  return dismounting.dismount ? footBase(at) : placed(model.base, at, 0);
}

export function endOf(model: Model, move: Move): Base {
  return baseOn(model, move, move.path.at(-1) ?? model.base);
}

/** Whether a model will engage the enemies that it comes near on a move. */
export function willEngage(model: Model, move?: Pick<Move, "engage">): boolean {
  return model.profile.kind === "warrior" && !isPrisoner(model) && (!model.peaceful || (move?.engage?.length ?? 0) > 0);
}

/** Where a model would sit, if its move ends with mounting: on its mount's base. */
export function saddleOf(scene: Scene, model: Model, { mount }: Move): Base | undefined {
  return mount ? figureOnTable(scene, scene.battle.mounts[model.id] ?? NONE)?.base : undefined;
}

/** The enemies that a move would engage, at its `end` or from the saddle. One who is engaged on foot does not mount. */
export function foesAfter(scene: Scene, model: Model, move: Move, end: Base): readonly number[] {
  const foes = foesAt(scene, model, end, move.engage ?? NO_FOES, willEngage(model, move));
  const saddle = foes.length === 0 ? saddleOf(scene, model, move) : undefined;
  return saddle ? foesAt(scene, model, saddle, NO_FOES, willEngage(model, move)) : foes;
}

/** Whether a path takes a model off the table where it may go: by its own edge or one that scores, or a prisoner after his guards. */
export function exits(scene: Scene, model: Model, path: readonly Point[]): boolean {
  if (model.profile.kind !== "warrior") return false;
  if (!isPrisoner(model)) return exitsByOwnEdge(scene, model, path) || exitBy(scene, model, path) !== undefined;
  const gone = modelsOf(scene, model.guards).filter(({ presence }) => presence === "left");
  return isEscort(gone) && exitsByOwnEdge(scene, { ...model, side: enemyOf(model.side) }, path);
}

/** Checks a move's path, its end and what it means to do there. `budget` replaces the model's own allowance. */
export function moveBreach(
  scene: Scene,
  model: Model,
  move: Move,
  budget = allowanceOf(scene, model, move),
): Breach | undefined {
  const path = roundedPath(move.path);
  if (!path) return breachBy(scene, model, "move.rate", "is given a place that is not a number");
  if (move.dismount && !isMounted(model)) return breachBy(scene, model, "move.mount", "is not mounted");
  const leaves = exits(scene, model, path);
  if (!staysOnTable(scene, path, leaves)) {
    return breachBy(scene, model, isPrisoner(model) ? "ransom.escort" : "move.leave", "may not leave the table there");
  }
  const end = baseOn(model, move, path.at(-1) ?? model.base);
  return (
    distanceBreach(scene, model, move, path, budget) ??
    basesBreach(scene, model, path, end.inner) ??
    (willEngage(model, move) ? reachBreach(scene, model, path, end) : undefined) ??
    (leaves ? undefined : standingBreach(scene, model, end)) ??
    intentBreach(scene, model, move, end)
  );
}

function distanceBreach(
  scene: Scene,
  model: Model,
  move: Move,
  path: readonly Point[],
  budget: number,
): Breach | undefined {
  const { walker } = mobilityFor(scene, model, move);
  const cost = pathCost(walker, model.base, path);
  if (cost <= budget + MOVE_TOLERANCE) return undefined;
  const block = path.map((to, leg) => blockOn(walker, path[leg - 1] ?? model.base, to)).find(Boolean);
  const hurdle = block && hurdleOf(block);
  if (block)
    return breachBy(
      scene,
      model,
      hurdle ? `move.${hurdle}` : "move.terrain",
      `cannot pass ${BARRIER_NAMES[block.kind]}`,
    );
  const rule = model.stance === "prone" && cost <= 2 * budget ? "move.prone" : "move.rate";
  return breachBy(scene, model, rule, `may move ${exactInches(budget)}, and this path costs ${exactInches(cost)}`);
}

/** A path passes through no base but those of loose mounts, monks, the captive and the camp follower. */
export function basesBreach(
  scene: Scene,
  model: Model,
  path: readonly Point[],
  radius: number,
  ignoring = NONE,
): Breach | undefined {
  let from: Point = model.base;
  for (const to of path) {
    for (const other of figuresAlong(scene, from, to, radius, BOTH_SIDES, model.id, ignoring)) {
      if (!isSolid(other) || !segmentWithin(other.base, from, to, radius - 2 * OVERLAP_TOLERANCE)) continue;
      return breachBy(scene, model, "move.rate", `cannot pass through ${nameOf(scene, other)}`);
    }
    from = to;
  }
  return undefined;
}

const PROBE_STEP = 0.2;

/** Once within reach of an enemy a model goes no further than would close the gap, and must end engaged with it. */
export function reachBreach(
  scene: Scene,
  model: Model,
  path: readonly Point[],
  end: Base,
  ignoring = NONE,
): Breach | undefined {
  let beyond = 0;
  for (let leg = path.length - 1; leg >= 0; leg--) {
    const from = leg === 0 ? model.base : path[leg - 1];
    const to = path[leg];
    const length = distance(from, to);
    for (const enemy of figuresAlong(scene, from, to, end.inner + REACH, enemyOf(model.side), ignoring)) {
      if (!engagesAll(enemy) || !segmentWithin(enemy.base, from, to, end.inner + REACH)) continue;
      const allowedWithin = inReach(scene, end, enemy.base) ? REACH + PROBE_STEP / 4 : 0;
      // Walls and heights may part the two for some of the way, so the leg is tried a step at a time.
      for (let left = Math.max(allowedWithin - beyond, 0); left <= length; left += PROBE_STEP) {
        const point = between(to, from, length === 0 ? 0 : left / length);
        if (distance(point, enemy.base) > end.outer + enemy.base.outer + REACH) {
          // Once the two are drawing apart, the rest of the leg is further off still.
          if ((from.x - to.x) * (enemy.base.x - point.x) + (from.y - to.y) * (enemy.base.y - point.y) < 0) break;
          continue;
        }
        const there = placed(end, point, 0);
        if (gap(there, enemy.base) > REACH - OVERLAP_TOLERANCE || !inReach(scene, there, enemy.base)) continue;
        return breachBy(scene, model, "move.engage", `comes within 1" of ${nameOf(scene, enemy)}, and must stop there`);
      }
    }
    beyond += length;
  }
  return undefined;
}

function intentBreach(scene: Scene, model: Model, move: Move, end: Base): Breach | undefined {
  if (move.dismount && overlaps(end, model.base))
    return breachBy(scene, model, "move.mount", "must step clear of the mount");
  if (move.mount) {
    const saddle = saddleOf(scene, model, move);
    if (!saddle || isPrisoner(model) || !touches(scene, end, saddle))
      return breachBy(scene, model, "move.mount", "must end touching his own loose mount");
  }
  for (const id of move.engage ?? []) {
    const enemy = scene.battle.opponents[model.side].includes(id) ? figureOnTable(scene, id) : undefined;
    if (enemy?.peaceful) return breachBy(scene, enemy, "hire.camp-follower", "cannot be attacked until she attacks");
    const fightable = enemy && (engagesAll(enemy) || isFoughtByChoice(enemy)) && willEngage(model, move);
    if (!fightable || !inReach(scene, end, enemy.base))
      return breachBy(scene, model, "move.engage", 'can choose to fight only an enemy within 1"');
  }
  return undefined;
}
