import { type Base, makeBase, placed } from "../../../geometry/base.ts";
import { within } from "../../../geometry/gap.ts";
import type { Point } from "../../../geometry/point.ts";
import { figuresNear } from "../../../rules/figures.ts";
import { NONE } from "../../../state/game-state.ts";
import { FOOT_BASE } from "./profile.ts";
import type { Model, Scene, StateDraft } from "./state.ts";

export function isMounted(model: Model): boolean {
  return model.mount !== NONE;
}

/** Whether it has a missile weapon that carries further than one that is thrown. */
export function isMarksman({ profile }: Pick<Model, "profile">): boolean {
  return profile.missiles.length > 0 && profile.missiles.some(({ range }) => range > 8);
}

export function isPrisoner(model: Model): boolean {
  return model.guards.length > 0;
}

export function isOnTheTable(model: Model): boolean {
  return model.presence === "table";
}

/** On its feet or its horse, free, and not lost to this turn. */
export function isReady(model: Model): boolean {
  return isOnTheTable(model) && model.stance === "standing" && !model.stunned && !isPrisoner(model);
}

/** Whether it is of a kind that the enemy may attack. */
export function isOpponent({ profile }: Model): boolean {
  return profile.kind === "warrior" || profile.kind === "monk";
}

/** Whether others must go round it. */
export function isSolid(model: Model): boolean {
  return isOnTheTable(model) && model.profile.kind === "warrior" && !model.peaceful;
}

export function isNear(a: Model, b: Model, inches: number): boolean {
  return within(a.base, b.base, inches + 1e-9);
}

/** A model's free friends within a distance, itself among them. */
export function friendsNear(scene: Scene, model: Model, inches: number): Model[] {
  return figuresNear(scene, model.base, inches, model.side).filter(
    (friend) => friend.profile.kind === "warrior" && !isPrisoner(friend) && isNear(model, friend, inches),
  );
}

export function modelsOf({ state }: Scene, ids: readonly number[]): Model[] {
  return ids.map((id) => state.figures[id]);
}

const ON_FOOT = makeBase(FOOT_BASE, { x: 0, y: 0, facing: 0 });

export function footBase(at: Point): Base {
  return placed(ON_FOOT, at, 0);
}

export function tellCondition(draft: StateDraft, figure: number, condition: string, on: boolean): void {
  draft.emit?.({ type: "condition", figures: [figure], condition, on });
}

export function tellPlaced(draft: StateDraft, figure: number, { x, y }: Point): void {
  draft.emit?.({ type: "placed", figure, at: { x, y }, facing: 0 });
}

/** Tells of a model's move straight to where it now stands. */
export function tellShifted(draft: StateDraft, { id, base, foes }: Model, manner: string, engages = foes): void {
  draft.emit?.({ type: "moved", figure: id, manner, path: [{ x: base.x, y: base.y }], facing: 0, engages });
}

/** The camp follower has attacked, and is safe no longer. */
export function breakPeace(draft: StateDraft, figure: number): void {
  draft.edit(figure).peaceful = false;
  tellCondition(draft, figure, "peaceful", false);
}
