// What each side will have left when the turn's dice have been rolled.
import type { CommonScene } from "../../rules/common.ts";
import type { Side } from "../../state/side.ts";
import type { FigureForecast, Forecast } from "./forecast.ts";
import type { Features } from "./linear.ts";
import { lead } from "./scaling.ts";

/** Only reach beyond this many inches counts as speed. */
const FOOT_REACH = 6;

/** Sums over one side. */
class MaterialTotals {
  heads = 0;
  cost = 0;
  health = 0;
  meleeHits = 0;
  missileHits = 0;
  hitsToKill = 0;
  might = 0;
  speed = 0;
  leader = 0;
  leaderHealth = 0;
  /** The might that it loses this turn: in all, by figures that stay in melee, and to missiles. */
  losing = 0;
  losingLocked = 0;
  losingToShots = 0;

  constructor(forecasts: readonly FigureForecast[]) {
    for (const forecast of forecasts) this.add(forecast);
  }

  private add({ combat, survival, health, might, locked, shotFor }: FigureForecast): void {
    const perLife = Math.sqrt(((combat.meleeHits + combat.missileHits) * combat.hitsPerWound) / combat.lives);
    const losing = perLife * (combat.lives - health);
    this.heads += survival;
    this.cost += combat.cost * survival;
    this.health += (combat.cost * health) / combat.fullLives;
    this.meleeHits += combat.meleeHits * survival;
    this.missileHits += combat.missileHits * survival;
    this.hitsToKill += combat.hitsPerWound * health;
    this.might += might;
    this.speed += (might * Math.max(combat.reach - FOOT_REACH, 0)) / FOOT_REACH;
    this.losing += losing;
    this.losingLocked += losing * locked * survival;
    this.losingToShots += perLife * shotFor;
    if (!combat.leader) return;
    this.leader = survival;
    this.leaderHealth = health / combat.fullLives;
  }
}

/** Both sides' might together, by which other amounts are made comparable between games. */
export function mightOnTable({ sides }: Forecast): number {
  let might = 0.5;
  for (const side of sides) for (const forecast of side) might += forecast.might;
  return might;
}

export function materialFeatures({ sides }: Forecast, total: number): Features {
  const [own, theirs] = [new MaterialTotals(sides[0]), new MaterialTotals(sides[1])];
  const might = lead(own.might, theirs.might, 0.2);
  return {
    might,
    mightCubed: might * might * might,
    mightByScale: (might * Math.sqrt(total)) / 4,
    heads: lead(own.heads, theirs.heads, 0.5),
    cost: lead(own.cost, theirs.cost, 5),
    health: lead(own.health, theirs.health, 5),
    punch: lead(own.meleeHits, theirs.meleeHits, 0.2),
    stamina: lead(own.hitsToKill, theirs.hitsToKill, 0.5),
    volley: (own.missileHits - theirs.missileHits) / total,
    speed: (own.speed - theirs.speed) / total,
    leader: own.leader - theirs.leader,
    leaderHealth: own.leaderHealth - theirs.leaderHealth,
    losing: (own.losing - theirs.losing) / total,
    losingLocked: (own.losingLocked - theirs.losingLocked) / total,
    losingToShots: (own.losingToShots - theirs.losingToShots) / total,
  };
}

export function expectedLosses({ state }: CommonScene, { sides }: Forecast, side: Side): number {
  return sides[side].reduce(
    (lost, { combat, survival }) => lost + combat.cost * (1 - survival),
    state.terms[side].losses,
  );
}
