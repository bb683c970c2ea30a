import { FRONT } from "../../../geometry/arc.ts";
import { makeBase } from "../../../geometry/base.ts";
import { givenEdges } from "../../../rules/edges.ts";
import { NO_FOES } from "../../../rules/figures.ts";
import { decision } from "../../../rules/procedure.ts";
import { agendaOf } from "../../../rules/state-draft.ts";
import { NONE } from "../../../state/game-state.ts";
import { forBoth } from "../../../state/side.ts";
import { deploymentTasks } from "./deployment.ts";
import type { Battle, Figure, State, Task } from "./state.ts";

function newFigure({ roster, profiles }: Battle, id: number): Figure {
  return {
    id,
    side: roster[id].side,
    presence: "reserve",
    base: makeBase(roster[id].base, { x: 0, y: 0, facing: 0 }),
    wounds: profiles[id].wounds,
    profile: profiles[id],
    foes: NO_FOES,
    wall: NONE,
    chief: id,
    fleeing: false,
    marker: NONE,
    spent: 0,
    moved: false,
    clashed: false,
    charging: false,
    acted: false,
    dissolved: false,
    spearing: false,
    front: FRONT,
    moraleCheck: "none",
    felledBy: NONE,
  };
}

/** The state before anything has been rolled or decided. Its agenda has yet to be run. */
export function openingState(battle: Battle): State {
  const { markers, deploysFirst } = battle.scenario;
  const tasks: Task[] =
    deploysFirst === undefined
      ? [{ kind: "roll-off", purpose: "deploy", toBeat: null }]
      : deploymentTasks(deploysFirst);
  return {
    turn: 0,
    phase: "deployment",
    figures: battle.roster.map((_, id) => newFigure(battle, id)),
    pending: decision(0, "deploy"),
    agenda: agendaOf(tasks),
    first: 0,
    edges: givenEdges(battle.scenario),
    markers: markers.map((at) => ({ at, status: "lying" })),
    terms: forBoth(() => ({ score: 0, objectives: 0, loot: 0, losses: 0 })),
    halved: [false, false],
    declared: [],
  };
}
