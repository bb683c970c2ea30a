import { appended } from "../../../arrays/short-lists.ts";
import { FACES, type Face, faceToward, halfLengthOf, spanOnFace } from "../../../geometry/arc.ts";
import type { Base } from "../../../geometry/base.ts";
import { disengage, figuresNear, NO_FOES } from "../../../rules/figures.ts";
import { CONTACT, touches } from "../../../rules/standing.ts";
import { enemyOf } from "../../../state/side.ts";
import type { Figure, Scene, StateDraft } from "./state.ts";

/** The enemies that a figure would touch if it stood on `base`. */
export function foesAt(scene: Scene, figure: Figure, base: Base): readonly number[] {
  let foes = NO_FOES;
  for (const enemy of figuresNear(scene, base, CONTACT, enemyOf(figure.side)))
    if (touches(scene, base, enemy.base)) foes = appended(foes, enemy.id);
  return foes;
}

/** Puts a figure on another base, and updates everyone's `foes`. */
export function relocate(draft: StateDraft, id: number, base: Base): void {
  disengage(draft, id);
  const figure = draft.edit(id);
  draft.place(id, base);
  figure.foes = foesAt(draft, figure, base);
  for (const foe of figure.foes) {
    const enemy = draft.edit(foe);
    enemy.foes = appended(enemy.foes, id);
  }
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
