import { makeBase } from "../../../geometry/base.ts";
import { givenEdges } from "../../../rules/edges.ts";
import { NO_FOES } from "../../../rules/figures.ts";
import { decision } from "../../../rules/procedure.ts";
import { agendaOf } from "../../../rules/state-draft.ts";
import { NONE } from "../../../state/game-state.ts";
import { forBoth } from "../../../state/side.ts";
import { copyModel } from "./copy.ts";
import { deploymentTasks } from "./setting-up.ts";
import type { Battle, Model, State } from "./state.ts";
import type { Task } from "./task.ts";

const NOWHERE = { x: 0, y: 0 };

function openingModel({ roster, profiles, mounts, monks, scenario }: Battle, id: number): Model {
  const profile = profiles[id];
  const monkAt = scenario.monks?.at[monks.indexOf(id)];
  return copyModel({
    id,
    side: roster[id].side,
    presence: monkAt ? "table" : "reserve",
    base: makeBase(roster[id].base, { ...(monkAt ?? NOWHERE), facing: 0 }),
    wounds: profile.wounds,
    profile,
    foes: NO_FOES,
    marker: NONE,
    mount: mounts[id] ?? NONE,
    stance: "standing",
    power: profile.power,
    faith: profile.faith,
    pluck: profile.pluck,
    guards: NO_FOES,
    peaceful: profile.troop === "camp-follower",
    heartened: "no",
    used: [],
    felledBy: NONE,
    leftWithPrize: false,
    spent: 0,
    walked: false,
    moved: false,
    shot: false,
    shotAt: false,
    wasEngaged: false,
    stunned: false,
    charge: 0,
    onset: "none",
    fought: false,
  });
}

/** The state before anything has been rolled or decided. Its agenda has yet to be run. */
export function openingState(battle: Battle): State {
  const { scenario, members, profiles } = battle;
  const { deploysFirst } = scenario;
  const deployment: Task[] =
    deploysFirst === undefined
      ? [{ kind: "roll-off", purpose: "deploy", toBeat: null }]
      : deploymentTasks(deploysFirst);
  return {
    turn: 0,
    phase: "deployment",
    figures: battle.roster.map((_, id) => openingModel(battle, id)),
    pending: decision(0, "deploy"),
    agenda: agendaOf([{ kind: "set-out" }, ...deployment]),
    first: 0,
    edges: givenEdges(scenario),
    markers: scenario.markers.map((at) => ({ at, status: "lying", value: 1 })),
    terms: forBoth(() => ({ score: 0, objectives: 0, loot: 0, losses: 0 })),
    banners: forBoth((side) => {
      const bearer = members[side].find((id) => profiles[id].effects.bearsBanner);
      return bearer === undefined ? null : { bearer, at: NOWHERE };
    }),
    captive: null,
    hands: [],
    callers: [],
    musicians: [],
    fights: [],
  };
}
