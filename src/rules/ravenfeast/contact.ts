import { FACES, type Face, faceToward, halfLengthOf, spanOnFace } from "../../geometry/arc.ts";
import type { Base } from "../../geometry/base.ts";
import { overlaps, within } from "../../geometry/gap.ts";
import { enemyOf } from "../../state/side.ts";
import type { Barrier } from "../../table/barrier.ts";
import { liesOnTable, parted, terrainUnder } from "../../table/ground.ts";
import type { Breach } from "../ruleset.ts";
import { breachBy, nameOf } from "./figures.ts";
import type { Figure, Scene, Umpire } from "./state.ts";

/** Bases this close are touching. */
export const CONTACT = 0.05;

export const NO_FOES: readonly number[] = [];

export function touches({ battle }: Scene, a: Base, b: Base): boolean {
  return within(a, b, CONTACT + 1e-9) && !parted(battle.ground, a, b);
}

/** The enemies that a figure would touch if it stood on `base`. */
export function foesAt(scene: Scene, figure: Figure, base: Base): readonly number[] {
  let foes = NO_FOES;
  for (const id of scene.battle.members[enemyOf(figure.side)]) {
    const enemy = scene.state.figures[id];
    if (enemy.presence === "table" && touches(scene, base, enemy.base)) foes = [...foes, id];
  }
  return foes;
}

/** Sets a figure down somewhere else, and keeps everyone's list of foes true. */
export function relocate(umpire: Umpire, id: number, base: Base): void {
  disengage(umpire, id);
  const figure = umpire.edit(id);
  figure.base = base;
  figure.foes = foesAt(umpire, figure, base);
  for (const foe of figure.foes) {
    const enemy = umpire.edit(foe);
    enemy.foes = [...enemy.foes, id];
  }
}

export function disengage(umpire: Umpire, id: number): void {
  for (const foe of umpire.state.figures[id].foes) {
    const enemy = umpire.edit(foe);
    enemy.foes = enemy.foes.filter((other) => other !== id);
  }
  umpire.edit(id).foes = NO_FOES;
}

/** The figure that stands where `base` would, leaving aside its owner and any who are `leaving` their places. */
export function occupant({ state }: Scene, owner: Figure, base: Base, leaving = NO_FOES): Figure | undefined {
  for (const other of state.figures) {
    if (other.presence !== "table" || other.id === owner.id || !overlaps(base, other.base)) continue;
    if (!leaving.includes(other.id)) return other;
  }
  return undefined;
}

/** The same answer as `standingBreach`, without the words. */
export function canStand(scene: Scene, figure: Figure, base: Base, leaving = NO_FOES): boolean {
  const { ground } = scene.battle;
  return (
    !occupant(scene, figure, base, leaving) &&
    liesOnTable(ground.table, base) &&
    !terrainUnder(ground, base, figure.profile.infantry)
  );
}

export const BARRIER_NAMES: Readonly<Record<Barrier["kind"], string>> = {
  fence: "a fence",
  hedge: "a hedge",
  wall: "a wall",
  building: "a building",
  door: "a door that only infantry may use",
  shore: "water",
  drop: "a sheer edge",
};

export function standingBreach(scene: Scene, figure: Figure, base: Base, leaving = NO_FOES): Breach | undefined {
  const { ground } = scene.battle;
  if (!liesOnTable(ground.table, base))
    return breachBy(scene, figure, "table.edge", "would hang over the table's edge");
  const terrain = terrainUnder(ground, base, figure.profile.infantry);
  if (terrain) return breachBy(scene, figure, "move.terrain", `cannot stand on ${BARRIER_NAMES[terrain]}`);
  const other = occupant(scene, figure, base, leaving);
  return other && breachBy(scene, figure, "move.through", `would stand on ${nameOf(scene, other)}`);
}

/** Whether there is an enemy on each of a figure's four sides: for a large base, covering half of each. */
export function isSurrounded({ state }: Scene, figure: Figure): boolean {
  if (figure.foes.length < FACES.length) return false;
  const bases = figure.foes.map((foe) => state.figures[foe].base);
  return FACES.every((face) => {
    const beside = bases.filter((base) => faceToward(figure.base, base) === face);
    const needed = figure.profile.infantry ? CONTACT : halfLengthOf(figure.base, face) - CONTACT;
    return lengthCovered(figure.base, face, beside) >= needed;
  });
}

function lengthCovered(base: Base, face: Face, others: readonly Base[]): number {
  let covered = 0;
  let reached = -Infinity;
  for (const { from, to } of others.map((other) => spanOnFace(base, face, other)).sort((a, b) => a.from - b.from)) {
    covered += Math.max(to - Math.max(from, reached), 0);
    reached = Math.max(reached, to);
  }
  return covered;
}
