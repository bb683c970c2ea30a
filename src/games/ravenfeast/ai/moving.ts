import { inMelee, nearestTo } from "../../../rules/figures.ts";
import { NONE } from "../../../state/game-state.ts";
import { whollyInRegion } from "../../../table/area.ts";
import type { RavenfeastAction, Stride } from "../rules/action.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { bestCharge } from "./charging.ts";
import { closeIn } from "./fighter.ts";
import { keeping, lastMarch } from "./holding.ts";
import { carryHome, getaway } from "./menu/loot.ts";
import { asMove } from "./menu/move-menu.ts";
import { type Mover, moverFor, strideToward } from "./menu/mover.ts";
import { markerToFetch, snatch } from "./raiding.ts";
import { prefersMissiles, takeAim } from "./shooter.ts";
import type { Style } from "./styles.ts";
import { lieLow, shouldLieLow } from "./surviving.ts";
import { lockShields, wallOrder } from "./walling.ts";

/** A charge must be worth this much to keep a raider from its marker. */
const WORTH_A_DELAY = 14;

/** One figure's move, by the first of its duties that applies; undefined to hold. */
export function chooseMove(scene: Scene, style: Style, figure: Figure): RavenfeastAction | undefined {
  if (inShieldwall(figure)) return wallOrder(scene, figure);
  if (figure.marker !== NONE) return asMove((inMelee(figure) ? getaway : carryHome)(moverFor(scene, figure)));
  // A free attack allows no save, so it nearly always costs more than staying.
  if (inMelee(figure)) return undefined;
  const mover = moverFor(scene, figure);
  const nearest = nearestTo(figure.base, mover.enemies);
  if (!nearest) return undefined;
  return lockShields(mover, style, nearest) ?? asMove(looseMove(mover, style, nearest));
}

function looseMove(mover: Mover, style: Style, nearest: Figure): Stride | undefined {
  const { figure } = mover;
  if (shouldLieLow(mover.scene, figure.side)) return lieLow(mover);
  const marker = markerToFetch(mover);
  if (marker) {
    const stride =
      snatch(mover, marker) ?? bestCharge(mover, style, WORTH_A_DELAY) ?? strideToward(mover, marker, nearest.base);
    if (stride) return stride;
  }
  const march = lastMarch(mover);
  if (march) {
    const there = whollyInRegion(march.anchor.place, figure.base);
    return (
      bestCharge(mover, style, 0, march.anchor) ?? (there ? undefined : strideToward(mover, march.goal, nearest.base))
    );
  }
  if (prefersMissiles(figure)) {
    const aim = takeAim(mover, style);
    if (aim) return aim === "stay" ? undefined : aim;
  }
  return bestCharge(mover, style, style.threshold, keeping(mover)) ?? closeIn(mover, style, nearest);
}
