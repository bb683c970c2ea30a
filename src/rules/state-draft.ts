import type { Base } from "../geometry/base.ts";
import type { Listener } from "../state/event.ts";
import type { FigureState, GameState, Presence } from "../state/game-state.ts";
import type { FigureIndex } from "./figure-index.ts";

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A figure as a draft lets rules change it. Its place and presence go through the draft, which keeps the index in step. */
export type Editable<F extends FigureState> = Mutable<Omit<F, "base" | "presence">> & Pick<F, "base" | "presence">;

export interface IndexedBattle {
  readonly figureIndex: FigureIndex;
}

/** Something that the game has yet to do, as plain data. */
export interface Task {
  readonly kind: string;
}

/** The tasks to come, the current one first. */
export type Agenda<T> = { readonly task: T; readonly rest: Agenda<T> } | null;

export function agendaOf<T>(tasks: readonly T[]): Agenda<T> {
  return tasks.reduceRight<Agenda<T>>((rest, task) => ({ task, rest }), null);
}

export interface AgendaState<F extends FigureState = FigureState, T extends Task = Task> extends GameState {
  readonly figures: readonly F[];
  readonly agenda: Agenda<T>;
}

export type TaskOf<S extends AgendaState> = NonNullable<S["agenda"]>["task"];

/** A state, with what is fixed for its game. */
export interface Scene<Battle, S> {
  readonly battle: Battle;
  readonly state: S;
}

/**
 * Shallow copies of a game's own values, written out field by field. A spread gives each generation of
 * copies a new hidden class in V8, which makes every later read of a field slow.
 */
export interface Copier<S extends AgendaState> {
  state(state: S): Mutable<S>;
  figure(figure: S["figures"][number]): S["figures"][number];
}

/**
 * Works out the state after one action or roll. Rules change its draft freely; the draft copies a
 * figure when it is first edited, so the earlier state never changes and shares all the rest.
 */
export class StateDraft<Battle extends IndexedBattle, S extends AgendaState> implements Scene<Battle, S> {
  readonly battle: Battle;
  readonly state: Mutable<S>;
  /** Call as `draft.emit?.(event)`, so that no event is built when nobody listens. */
  readonly emit: Listener | undefined;
  private readonly before: S["figures"];
  private readonly copier: Copier<S>;

  constructor(battle: Battle, copier: Copier<S>, state: S, emit?: Listener) {
    this.battle = battle;
    this.copier = copier;
    this.state = copier.state(state);
    this.emit = emit;
    this.before = state.figures;
  }

  /** The draft's own copy of a figure. */
  edit(id: number): Editable<S["figures"][number]> {
    const { state, before } = this;
    const last = state.figures;
    if (last[id] === before[id]) {
      const figures = (last === before ? before.slice() : last) as S["figures"][number][];
      figures[id] = this.copier.figure(before[id]);
      state.figures = figures as S["figures"];
      this.battle.figureIndex.changed(last, figures, id);
    }
    return state.figures[id] as Editable<S["figures"][number]>;
  }

  place(id: number, base: Base): void {
    (this.edit(id) as Mutable<FigureState>).base = base;
    this.battle.figureIndex.changed(this.state.figures, this.state.figures, id);
  }

  setPresence(id: number, presence: Presence): void {
    (this.edit(id) as Mutable<FigureState>).presence = presence;
    this.battle.figureIndex.changed(this.state.figures, this.state.figures, id);
  }

  /** Puts tasks at the head of the agenda, in the order given. */
  next(tasks: readonly TaskOf<S>[]): void {
    let agenda: Agenda<Task> = this.state.agenda;
    for (let index = tasks.length - 1; index >= 0; index--) agenda = { task: tasks[index], rest: agenda };
    this.state.agenda = agenda as S["agenda"];
  }
}
