import { type Base, placed } from "../../../geometry/base.ts";
import { plainPoint } from "../../../geometry/point.ts";
import { areReservesDue, deployCount, waiting } from "../../../rules/deployment/reserves.ts";
import { breachBy } from "../../../rules/figures.ts";
import { zoneOf } from "../../../rules/places.ts";
import { decision, plainDie } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { isRoundable, settingDownBreach } from "../../../rules/standing.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import type { Region } from "../../../table/area.ts";
import type { ActionOf, Post } from "./action.ts";
import { arrivalZone, mayStartOn } from "./deployment.ts";
import { arrivalOf, deployIn } from "./formations.ts";
import { footBase, modelsOf, tellCondition, tellPlaced } from "./models.ts";
import { getOff } from "./riding.ts";
import type { AutomaticStep, DecisionStep, RollStep, Scene, StateDraft } from "./state.ts";
import type { Task } from "./task.ts";

export function deploymentTasks(first: Side): Task[] {
  const sides = [first, enemyOf(first)];
  return [
    ...sides.flatMap((side): Task[] => [
      { kind: "edge", side },
      { kind: "deploy", side },
      { kind: "hide", side },
    ]),
    { kind: "turn" },
  ];
}

/** Before anyone deploys: the monks take their places, the Faithful test their Pluck, and the markers are shuffled. */
export const setOutTable: AutomaticStep<"set-out"> = {
  begin(draft) {
    const { battle, state } = draft;
    for (const { id, base } of modelsOf(draft, battle.monks)) tellPlaced(draft, id, base);
    const faithTests = state.figures
      .filter((model) => model.profile.effects.testsForFaith)
      .map(
        ({ id: figure }): Task => ({
          kind: "pluck",
          figure,
          purpose: "faithful",
          pass: [{ kind: "gain-faith", figure }],
        }),
      );
    draft.next([{ kind: "deal", marker: 0, values: battle.scenario.markerValues ?? [] }, ...faithTests]);
  },
};

export const gainFaith: AutomaticStep<"gain-faith"> = {
  begin(draft, { figure }) {
    draft.edit(figure).faith++;
    tellCondition(draft, figure, "faithful", true);
  },
};

/** A die gives a marker one of the values that are left. */
export const deal: RollStep<"deal"> = {
  begin: (_draft, { values }) => (values.length === 0 ? undefined : plainDie(0, "deal")),
  rolled(draft, task, [die]) {
    const { marker, values } = task;
    const { state } = draft;
    // Each value has the same number of faces, and any faces left over are rolled again.
    const pick = Math.floor((die - 1) / Math.floor(6 / values.length));
    if (pick < values.length)
      state.markers = state.markers.with(marker, { ...state.markers[marker], value: values[pick] });
    draft.next([pick < values.length ? { kind: "deal", marker: marker + 1, values: values.toSpliced(pick, 1) } : task]);
  },
};

function postsBreach(scene: Scene, side: Side, zone: Region, posts: readonly Post[]): Breach | undefined {
  const left = waiting(scene, side);
  const taken: Base[] = [];
  for (const post of posts) {
    const index = left.findIndex(({ id }) => id === post.figure);
    if (index === -1)
      return { rule: "deploy.zone", message: "name only models that are waiting to come on, each once" };
    const [model] = left.splice(index, 1);
    if (!isRoundable(post.x) || !isRoundable(post.y))
      return breachBy(scene, model, "deploy.zone", "has no proper place");
    const base = post.onFoot ? footBase(post) : placed(model.base, plainPoint(post), 0);
    const breach = settingDownBreach(scene, zone, model, base, taken);
    if (breach) return breach;
    if (!mayStartOn(scene, model, base))
      return breachBy(scene, model, "deploy.zone", "cannot start engaged, or indoors where the scenario forbids it");
    taken.push(base);
  }
  return undefined;
}

function setDown(draft: StateDraft, { placements }: ActionOf<"deploy">): void {
  for (const post of placements) {
    const model = draft.edit(post.figure);
    if (post.onFoot) getOff(draft, model.id);
    draft.place(model.id, placed(model.base, plainPoint(post), 0));
    draft.setPresence(model.id, "table");
    tellPlaced(draft, model.id, model.base);
  }
}

export const deploy: DecisionStep<"deploy", "deploy"> = {
  answers: ["deploy"],
  begin: (_draft, { side }) => decision(side, "deploy"),
  defaultAction: (scene, { side }) => deployIn(scene, side, "line"),
  check(scene, { side }, { placements }) {
    const count = deployCount(scene, side);
    if (placements.length !== count)
      return { rule: "deploy.zone", message: `${count} models deploy now, not ${placements.length}` };
    return postsBreach(scene, side, zoneOf(scene, side), placements);
  },
  decided: (draft, _task, action) => setDown(draft, action),
};

export const arrive: DecisionStep<"arrive", "deploy"> = {
  answers: ["deploy"],
  begin: (draft, { side }) => (areReservesDue(draft, side) ? decision(side, "arrive") : undefined),
  defaultAction: (scene, { side }) => arrivalOf(scene, side, "line"),
  check(scene, { side }, { placements }) {
    // Those for whom the edge has no room wait for the next turn.
    const allCome =
      placements.length === waiting(scene, side).length ||
      placements.length >= arrivalOf(scene, side, "line").placements.length;
    return allCome
      ? postsBreach(scene, side, arrivalZone(scene, side), placements)
      : { rule: "deploy.late", message: "all who have room must come on" };
  },
  decided(draft, _task, action) {
    setDown(draft, action);
    for (const { figure } of action.placements) draft.edit(figure).walked = true;
  },
};

export const hide: DecisionStep<"hide", "hide"> = {
  answers: ["hide"],
  begin: ({ battle }, { side }) => (battle.scenario.captiveOf === side ? decision(side, "hide") : undefined),
  defaultAction: ({ battle }) => ({ type: "hide", building: battle.hideouts[0] }),
  check: ({ battle }, _task, { building }) =>
    battle.hideouts.includes(building)
      ? undefined
      : { rule: "captive.hide", message: "she must be hidden in a building with a door" },
  decided({ state }, _task, { building }) {
    state.captive = { building, searched: [], holder: NONE };
  },
};
