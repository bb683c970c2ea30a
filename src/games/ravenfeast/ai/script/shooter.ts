import { FRONT, inArc } from "../../../../geometry/arc.ts";
import { gap } from "../../../../geometry/gap.ts";
import { closestTo, inMelee } from "../../../../rules/figures.ts";
import type { FigureMove } from "../../rules/action.ts";
import { attackDice, hitValue } from "../../rules/attack-dice.ts";
import { baseAfter } from "../../rules/figure-move.ts";
import type { AttackType } from "../../rules/kinds.ts";
import type { Figure } from "../../rules/state.ts";
import { hasTargetFrom, lineOfFire } from "../menu/firing.ts";
import { fallBack, standOff } from "../menu/manoeuvres.ts";
import { type Mover, turnToward } from "../menu/mover.ts";
import type { Style } from "./styles.ts";

/** Directions to try, in degrees off the line to the threat. */
const AWAY = [180, 140, -140];
const TOWARD = [0, 60, -60, 100, -100];

/** Whether a figure does more good with missiles or spells than hand to hand. */
export function prefersMissiles({ profile }: Figure): boolean {
  const hits = (type: AttackType): number => attackDice(profile, type) * hitValue(profile, type);
  return profile.spells.length > 0 || (profile.shooting > 0 && hits("shoot") >= hits("strike"));
}

/** A move that keeps a shooter shooting, `stay` if it is well placed, or undefined if it has nothing to shoot at. */
export function shooterMove(mover: Mover, style: Style): FigureMove | "stay" | undefined {
  const { scene, figure, enemies } = mover;
  const wizard = figure.profile.spells.length > 0;
  const slack = (enemy: Figure): number => gap(figure.base, enemy.base) - enemy.profile.move;
  const free = enemies.filter((enemy) => !inMelee(enemy));
  const threat = closestTo(figure.base, wizard && free.length === 0 ? enemies : free, ({ profile }) => profile.move);
  if (!threat) return undefined;
  const outranges = figure.profile.missileRange > threat.profile.move;
  if (outranges && !inMelee(threat) && slack(threat) < style.kiteAt) {
    const retreat =
      lineOfFire(mover, threat.base, AWAY) ?? (wizard && slack(threat) < 0 ? fallBack(mover, threat.base) : undefined);
    if (retreat) return retreat;
  }
  if (hasTargetFrom(scene, figure, figure.base)) return "stay";
  const turn = inArc(figure.base, FRONT, threat.base) ? undefined : turnToward(mover, threat.base);
  if (turn && hasTargetFrom(scene, figure, baseAfter(figure, turn))) return turn;
  return lineOfFire(mover, threat.base, TOWARD) ?? (wizard ? (standOff(mover, threat) ?? "stay") : undefined);
}
