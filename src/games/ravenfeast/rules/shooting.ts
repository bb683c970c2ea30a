import { FRONT, inArc } from "../../../geometry/arc.ts";
import { gap, within } from "../../../geometry/gap.ts";
import { distanceToOutline } from "../../../geometry/polygon.ts";
import { breachBy, enemiesOf, figureOnTable, inMelee, noSuchFigure } from "../../../rules/figures.ts";
import { decision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { MOVE_TOLERANCE } from "../../../rules/standing.ts";
import { isIndoors } from "../../../table/ground.ts";
import { WOODS_DEPTH } from "../../../table/sight.ts";
import { declare } from "./attack.ts";
import { attackDice } from "./attack-dice.ts";
import { allowanceToShoot } from "./figure-move.ts";
import { inShieldwall } from "./figures.ts";
import { canSee } from "./sight.ts";
import type { DecisionStep, Figure, Scene } from "./state.ts";

/** Whether a figure is free to shoot or cast this turn. One that is not is never asked to. */
export function mayShootOrCast(figure: Figure): boolean {
  const busy = figure.acted || figure.clashed || figure.fleeing || inMelee(figure) || inShieldwall(figure);
  return figure.presence === "table" && !busy && figure.spent <= allowanceToShoot(figure) + MOVE_TOLERANCE;
}

export function isHidden({ battle: { ground } }: Scene, { base }: Figure): boolean {
  const wood = ground.woods.at(base);
  return isIndoors(ground, base) || (wood !== undefined && distanceToOutline(wood.polygon, base) > WOODS_DEPTH + 1e-9);
}

function hasNearerTarget(scene: Scene, shooter: Figure, target: Figure): boolean {
  const range = gap(shooter.base, target.base) - 1e-6;
  return enemiesOf(scene, shooter).some(
    (other) =>
      within(shooter.base, other.base, range) &&
      !inMelee(other) &&
      !other.spearing &&
      !isHidden(scene, other) &&
      canSee(scene, shooter, other, shooter.side),
  );
}

const FAULTS = {
  "shoot.melee": "is in melee, and cannot be shot at",
  "wall.spears": "is fighting with its spear, and cannot be shot at",
  "figure.range": "is out of range",
  "figure.arc": "is behind the shooter",
  "shoot.cover": "is in a building or deep in woods",
  "shoot.sight": "is out of sight",
  "shoot.closest": "is a Leader, Hero or Wizard, and is not the closest target",
};

/** The rule that forbids a shot, if any. */
export function shotFault(scene: Scene, shooter: Figure, target: Figure): keyof typeof FAULTS | undefined {
  if (inMelee(target)) return "shoot.melee";
  if (target.spearing) return "wall.spears";
  if (!within(shooter.base, target.base, shooter.profile.range + 1e-9)) return "figure.range";
  if (!inArc(shooter.base, FRONT, target.base)) return "figure.arc";
  if (isHidden(scene, target)) return "shoot.cover";
  if (!canSee(scene, shooter, target)) return "shoot.sight";
  return target.profile.shotOnlyIfClosest && hasNearerTarget(scene, shooter, target) ? "shoot.closest" : undefined;
}

export function hasShot(scene: Scene, shooter: Figure): boolean {
  return enemiesOf(scene, shooter).some((enemy) => !shotFault(scene, shooter, enemy));
}

function shotBreach(scene: Scene, shooter: Figure, id: number): Breach | undefined {
  const target = figureOnTable(scene, id);
  if (!target || target.side === shooter.side) return noSuchFigure("shoot.roll");
  const rule = shotFault(scene, shooter, target);
  return rule && breachBy(scene, target, rule, FAULTS[rule]);
}

export const shoot: DecisionStep<"shoot", "shoot" | "pass"> = {
  answers: ["shoot", "pass"],
  begin(draft, { figure }) {
    const shooter = draft.state.figures[figure];
    return mayShootOrCast(shooter) && hasShot(draft, shooter) ? decision(shooter.side, "shoot", figure) : undefined;
  },
  defaultAction: () => ({ type: "pass" }),
  check: (scene, { figure }, action) =>
    action.type === "pass" ? undefined : shotBreach(scene, scene.state.figures[figure], action.target),
  decided(draft, { figure }, action) {
    if (action.type === "pass") return;
    const dice = attackDice(draft.state.figures[figure].profile, "shoot");
    declare(draft, { attacker: figure, target: action.target, type: "shoot", dice });
  },
};
