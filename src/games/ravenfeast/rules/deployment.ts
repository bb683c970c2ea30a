import { type Base, placed } from "../../../geometry/base.ts";
import { plainPoint } from "../../../geometry/point.ts";
import { breachBy } from "../../../rules/figures.ts";
import { zoneOf } from "../../../rules/places.ts";
import { decision } from "../../../rules/procedure.ts";
import { isRoundable, settingDownBreach } from "../../../rules/standing.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { foesAt } from "./contact.ts";
import { defaultLine, deployNear } from "./default-deployment.ts";
import type { DecisionStep, Task } from "./state.ts";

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

export const deploy: DecisionStep<"deploy", "deploy"> = {
  answers: ["deploy"],
  begin: (_draft, { side }) => decision(side, "deploy"),
  defaultAction: (scene, { side }) => deployNear(scene, side, "line", () => defaultLine(scene, side)),
  check(scene, { side }, { placements }) {
    const members = scene.battle.members[side];
    const named = new Set(placements.map(({ figure }) => figure));
    if (placements.length !== members.length || !members.every((id) => named.has(id))) {
      return { rule: "deploy.zone", message: "place each of the side's figures once" };
    }
    const taken: Base[] = [];
    for (const pose of placements) {
      const figure = scene.state.figures[pose.figure];
      if (![pose.x, pose.y, pose.facing].every(isRoundable))
        return breachBy(scene, figure, "deploy.zone", "has no proper place");
      const base = placed(figure.base, plainPoint(pose), pose.facing);
      const breach = settingDownBreach(scene, zoneOf(scene, side), figure, base, taken);
      if (breach) return breach;
      if (foesAt(scene, figure, base).length > 0)
        return breachBy(scene, figure, "deploy.zone", "cannot start in melee");
      taken.push(base);
    }
    return undefined;
  },
  decided(draft, _task, { placements }) {
    for (const placement of placements) {
      const figure = draft.edit(placement.figure);
      draft.place(figure.id, placed(figure.base, plainPoint(placement), placement.facing));
      draft.setPresence(figure.id, "table");
      const { x, y, facing } = figure.base;
      draft.emit?.({ type: "placed", figure: figure.id, at: { x, y }, facing });
    }
  },
};
