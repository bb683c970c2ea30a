// What the value reads of the feudal game.

import type { Combatant, CombatStats } from "../../../agents/value/combatant.ts";
import type { FeatureWriter } from "../../../agents/value/feature-writer.ts";
import type { FeatureSet } from "../../../agents/value/features.ts";
import type { Assessor, LootCarrying, Position } from "../../../agents/value/position.ts";
import { logistic, squash } from "../../../agents/value/scaling.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import { AIMS, coverOnLine, sightPoint, terrainAllowsSight } from "../../../table/sight.ts";
import type { Walker } from "../../../table/walker.ts";
import { couchesLance } from "../rules/charge.ts";
import { chanceOf, chanceUnder, expectation, woundChance } from "../rules/die-chances.ts";
import { diceChances } from "../rules/fight-chances.ts";
import { isMounted, isOnTheTable, isPrisoner } from "../rules/models.ts";
import { mobilityFor } from "../rules/move-rules.ts";
import { lossesToSpare, ownPluck } from "../rules/pluck.ts";
import { missileChain, shotsOf, woundChain } from "../rules/roll-chains.ts";
import type { Model, Scene, State } from "../rules/state.ts";
import { combatStatsOf } from "./combat-stats.ts";
import { likelyArm } from "./estimates.ts";
import { hitsOf } from "./fight-odds.ts";
import { Forecaster } from "./forecast.ts";
import { prizesInSight } from "./prizes.ts";

/** How near a warband is to heading for the hills. */
function describeMorale(scene: Scene, side: Side, models: readonly Combatant<Model>[], out: FeatureWriter): void {
  let losses = 0;
  let variance = 0;
  let best = 0;
  let led = 0;
  let ledPluck = 0;
  for (const { figure, combat, survival } of models) {
    losses += 1 - survival;
    variance += survival * (1 - survival);
    if (combat.leader) [led, ledPluck] = [survival, ownPluck(scene, figure) + figure.power];
    else best = Math.max(best, ownPluck(scene, figure));
  }
  const toSpare = lossesToSpare(scene, side);
  const spare = Math.max(toSpare - losses, 0);
  const failing = (pluck: number): number => chanceUnder(scene.battle.data.rolls.pluck - pluck);
  const tests = toSpare <= 0 ? 1 : logistic((1.7 * (0.5 - toSpare + losses)) / Math.sqrt(Math.max(variance, 0) + 0.02));
  const fails = led * failing(ledPluck) + (1 - led) * failing(best);
  // At the start of a turn, a test that is due comes before anything else.
  const testsNow = Number(toSpare <= 0 && scene.state.phase === "drop");
  out.put(Math.min(spare, 12) / 4);
  out.put(2 / (1 + spare / 2));
  out.put(tests);
  out.put(2 * fails);
  out.put(3 * tests * fails);
  out.put(3 * testsNow * fails);
  out.put(4 / (spare + 1 / (fails + 0.15)));
}

class FeudalAssessor implements Assessor<Model> {
  readonly carrying: LootCarrying<Model> = {
    fetches: (model) => !isMounted(model) && !model.peaceful,
    pace: ({ profile }) => profile.move,
    ladenPace: ({ profile }) => profile.move / 2,
  };
  private readonly forecaster = new Forecaster();

  isInPlay(model: Model): boolean {
    return isOnTheTable(model) && !isPrisoner(model);
  }

  countsOffTable({ battle }: Scene, { leftWithPrize, side }: Model): boolean {
    return leftWithPrize && Boolean(battle.exits?.[side].length);
  }

  combatStatsOf(scene: Scene, model: Model): CombatStats {
    return combatStatsOf(scene, model);
  }

  walkerOf(scene: Scene, model: Model): Walker {
    return mobilityFor(scene, model).planner;
  }

  meleeWounds({ battle }: Scene, attacker: Model, target: Model): number {
    const [own, theirs] = [attacker, target].map((model) => {
      const arm = likelyArm(model, 0);
      return { arm, scores: diceChances(model.profile, arm, model.profile.attacks).scores };
    });
    const hits = hitsOf(own.scores, theirs.scores, 0)[0].reduce((total, chance, count) => total + chance * count, 0);
    return hits * woundChance(battle.data, own.arm.strength, target.profile.grit, "fight", own.arm);
  }

