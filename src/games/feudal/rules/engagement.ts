import { appended } from "../../../arrays/short-lists.ts";
import type { Base } from "../../../geometry/base.ts";
import { within } from "../../../geometry/gap.ts";
import { disengage, figuresNear, NO_FOES } from "../../../rules/figures.ts";
import { enemyOf } from "../../../state/side.ts";
import { isContactBlocked } from "../../../table/ground.ts";
import { isPrisoner, isSolid } from "./models.ts";
import type { Model, Scene, StateDraft } from "./state.ts";

/** Enemies this close are engaged. */
export const REACH = 1;

export function inReach({ battle }: Scene, a: Base, b: Base): boolean {
  return within(a, b, REACH + 1e-9) && !isContactBlocked(battle.ground, a, b);
}

/** Whether a model engages every enemy that comes within reach. */
export function engagesAll(model: Model): boolean {
  return isSolid(model) && model.stance === "standing" && !isPrisoner(model);
}

/** Whether a model is engaged only by those who choose to fight it: one on the ground, or a monk. */
export function isFoughtByChoice(model: Model): boolean {
  if (model.presence !== "table" || model.peaceful || isPrisoner(model)) return false;
  return model.profile.kind === "monk" || (model.profile.kind === "warrior" && model.stance !== "standing");
}

/** Whether an enemy keeps a model from moving. The fallen hold nobody. */
export function isHeld({ state }: Scene, model: Model): boolean {
  return model.foes.some((foe) => engagesAll(state.figures[foe]));
}

/** The enemies that a model would be engaged with on `base`, given the fights by choice that it is to be in. */
export function foesAt(
  scene: Scene,
  model: Model,
  base: Base,
  chosen: readonly number[],
  active = engagesAll(model),
): readonly number[] {
  let foes = NO_FOES;
  if (!active && (chosen.length === 0 || !isFoughtByChoice(model))) return foes;
  for (const enemy of figuresNear(scene, base, REACH, enemyOf(model.side))) {
    if (!inReach(scene, base, enemy.base)) continue;
    const { id } = enemy;
    const willing = engagesAll(enemy)
      ? active || chosen.includes(id)
      : active && isFoughtByChoice(enemy) && chosen.includes(id);
    if (willing) foes = appended(foes, id);
  }
  return foes;
}

/** Works out a model's foes again after it has moved or changed. Fights by choice last while they are in reach. */
export function reengage(draft: StateDraft, id: number, chosen = draft.state.figures[id].foes): void {
  disengage(draft, id);
  const model = draft.edit(id);
  model.foes = foesAt(draft, model, model.base, chosen);
  for (const foe of model.foes) {
    const enemy = draft.edit(foe);
    enemy.foes = appended(enemy.foes, id);
    enemy.wasEngaged = true;
    model.wasEngaged = true;
  }
}
