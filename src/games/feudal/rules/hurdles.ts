import { overlaps } from "../../../geometry/gap.ts";
import { between, distance, type Point, roundPoint } from "../../../geometry/point.ts";
import { crossing } from "../../../geometry/segment.ts";
import { canStand } from "../../../rules/standing.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Barrier } from "../../../table/barrier.ts";
import { crosses } from "../../../table/ground.ts";
import { heightAt } from "../../../table/surface.ts";
import type { Move } from "./action.ts";
import { hurdleOf } from "./mobility.ts";
import { baseOn, ridesOn } from "./move-rules.ts";
import type { AutomaticStep, Model, Scene } from "./state.ts";
import type { Task } from "./task.ts";

interface Hurdle {
  readonly barrier: Barrier;
  /** The inches of path before it. */
  readonly along: number;
}

/** The barriers that a path must roll to cross, in order. */
export function hurdlesOn({ battle }: Scene, start: Point, path: readonly Point[]): Hurdle[] {
  const found: Hurdle[] = [];
  let from = start;
  let before = 0;
  for (const to of path) {
    const length = distance(from, to);
    for (const barrier of battle.hurdles.near(from, to, 0)) {
      if (crosses(barrier, from, to))
        found.push({ barrier, along: before + length * crossing(from, to, barrier.a, barrier.b) });
    }
    before += length;
    from = to;
  }
  return found.length > 1 ? found.sort((a, b) => a.along - b.along) : found;
}

/** The first so many inches of a path; the path itself if it is no longer. */
function cutAt(start: Point, path: readonly Point[], inches: number): readonly Point[] {
  let left = inches;
  for (const [leg, to] of path.entries()) {
    const from = path[leg - 1] ?? start;
    const length = distance(from, to);
    if (left < length) return [...path.slice(0, leg), roundPoint(between(from, to, left / length))];
    left -= length;
  }
  return path;
}

const STEP = 0.1;

/** The path as far as the first place with room to stand, looking from `from` inches along it toward `limit`. */
function stopBetween(
  scene: Scene,
  model: Model,
  move: Move,
  from: number,
  limit: number,
): readonly Point[] | undefined {
  const step = limit > from ? STEP : -STEP;
  for (let along = from + step; (limit - along) * step > 0; along += step) {
    const path = cutAt(model.base, move.path, along);
    if (path === move.path) return path;
    const base = baseOn(model, move, path[path.length - 1]);
    if (canStand(scene, model, base) && !(move.dismount && overlaps(base, model.base))) return path;
  }
  return undefined;
}

/** What is taken from a model's rolls to jump, climb and mount. */
export function agilityPenalty({ battle }: Scene, model: Model, riding: boolean): number {
  return model.profile.hampered + (riding ? battle.profiles[model.mount].hampered : 0);
}

/** Rolls for the next barrier on a path. The model stays where it was until it is known how far it gets. */
export const travel: AutomaticStep<"travel"> = {
  begin(draft, { move, crossed }) {
    const model = draft.state.figures[move.figure];
    const hurdles = hurdlesOn(draft, model.base, move.path);
    const arrival = (path: readonly Point[]): Task => ({ kind: "arrive-at", move, path });
    if (crossed === hurdles.length) {
      draft.next([arrival(move.path)]);
      return;
    }
    const { barrier, along } = hurdles[crossed];
    const before = stopBetween(draft, model, move, along, 0) ?? [];
    const after = stopBetween(draft, model, move, along, hurdles[crossed + 1]?.along ?? Infinity) ?? before;
    const level = (path: readonly Point[]): number => heightAt(draft.battle.ground, path.at(-1) ?? model.base);
    const purpose = hurdleOf(barrier) ?? "jump";
    const fall: Task[] = [
      arrival(level(after) < level(before) ? after : before),
      { kind: "fall", figure: model.id, height: barrier.height / 2, by: NONE },
    ];
    const riding = ridesOn(model, move);
    const penalty = agilityPenalty(draft, model, riding);
    draft.next([
      {
        kind: "die-test",
        figure: model.id,
        purpose,
        need: 2 + penalty,
        goal: (riding ? 2 : 6) + penalty,
        reroll: model.profile.effects.rerollsAgility,
        fail: purpose === "climb" ? fall : [arrival(before)],
        pass: [arrival(after)],
        best: [{ kind: "travel", move, crossed: crossed + 1 }],
      },
    ]);
  },
};
