import { gap } from "../../../geometry/gap.ts";
import { distance } from "../../../geometry/point.ts";
import { inMelee, nearestTo } from "../../../rules/figures.ts";
import { isTimeToRun, placeToReach } from "../../../rules/goals.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Move } from "../rules/action.ts";
import { isMarksman, isPrisoner } from "../rules/models.ts";
import type { Model, Scene } from "../rules/state.ts";
import { advance } from "./advancing.ts";
import { bestAttack, lendSupport, SUPPORT_WORTH } from "./attacking.ts";
import { runErrand, takeHome } from "./errands.ts";
import { hasShotWorth, lineOfFire } from "./menu/firing.ts";
import { closeTo, fallBack, followGuards, goalToRunTo, hasPrize, stepOff, threatRange } from "./menu/manoeuvres.ts";
import { type Mover, marchToward, moverFor, standUp } from "./menu/mover.ts";
import type { Style } from "./styles.ts";

/** What an attack must be worth to keep a marksman from a shot. */
const BETTER_THAN_A_SHOT = 2.5;

/** A marksman moves up rather than take a shot worth less than this. */
const POOR_SHOT = 0.4;

/** Hiremen who are no use in a fight, and stay behind it. */
const BYSTANDERS = ["bishops-envoy", "minstrel", "healer", "camp-follower"];

const SIDESTEPS = [45, -45, 90, -90];

/** One model's move, by the first of its duties that applies; undefined to hold. */
export function chooseMove(scene: Scene, style: Style, model: Model): Move | undefined {
  const mover = moverFor(scene, model);
  if (model.profile.kind === "monk") {
    const raider = scene.state.first === model.side ? nearestTo(model.base, mover.enemies) : undefined;
    return raider && gap(model.base, raider.base) < 4 ? fallBack(mover, raider.base) : undefined;
  }
  if (isPrisoner(model)) return followGuards(mover);
  if (model.profile.kind === "captive") {
    const holder: Model | undefined = scene.state.figures[scene.state.captive?.holder ?? NONE];
    return holder && marchToward(mover, holder.base);
  }
  const nearest = nearestTo(model.base, mover.enemies);
  return (nearest && warriorMove(mover, style, nearest)) ?? standUp(mover);
}

export function chooseDash(scene: Scene, style: Style, model: Model): Move | undefined {
  const mover = moverFor(scene, model);
  const nearest = nearestTo(model.base, mover.enemies);
  return nearest && advance(mover, style, nearest);
}

function warriorMove(mover: Mover, style: Style, nearest: Model): Move | undefined {
  const { scene, model } = mover;
  // One that is engaged and still free to move is fighting a fallen enemy, and stays to finish it.
  if (inMelee(model)) return undefined;
  if (hasPrize(scene, model)) return takeHome(mover);
  const goal = goalToRunTo(mover);
  if (goal && isTimeToRun(scene, model, distance(model.base, goal) / mover.budget))
    return stepOff(mover) ?? marchToward(mover, goal);
  if (!goal && placeToReach(scene, model.side) && isTimeToRun(scene, model, 1)) return undefined;
  if (BYSTANDERS.includes(model.profile.troop)) return keepBehind(mover, style, nearest);
  const errand = runErrand(mover, style);
  if (errand) return errand;
  const shoots = isMarksman(model) && model.stance === "standing";
  const aiming = shoots && hasShotWorth(scene, model, POOR_SHOT);
  const attack = bestAttack(mover, style, aiming ? BETTER_THAN_A_SHOT : style.threshold);
  const behind = aiming || (attack?.worth ?? 0) >= SUPPORT_WORTH ? undefined : lendSupport(mover);
  if (behind) return behind === "stay" ? undefined : behind;
  if (attack || aiming) return attack?.move;
  const inRange =
    shoots &&
    !inMelee(nearest) &&
    gap(model.base, nearest.base) < model.profile.missiles[0].range &&
    !hasShotWorth(scene, model, 0);
  return (
    (inRange ? lineOfFire(mover, nearest.base, SIDESTEPS, mover.budget / 2) : undefined) ??
    advance(mover, style, nearest)
  );
}

function keepBehind(mover: Mover, style: Style, nearest: Model): Move | undefined {
  const { scene, model } = mover;
  const attack = model.peaceful ? undefined : bestAttack(mover, style, BETTER_THAN_A_SHOT * 2);
  if (attack) return attack.move;
  const safe = inMelee(nearest) ? 3 : threatRange(scene, nearest);
  return gap(model.base, nearest.base) < safe - 2 && !model.peaceful
    ? fallBack(mover, nearest.base, 3)
    : closeTo(mover, nearest, safe);
}
