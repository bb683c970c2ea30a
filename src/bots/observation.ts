// A decision as a fixed number of features, from the deciding side's point of view. The layout is a promise: see docs/bots.md.

import { FeatureWriter } from "../agents/value/feature-writer.ts";
import type { Assessor } from "../agents/value/position.ts";
import type { Controls } from "../games/common/controls.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { CommonScene } from "../rules/common.ts";
import type { Action, Candidate, Game } from "../rules/ruleset.ts";
import { type Decision, NONE } from "../state/game-state.ts";
import { enemyOf } from "../state/side.ts";

export const MENU_SLOTS = 32;
export const FIGURE_FEATURES = 17;
export const ACTION_FEATURES = 9;
const GENERAL_FEATURES = 4;
/** Lengths are in feet, and costs in hundreds, so that most features are near 1. */
const [FOOT, HUNDRED] = [12, 100];
const FURTHEST = 48;

export class Observer {
  readonly size: number;
  private readonly controls: Controls;
  private readonly topics: readonly string[];
  private readonly slots: number;

  /** `slots` is the number of figures a side that there is room for. */
  constructor(controls: Controls, slots: number) {
    this.controls = controls;
    this.topics = Object.keys(controls.topics).sort();
    this.slots = slots;
    this.size = GENERAL_FEATURES + this.topics.length + 2 * slots * FIGURE_FEATURES + MENU_SLOTS * ACTION_FEATURES;
  }

  observe(game: Game, scene: CommonScene, assessor: Assessor, menu: readonly Candidate[]): Float32Array {
    const { battle, state } = scene;
    const { side, topic, figure: acting } = state.pending as Decision;
    const { width, depth } = battle.scenario.table;
    const out = new FeatureWriter(new Float32Array(this.size));
    const place = ({ x, y }: Point): void => {
      out.put(x / width);
      out.put(y / depth);
    };
    out.put(state.turn / battle.scenario.turns);
    out.put((state.terms[side].score - state.terms[enemyOf(side)].score) / HUNDRED);
    out.flag(state.first === side);
    out.put(side);
    for (const each of this.topics) out.flag(each === topic);
    for (const owner of [side, enemyOf(side)]) {
      const start = out.at;
      for (const [slot, id] of battle.members[owner].entries()) {
        const figure = state.figures[id];
        if (figure.presence !== "table") continue;
        const combat = assessor.combatStatsOf(scene, figure);
        out.at = start + slot * FIGURE_FEATURES;
        out.put(1);
        place(figure.base);
        out.put(figure.base.forward.x);
        out.put(figure.base.forward.y);
        out.put(figure.wounds);
        out.put(combat.cost / HUNDRED);
        out.put(combat.reach / FOOT);
        out.put(combat.meleeHits);
        out.put(combat.missileHits);
        out.put(combat.missileHits > 0 ? combat.range / FOOT : 0);
        out.put(combat.hitsPerWound);
        out.flag(combat.leader);
        out.put(figure.foes.length);
        out.flag("moved" in figure && figure.moved === true);
        out.flag(figure.marker !== NONE);
        out.flag(id === acting);
      }
      out.at = start + this.slots * FIGURE_FEATURES;
    }
    const enemies = battle.members[enemyOf(side)]
      .map((id) => state.figures[id])
      .filter(({ presence }) => presence === "table");
    const start = out.at;
    for (const [slot, { action, intent }] of menu.entries()) {
      const { path, figure = acting } = action as Action & { path?: readonly Point[]; figure?: number };
      const [target] = this.controls.targetsOf(action);
      const from = state.figures[figure]?.base;
      const end = path?.at(-1) ?? state.figures[target]?.base ?? from;
      out.at = start + slot * ACTION_FEATURES;
      out.put(1);
      out.flag(path !== undefined);
      out.flag(intent === "charge" || intent === "engage");
      out.flag(target !== undefined);
      out.put(target === undefined ? 0 : game.roster[target].cost / HUNDRED);
      if (!end) continue;
      place(end);
      out.put(from ? distance(from, end) / FOOT : 0);
      out.put(enemies.reduce((least, { base }) => Math.min(least, distance(base, end)), FURTHEST) / FOOT);
    }
    return out.into;
  }
}
