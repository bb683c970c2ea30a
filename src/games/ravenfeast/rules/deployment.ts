import { type Base, placed } from "../../../geometry/base.ts";
import { plainPoint } from "../../../geometry/point.ts";
import type { Placement } from "../../../rules/deployment/placement.ts";
import { deployCount, waiting } from "../../../rules/deployment/reserves.ts";
import { breachBy } from "../../../rules/figures.ts";
import { zoneOf } from "../../../rules/places.ts";
import { decision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { isRoundable, settingDownBreach } from "../../../rules/standing.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import type { Region } from "../../../table/area.ts";
import type { ActionOf } from "./action.ts";
import { foesAt } from "./contact.ts";
import { arrivalOf, arrivalZone, defaultLine, deployNear } from "./default-deployment.ts";
import type { DecisionStep, Scene, StateDraft, Task } from "./state.ts";

export function deploymentTasks(first: Side): Task[] {
  const sides = [first, enemyOf(first)];
  return [
    ...sides.flatMap((side): Task[] => [
      { kind: "edge", side },
      { kind: "deploy", side },
    ]),
    { kind: "turn" },
  ];
}

function placementsBreach(
  scene: Scene,
  side: Side,
  zone: Region,
  placements: readonly Placement[],
): Breach | undefined {
  const named = new Set(placements.map(({ figure }) => figure));
  if (waiting(scene, side).filter(({ id }) => named.has(id)).length !== placements.length)
    return { rule: "deploy.zone", message: "place each of the side's figures once" };
  const taken: Base[] = [];
  for (const pose of placements) {
    const figure = scene.state.figures[pose.figure];
    if (![pose.x, pose.y, pose.facing].every(isRoundable))
      return breachBy(scene, figure, "deploy.zone", "has no proper place");
    const base = placed(figure.base, plainPoint(pose), pose.facing);
    const breach = settingDownBreach(scene, zone, figure, base, taken);
    if (breach) return breach;
    if (foesAt(scene, figure, base).length > 0) return breachBy(scene, figure, "deploy.zone", "cannot start in melee");
    taken.push(base);
  }
  return undefined;
}

function setDown(draft: StateDraft, _task: Task, { placements }: ActionOf<"deploy">): void {
  for (const placement of placements) {
    const figure = draft.edit(placement.figure);
    draft.place(figure.id, placed(figure.base, plainPoint(placement), placement.facing));
    draft.setPresence(figure.id, "table");
    const { x, y, facing } = figure.base;
    draft.emit?.({ type: "placed", figure: figure.id, at: { x, y }, facing });
  }
}

export const deploy: DecisionStep<"deploy", "deploy"> = {
  answers: ["deploy"],
  begin: (_draft, { side }) => decision(side, "deploy"),
  defaultAction: (scene, { side }) => deployNear(scene, side, "line", () => defaultLine(scene, side)),
  check(scene, { side }, { placements }) {
    const count = deployCount(scene, side);
    if (placements.length === count) return placementsBreach(scene, side, zoneOf(scene, side), placements);
    const isAll = count === scene.battle.members[side].length;
    return {
      rule: "deploy.zone",
      message: isAll
        ? "place each of the side's figures once"
        : `${count} figures deploy now, not ${placements.length}`,
    };
  },
  decided: setDown,
};

export const arrive: DecisionStep<"arrive", "deploy"> = {
  answers: ["deploy"],
  begin: (_draft, { side }) => decision(side, "arrive"),
  defaultAction: (scene, { side }) => arrivalOf(scene, side),
  check(scene, { side }, { placements }) {
    // Those for whom the edge has no room wait for the next turn.
    if (placements.length < arrivalOf(scene, side).placements.length)
      return { rule: "deploy.late", message: "all who have room must come on" };
    return placementsBreach(scene, side, arrivalZone(scene, side), placements);
  },
  decided: setDown,
};
