import type { Mutable } from "../../../rules/state-draft.ts";
import type { Figure, State } from "./state.ts";

// Written out, and not spread, for the reason given at `Copier`.

export function copyFigure(figure: Figure): Mutable<Figure> {
  return {
    id: figure.id,
    side: figure.side,
    presence: figure.presence,
    base: figure.base,
    wounds: figure.wounds,
    profile: figure.profile,
    foes: figure.foes,
    wall: figure.wall,
    chief: figure.chief,
    fleeing: figure.fleeing,
    marker: figure.marker,
    spent: figure.spent,
    moved: figure.moved,
    clashed: figure.clashed,
    charging: figure.charging,
    acted: figure.acted,
    dissolved: figure.dissolved,
    spearing: figure.spearing,
    front: figure.front,
    moraleCheck: figure.moraleCheck,
    felledBy: figure.felledBy,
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
    halved: state.halved,
    declared: state.declared,
  };
}
