// The odds of a turn's shooting, melee and morale, worked out from where the figures have moved to.

import { type CombatStats, FigureForecast, type Forecast, ramp } from "../../../agents/value/prospect.ts";
import { FRONT, inArc } from "../../../geometry/arc.ts";
import { within } from "../../../geometry/gap.ts";
import { distanceSquared } from "../../../geometry/point.ts";
import { figuresOf, inMelee } from "../../../rules/figures.ts";
import { bestBy, rankedBy } from "../../../rules/ranking.ts";
import { enemyOf, forBoth, SIDES } from "../../../state/side.ts";
import { inShieldwall } from "../rules/figures.ts";
import { meleeAgainst, shootingAgainst } from "../rules/modifiers.ts";
import { hasHandsFree, shotFault } from "../rules/shooting.ts";
import { coverBetween } from "../rules/sight.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { spearTargets } from "../rules/wall-forming.ts";
import { chanceToWound, shotWorth, strikeWorth } from "./menu/exchange.ts";
import { walkingDistance } from "./menu/mover.ts";

type Outlook = FigureForecast<Figure>;

/** One attack die in 36 is a hit on 1 and a save of 6. */
const SONG = 1 / 36;

/** About how far apart, centre to centre, a figure hears of a friend's death. */
const SONG_REACH = 4;

/** Sight is the costly part of a forecast, so a shooter looks at only its best few targets. */
const TARGETS_TRIED = 5;

/** A Wizard's spells do about as much harm as this many hits a turn. */
const SPELL_VOLLEY = 0.6;

export function combatStatsOf({ battle }: Scene, { profile, wounds }: Figure): CombatStats {
  const caster = profile.spells.length > 0;
  return {
    cost: profile.cost,
    lives: Math.max(wounds, 1),
    fullLives: profile.wounds,
    meleeHits: ((profile.attacks * profile.melee) / 6) * (profile.mighty ? 1.35 : 1),
    missileHits: caster ? SPELL_VOLLEY : (profile.shooting / 6) * (0.25 + profile.range / 24),
    hitsPerWound: 6 / (6 - profile.armour),
    reach: profile.move,
    range: caster ? battle.data.magic.range : profile.range,
    leader: profile.leader,
  };
}

/** The chance that a figure fails a test of its Morale. */
export function wavering({ profile }: Figure): number {
  return 1 - Math.max(Math.min(profile.morale, 5), 1) / 6;
}

class Forecaster {
  readonly sides: Forecast<Figure>["sides"];
  private readonly scene: Scene;
  private readonly byId: Outlook[] = [];
  private readonly song: number;
  /** The dice aimed at each figure. */
  private readonly dice: number[];

  constructor(scene: Scene) {
    this.scene = scene;
    this.song = scene.battle.options.song ? SONG : 0;
    this.dice = scene.state.figures.map(() => 0);
    this.sides = forBoth((side) =>
      figuresOf(scene, side).map((figure) => new FigureForecast(figure, combatStatsOf(scene, figure))),
    );
    for (const side of this.sides) for (const outlook of side) this.byId[outlook.figure.id] = outlook;
  }

  shoot(shooter: Figure): void {
    const { scene } = this;
    if (shooter.profile.shooting === 0 || !hasHandsFree(shooter)) return;
    const inRange = this.sides[enemyOf(shooter.side)].filter(
      ({ figure }) => !inMelee(figure) && within(shooter.base, figure.base, shooter.profile.range),
    );
    const ranked = rankedBy(inRange, ({ figure, survival }) => {
      const { leader, hero, wizard } = figure.profile;
      // A character is seldom the closest target.
      return shotWorth(scene, shooter, figure, 0) * survival * (leader || hero || wizard ? 0.3 : 1);
    });
    const target = ranked.find(({ figure }, rank) => rank < TARGETS_TRIED && !shotFault(scene, shooter, figure));
    if (!target) return;
    const { figure } = target;
    const through = 1 / (1 << (coverBetween(scene, shooter, figure) ?? 0));
    const chance = (shootingAgainst(scene, shooter, figure) / 6) * chanceToWound(scene, figure, shooter, "shoot");
    target.shotFor += chance * through;
    this.attack(target, chance, through);
  }

