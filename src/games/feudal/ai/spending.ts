// When a hero's Power is worth spending.

import { bestBy } from "../../../arrays/ranking.ts";
import { enemiesOf, inMelee } from "../../../rules/figures.ts";
import type { ActionOf } from "../rules/action.ts";
import { cannotRetreat } from "../rules/blows.ts";
import { couchesLance } from "../rules/charge.ts";
import { sumOf, usefulRaises } from "../rules/dice.ts";
import { balanceOf, opponentsIn } from "../rules/fight.ts";
import { HITS_WHEN_BLOCKED } from "../rules/fight-roll.ts";
import { canCopy, heroesAble, minstrelAble } from "../rules/heroics.ts";
import { friendsNear, isNear, modelsOf } from "../rules/models.ts";
import { lossesToSpare } from "../rules/pluck.ts";
import type { Hand, Model, Scene } from "../rules/state.ts";
import type { TaskOf } from "../rules/task.ts";
import { blowWorth, exchangeWith, woundWorth } from "./estimates.ts";

/** A point of Power is spent for a gain of this many pounds. */
const POWER_PRICE = 7;

/** Failing Head for the Hills loses the game, so a leader's Power is worth more as that test draws near. */
function priceFor(scene: Scene, hero: Model): number {
  return hero.profile.rank === "lord" && lossesToSpare(scene, hero.side) <= 3 ? 3 * POWER_PRICE : POWER_PRICE;
}

/** What a fight's result is worth to a hero in it, with his own hand as given. */
function fightWorth(scene: Scene, hero: Model, index: number, hand: Hand): number {
  const hits = balanceOf(scene, scene.state.hands.with(index, hand)) * (hero.side === 0 ? 1 : -1);
  const [enemy] = opponentsIn(scene, hero);
  if (hits >= 0) return Math.min(hits, enemy.wounds + 1) * blowWorth(scene, hero, hero.profile.arms[hand.arm], enemy);
  return hits * blowWorth(scene, enemy, enemy.profile.arms[0], hero) * (cannotRetreat(hero) ? HITS_WHEN_BLOCKED : 1);
}

function gainFrom(scene: Scene, hero: Model, index: number, raises: readonly number[]): number {
  const hand = scene.state.hands[index];
  switch (hand.purpose) {
    case "hills":
      return Infinity;
    case "fight": {
      const raised = { ...hand, dice: hand.dice.map((die, place) => die + raises[place]) };
      return fightWorth(scene, hero, index, raised) - fightWorth(scene, hero, index, hand);
    }
    case "faith":
      return woundWorth(hero);
    case "escape":
      return hero.profile.cost;
    case "wound":
      return hero.foes.length > 0 ? woundWorth(scene.state.figures[hero.foes[0]]) : POWER_PRICE;
    case "thrown":
      return POWER_PRICE + 1;
    default:
      return 0;
  }
}

export function spendPower(scene: Scene, hero: Model, { hand }: TaskOf<"power">): ActionOf<"power"> | undefined {
  const price = priceFor(scene, hero);
  const options = usefulRaises(scene.state.hands[hand], hero.power);
  const raises = bestBy(options, (way) => gainFrom(scene, hero, hand, way) - price * sumOf(way), 0);
  return raises && { type: "power", raises };
}

function wantsToCall(scene: Scene, hero: Model): boolean {
  const { phase, first } = scene.state;
  if (canCopy(scene, hero)) return true;
  if (hero.power < 2 || priceFor(scene, hero) > POWER_PRICE) return false;
  const enemies = enemiesOf(scene, hero).filter((enemy) => !inMelee(enemy));
  const near = friendsNear(scene, hero, scene.battle.data.values.heroicReach).filter((friend) => !inMelee(friend));
  if (phase === "fight") {
    const [foe, ...others] = modelsOf(scene, hero.foes);
    const doomed = others.length === 0 && foe.foes.length >= 3 && foe.wounds + foe.faith === 1;
    return (
      doomed && exchangeWith(scene, hero, foe, hero.charge).dealt > 0 && enemies.some((enemy) => isNear(hero, enemy, 6))
    );
  }
  if (first === hero.side) return false;
  if (phase === "shoot")
    return near.filter(({ profile, walked }) => profile.missiles.length > 0 && !walked).length >= 6;
  // Moving first saves the lances' charge from an enemy who would otherwise close inside it.
  const charges = (rider: Model): boolean =>
    couchesLance(rider) &&
    enemies.some((enemy) => isNear(rider, enemy, 9)) &&
    !enemies.some((enemy) => isNear(rider, enemy, 5));
  return near.filter(charges).length >= 2;
}

export function callHeroics(scene: Scene, { side, copyOnly }: TaskOf<"heroic">): ActionOf<"heroic"> {
  const hero = modelsOf(scene, heroesAble(scene, side, copyOnly)).find((able) => wantsToCall(scene, able));
  if (hero) return { type: "heroic", figures: [hero.id] };
  const tune = scene.state.first === side ? undefined : minstrelAble(scene, side, copyOnly);
  const minstrel = tune === undefined ? undefined : scene.state.figures[tune];
  const timely = minstrel && enemiesOf(scene, minstrel).some((enemy) => isNear(minstrel, enemy, 6));
  return timely ? { type: "heroic", figures: [], tune } : { type: "heroic", figures: [] };
}