  missileWounds({ battle: { data } }: Scene, { profile: shooter }: Model, { profile: target }: Model): number {
    const [arm] = shooter.missiles;
    const hit = { source: "shot", strength: arm.strength, arm } as const;
    const ends = {
      onTarget: woundChain(expectation, data, hit, { profile: target }, 1, 0),
      missed: 0,
      onOther: () => 0,
    };
    return shotsOf(arm) * missileChain(expectation, data, { shooter, arm, target, line: [], friend: NONE }, ends);
  }

  pastTerrain({ battle: { ground, data } }: Scene, shooter: Model, target: Model): number {
    let best = 0;
    for (let part = 0; part < AIMS.length && best < 1; part++) {
      const aim = sightPoint(shooter.base, target.base, AIMS[part]);
      if (!terrainAllowsSight(ground, shooter.base, target.base, aim)) continue;
      let chance = 1;
      for (const { kind } of coverOnLine(ground, shooter.base, aim)) chance *= chanceOf(data.inTheWay[kind]);
      best = Math.max(best, chance);
    }
    return best;
  }

  forecast(position: Position<Model>): void {
    this.forecaster.forecast(position);
  }

  describeFigure(
    { meanMight }: Position<Model>,
    { id, figure, threats }: Combatant<Model>,
    into: Float32Array,
    from: number,
  ): number {
    let at = from;
    const { profile, stance } = figure;
    const fortunes = this.forecaster.fortunes[id];
    const isDown = stance !== "standing";
    into[at++] = isMounted(figure) ? 1 : 0;
    into[at++] = couchesLance(figure) ? 1 : 0;
    into[at++] = (3 * fortunes.lanceReady) / meanMight;
    into[at++] = squash(2 * fortunes.lancesNow);
    into[at++] = squash(2 * fortunes.lancesNext);
    into[at++] = stance === "unconscious" ? 2 : Number(isDown);
    into[at++] = isDown ? squash(threats.hitsNow + threats.hitsNext) : 0;
    into[at++] = figure.power / 2;
    into[at++] = 2 * fortunes.wins;
    into[at++] = 2 * fortunes.loses;
    into[at++] = 2 * fortunes.floored;
    into[at++] = fortunes.hitsInSaddle;
    into[at++] = profile.arms[profile.arms.length - 1].effects.supports || profile.arms[0].effects.supports ? 1 : 0;
    into[at++] = profile.missiles.length > 0 && profile.missiles[0].effects.cannotMoveAndShoot ? 1 : 0;
    into[at++] = figure.peaceful ? 1 : 0;
    return at;
  }

  describeSide(position: Position<Model>, side: Side, out: FeatureWriter): void {
    const scene = position.scene as Scene;
    const { phase, first, figures } = scene.state;
    const members = scene.battle.members[side];
    let late = 0;
    let power = 0;
    for (const id of members) if (figures[id].presence === "reserve") late++;
    for (const { figure, survival } of position.sides[side]) power += figure.power * survival;
    describeMorale(scene, side, position.sides[side], out);
    out.put((2 * late) / members.length);
    out.put(power / 4);
    out.flag(first === side);
    out.flag(phase === "drop");
    out.flag(phase === "fight");
  }

  prizesInSight(position: Position<Model>, side: Side): number {
    return prizesInSight(position, side);
  }
}

export const FEATURES: FeatureSet<Model> = { forFigure: 15, forSide: 12, newAssessor: () => new FeudalAssessor() };

/** Whether no dice are half thrown, and no call or minor move is waiting. */
export function isQuiet({ turn, phase, pending, agenda, callers, hands }: State): boolean {
  if (turn === 0 || !agenda) return false;
  const { task } = agenda;
  switch (task.kind) {
    case "roll-off":
      return task.toBeat === null;
    case "heroic":
      return callers.length === 0;
    case "move":
      return phase === "move" && pending.kind === "decision" && !pending.minor;
    case "shoot":
    case "split":
    case "weapon":
      return true;
    case "attack-dice":
      return hands.every(({ dice }) => dice.length === 0);
    default:
      return false;
  }
}
