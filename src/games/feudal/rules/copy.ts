import type { Mutable } from "../../../rules/state-draft.ts";
import type { Model, State } from "./state.ts";

// Written out, and not spread, for the reason given at `Copier`.

export function copyModel(model: Model): Mutable<Model> {
  return {
    id: model.id,
    side: model.side,
    presence: model.presence,
    base: model.base,
    wounds: model.wounds,
    profile: model.profile,
    foes: model.foes,
    marker: model.marker,
    mount: model.mount,
    stance: model.stance,
    power: model.power,
    faith: model.faith,
    pluck: model.pluck,
    guards: model.guards,
    peaceful: model.peaceful,
    heartened: model.heartened,
    used: model.used,
    felledBy: model.felledBy,
    leftWithPrize: model.leftWithPrize,
    spent: model.spent,
    walked: model.walked,
    moved: model.moved,
    shot: model.shot,
    shotAt: model.shotAt,
    wasEngaged: model.wasEngaged,
    stunned: model.stunned,
    charge: model.charge,
    onset: model.onset,
    fought: model.fought,
  };
}

export function copyState(state: State): Mutable<State> {
  return {
    turn: state.turn,
    phase: state.phase,
    figures: state.figures,
    pending: state.pending,
    agenda: state.agenda,
    first: state.first,
    edges: state.edges,
    markers: state.markers,
    terms: state.terms,
    banners: state.banners,
    captive: state.captive,
    hands: state.hands,
    callers: state.callers,
    musicians: state.musicians,
    fights: state.fights,
  };
}
