import { bestBy } from "../../../arrays/ranking.ts";
import { idsOf, inTurnOrder } from "../../../rules/figures.ts";
import { NONE, passes, type Roll } from "../../../state/game-state.ts";
import { rollUnder } from "./figures.ts";
import { isInReachOf, seniority } from "./groups.ts";
import type { Purpose } from "./kinds.ts";
import { remove } from "./losses.ts";
import type { AutomaticStep, Figure, RollStep, Scene, Task } from "./state.ts";

/** Whatever a figure's Morale, a 1 passes and a 6 fails. */
export function neededForMorale({ profile }: Figure): number {
  return Math.max(Math.min(profile.morale, 5), 1);
}

export function moraleRoll(purpose: Purpose, figure: Figure): Roll<Purpose> {
  return rollUnder(purpose, figure, NONE, 1, neededForMorale(figure));
}

function byGroup(figures: readonly Figure[]): Figure[][] {
  const groups: Figure[][] = [];
  for (const figure of figures) {
    const group = groups.find((members) => members[0].chief === figure.chief);
    if (group) group.push(figure);
    else groups.push([figure]);
  }
  return groups;
}

function bestOf(group: readonly Figure[]): Figure {
  return bestBy(group, seniority) ?? group[0];
}

function checksFor(group: readonly Figure[]): Task[] {
  const best = bestOf(group);
  const together = group.filter((figure) => isInReachOf(best, figure));
  const apart = together.length === group.length ? [] : group.filter((figure) => !together.includes(figure));
  return [
    { kind: "morale-roll", figures: idsOf(together), chief: best.id },
    ...apart.map(({ id }): Task => ({ kind: "morale-roll", figures: [id], chief: id })),
  ];
}

/** Rolls every check that is due. Flight can call for more, so it then looks again. */
export const morale: AutomaticStep<"morale"> = {
  begin(draft) {
    if (!draft.state.figures.some(({ moraleCheck, presence }) => moraleCheck === "due" && presence === "table")) return;
    const figures = inTurnOrder(draft);
    const checks: Task[] = [];
    for (const group of byGroup(figures.filter((figure) => !figure.fleeing)))
      if (group.some((figure) => figure.moraleCheck === "due")) checks.push(...checksFor(group));
    const alreadyFleeing = idsOf(figures.filter((figure) => figure.fleeing));
    draft.next([...checks, { kind: "flee", alreadyFleeing }, { kind: "morale" }]);
  },
};

export const groupCheck: RollStep<"morale-roll"> = {
  begin: ({ state }, { chief }) => moraleRoll("morale", state.figures[chief]),
  rolled(draft, { figures, chief }, [die], roll) {
    const flees = !passes(roll, die);
    for (const id of figures) {
      const figure = draft.edit(id);
      figure.moraleCheck = "made";
      figure.fleeing = flees;
      figure.chief = chief;
    }
    if (flees) draft.emit?.({ type: "condition", figures, condition: "fleeing", on: true });
  },
};

/** A rally roll for each group that is fleeing. Nobody is removed until all have rolled. */
export function rallies(scene: Scene): Task[] {
  if (!scene.state.figures.some((figure) => figure.fleeing)) return [];
  const groups = byGroup(inTurnOrder(scene).filter((figure) => figure.fleeing));
  return [
    ...groups.map((group): Task => ({ kind: "rally", figures: idsOf(group), chief: bestOf(group).id })),
    { kind: "rout" },
  ];
}

export const rally: RollStep<"rally"> = {
  begin: ({ state }, { chief }) => moraleRoll("rally", state.figures[chief]),
  rolled(draft, { figures }, [die], roll) {
    if (!passes(roll, die)) return;
    for (const id of figures) draft.edit(id).fleeing = false;
    draft.emit?.({ type: "condition", figures, condition: "fleeing", on: false });
  },
};

export const rout: AutomaticStep<"rout"> = {
  begin(draft) {
    for (const { id, fleeing } of inTurnOrder(draft)) if (fleeing) remove(draft, id, "fled", "morale.rally");
  },
};