  strike(attacker: Figure): void {
    const { scene } = this;
    if (attacker.fleeing) return;
    const foes = inMelee(attacker) ? attacker.foes : spearTargets(scene, attacker);
    if (foes.length === 0) return;
    const walled = inShieldwall(attacker);
    const id = bestBy(foes, (foe) => {
      const { figure, survival } = this.byId[foe];
      if (walled && !inArc(attacker.base, FRONT, figure.base)) return -Infinity;
      return foes.length === 1 ? 0 : strikeWorth(scene, attacker, figure) * survival;
    });
    if (id === undefined) return;
    const target = this.byId[id];
    const { figure } = target;
    const chance = (meleeAgainst(scene, attacker, figure) / 6) * chanceToWound(scene, figure, attacker, "strike");
    for (let die = 0; die < attacker.profile.attacks; die++) this.attack(target, chance, 1);
  }

  private attack(target: Outlook, chance: number, through: number): void {
    this.dice[target.figure.id] += through;
    target.risk(1 - chance * through, Math.max(chance - this.song, 0) * through, 0);
  }

  /** A group is lost if it has to check, fails, and then fails to rally. */
  shake(outlooks: readonly Outlook[]): void {
    const { battle, state } = this.scene;
    if (outlooks.length === 0) return;
    const calm = battle.options.morale ? this.calmOf(outlooks) : 1;
    const attacked = outlooks.filter(({ figure }) => this.dice[figure.id] > 0);
    const routs = outlooks.map(({ figure }) => {
      const fails = wavering(state.figures[figure.chief]);
      if (figure.fleeing) return fails;
      let songs = 0;
      for (const { figure: victim } of attacked) {
        const heard = victim.chief === figure.chief || distanceSquared(victim.base, figure.base) < SONG_REACH ** 2;
        if (heard && victim !== figure) songs += this.dice[victim.id] * this.song;
      }
      return (1 - calm / (1 + songs)) * fails * fails;
    });
    outlooks.forEach((outlook, index) => {
      outlook.routs = routs[index];
    });
  }

  /** The chance that a side keeps its Leader, and does not fall to half. */
  private calmOf(outlooks: readonly Outlook[]): number {
    const { battle, state } = this.scene;
    const { side } = outlooks[0].figure;
    let [calm, deaths] = [1, 0];
    for (const { combat, survival } of outlooks) {
      deaths += 1 - survival;
      if (combat.leader) calm = survival;
    }
    if (state.halved[side]) return calm;
    const toHalf = outlooks.length - Math.floor(battle.members[side].length / 2);
    return calm * (1 - ramp((deaths - toHalf + 1) / 1.5));
  }

  lock(outlook: Outlook): void {
    let freed = 1;
    for (const foe of outlook.figure.foes) freed *= 1 - this.byId[foe].survival;
    outlook.locked = 1 - freed;
  }
}

export function forecastOf(scene: Scene): Forecast<Figure> {
  const { turn, phase } = scene.state;
  const open = phase !== "initiative";
  const forecaster = new Forecaster(scene);
  const { sides } = forecaster;
  for (const side of SIDES) {
    for (const { figure } of open ? sides[side] : []) {
      if (phase !== "melee") forecaster.shoot(figure);
      forecaster.strike(figure);
    }
  }
  for (const side of sides) for (const outlook of side) forecaster.lock(outlook);
  for (const side of sides) forecaster.shake(side);
  return {
    sides,
    open,
    turnsLeft: scene.battle.scenario.turns - (open ? turn : turn - 1),
    walk: (figure, to) => walkingDistance(scene, figure, to),
  };
}
