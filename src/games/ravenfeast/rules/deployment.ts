import { type Base, placed } from "../../../geometry/base.ts";
import { overlaps } from "../../../geometry/gap.ts";
import type { Placement } from "../../../rules/deployment/placement.ts";
import { breachBy } from "../../../rules/figures.ts";
import { placeFor } from "../../../rules/places.ts";
import { decision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { isRoundable, standingBreach } from "../../../rules/standing.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { type Region, whollyInRegion } from "../../../table/area.ts";
import { foesAt } from "./contact.ts";
import { defaultLine, deployNear } from "./default-deployment.ts";
import type { DecisionStep, Scene, Task } from "./state.ts";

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

function placementBreach(
  scene: Scene,
  zone: Region,
  { figure: id, ...pose }: Placement,
  taken: Base[],
): Breach | undefined {
  const figure = scene.state.figures[id];
  if (![pose.x, pose.y, pose.facing].every(isRoundable))
    return breachBy(scene, figure, "deploy.zone", "has no proper place");
  const base = placed(figure.base, pose, pose.facing);
  if (!whollyInRegion(zone, base))
    return breachBy(scene, figure, "deploy.zone", "must stand wholly in its side's zone");
  if (taken.some((other) => overlaps(base, other)))
    return breachBy(scene, figure, "move.through", "would stand on a friend");
  taken.push(base);
  return (
    standingBreach(scene, figure, base) ??
    (foesAt(scene, figure, base).length > 0
      ? breachBy(scene, figure, "deploy.zone", "cannot start in melee")
      : undefined)
  );
}

export const deploy: DecisionStep<"deploy", "deploy"> = {
  answers: ["deploy"],
  begin: (_draft, { side }) => decision(side, "deploy"),
  defaultAction: (scene, { side }) => deployNear(scene, side, defaultLine(scene, side)),
  check(scene, { side }, { placements }) {
    const members = scene.battle.members[side];
    const named = new Set(placements.map(({ figure }) => figure));
    if (placements.length !== members.length || !members.every((id) => named.has(id))) {
      return { rule: "deploy.zone", message: "place each of the side's figures once" };
    }
    const zone = placeFor(scene, side, scene.battle.scenario.seats[side].zone);
    const taken: Base[] = [];
    for (const placement of placements) {
      const breach = placementBreach(scene, zone, placement, taken);
      if (breach) return breach;
    }
    return undefined;
  },
  decided(draft, _task, { placements }) {
    for (const placement of placements) {
      const figure = draft.edit(placement.figure);
      figure.base = placed(figure.base, placement, placement.facing);
      figure.presence = "table";
      const { x, y, facing } = figure.base;
      draft.emit?.({ type: "placed", figure: figure.id, at: { x, y }, facing });
    }
  },
};
