import { type Base, placed } from "../../../geometry/base.ts";
import { segmentWithin } from "../../../geometry/gap.ts";
import { directionTo, offset, type Point } from "../../../geometry/point.ts";
import { idsOf, middleOf, NO_FOES } from "../../../rules/figures.ts";
import { minorDecision } from "../../../rules/procedure.ts";
import { canStand } from "../../../rules/standing.ts";
import type { Barrier } from "../../../table/barrier.ts";
import { crosses, screenBetween } from "../../../table/ground.ts";
import { heightAt } from "../../../table/surface.ts";
import { blockOn } from "../../../table/walker.ts";
import { inReach, REACH, reengage } from "./engagement.ts";
import { placeNear } from "./free-place.ts";
import { isOnTheTable, modelsOf, tellShifted } from "./models.ts";
import { basesBreach, mobilityFor } from "./move-rules.ts";
import type { AutomaticStep, DecisionStep, Model, Scene, StateDraft } from "./state.ts";
import type { Victory } from "./task.ts";

/** What lies behind a loser: room to be pushed to, a sheer edge with a place below it, terrain, or only bases. */
type Retreat = { readonly meets: "nothing" | "edge"; readonly to: Point } | { readonly meets: "terrain" | "bases" };

/** A push is just over an inch, so that it ends an engagement even from base contact. Round a second winner it may need more. */
const PUSHES = [REACH + 0.01, 1.25, 1.5, 2];
const FALLS = [1, 1.5, 2, 2.5, 3];

export function retreatOf(scene: Scene, loser: Model, winners: readonly Model[]): Retreat {
  const { ground, hurdles } = scene.battle;
  const { base } = loser;
  const pushers = winners.filter(({ id }) => loser.foes.includes(id));
  if (pushers.length === 0) return { meets: "bases" };
  const away = directionTo(middleOf(pushers), base);
  const after = (inches: number): Base => placed(base, offset(base, away, inches), 0);
  const hurdleBefore = (end: Base): Barrier | undefined =>
    hurdles
      .near(base, end, end.outer)
      .find((hurdle) => crosses(hurdle, base, end) || segmentWithin(end, hurdle.a, hurdle.b, -0.002));
  const isBarred = (end: Base): boolean =>
    blockOn(mobilityFor(scene, loser).walker, base, end) !== undefined || hurdleBefore(end) !== undefined;
  const step = after(PUSHES[0]);
  if (isBarred(step)) {
    const below =
      hurdleBefore(step)?.kind !== "drop"
        ? undefined
        : FALLS.map(after).find((end) => heightAt(ground, end) < heightAt(ground, base) && canStand(scene, loser, end));
    return below ? { meets: "edge", to: { x: below.x, y: below.y } } : { meets: "terrain" };
  }
  const isFree = (place: Base): boolean => !pushers.some((winner) => inReach(scene, place, winner.base));
  const end = isFree(step) ? step : PUSHES.map(after).find(isFree);
  const clear =
    end &&
    (end === step || !isBarred(end)) &&
    canStand(scene, loser, end) &&
    !basesBreach(scene, loser, [end], end.inner);
  return clear ? { meets: "nothing", to: { x: end.x, y: end.y } } : { meets: "bases" };
}

export function pushable(scene: Scene, { winners, losers }: Omit<Victory, "hits">): Model[] {
  const standing = modelsOf(scene, winners).filter(isOnTheTable);
  return modelsOf(scene, losers).filter(
    (loser) => isOnTheTable(loser) && retreatOf(scene, loser, standing).meets === "nothing",
  );
}

function shift(draft: StateDraft, figure: number, to: Point, manner: string): void {
  const model = draft.edit(figure);
  draft.place(figure, placed(model.base, to, 0));
  reengage(draft, figure, NO_FOES);
  tellShifted(draft, model, manner);
}

function isOnStairs({ battle }: Scene, { base }: Model): boolean {
  return battle.ground.stairs.has(base);
}

export const push: DecisionStep<"push", "push"> = {
  answers: ["push"],
  begin(draft, task) {
    const [winner] = modelsOf(draft, task.winners);
    return pushable(draft, task).length > 0 ? minorDecision(winner.side, "push", winner.id) : undefined;
  },
  // A lone winner thins out his attackers. Otherwise it pays to keep hold of a loser, unless he might go down the stairs.
  defaultAction: (scene, task) => ({
    type: "push",
    figures: idsOf(pushable(scene, task).filter((loser) => task.losers.length > 1 || isOnStairs(scene, loser))),
  }),
  check(scene, task, { figures }) {
    const able = idsOf(pushable(scene, task));
    return figures.every((id) => able.includes(id))
      ? undefined
      : { rule: "fight.push", message: "only a loser with room behind it can be pushed" };
  },
  decided(draft, { winners }, { figures }) {
    for (const figure of new Set(figures)) {
      const loser = draft.state.figures[figure];
      const onStairs = isOnStairs(draft, loser);
      // An earlier push may have taken its room.
      const retreat = retreatOf(draft, loser, modelsOf(draft, winners));
      if (retreat.meets !== "nothing") continue;
      shift(draft, figure, retreat.to, "push");
      if (!onStairs) continue;
      draft.next([
        {
          kind: "die-test",
          figure,
          purpose: "stairs",
          need: draft.battle.data.values.stairs,
          fail: [{ kind: "tumble", figure }],
        },
      ]);
    }
  },
};

export const tumble: AutomaticStep<"tumble"> = {
  begin(draft, { figure }) {
    const { ground } = draft.battle;
    const model = draft.state.figures[figure];
    const foot = placeNear(
      draft,
      model,
      model.base,
      (place) =>
        !ground.stairs.has(place) && !ground.platforms.has(place) && screenBetween(ground, model.base, place) === 0,
    );
    if (foot) shift(draft, figure, foot, "fall");
    draft.next([{ kind: "knock-out", figure }]);
  },
};

/** A loser at a sheer edge has chosen to fall. */
export const goOver: AutomaticStep<"go-over"> = {
  begin(draft, { figure, to, by }) {
    const { ground } = draft.battle;
    const model = draft.state.figures[figure];
    if (!isOnTheTable(model) || !canStand(draft, model, placed(model.base, to, 0))) return;
    const height = heightAt(ground, model.base) - heightAt(ground, to);
    shift(draft, figure, to, "fall");
    draft.next([{ kind: "fall", figure, height, by }]);
  },
};
