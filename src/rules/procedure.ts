import type { Listener } from "../state/event.ts";
import { type Decision, type GameOver, NONE, type Roll } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";
import type { Action, Breach, Game } from "./ruleset.ts";
import { type AgendaState, type Copier, type Scene, type Task, type TaskOf, Umpire } from "./state-draft.ts";

/** A task that needs nobody. */
export interface Chore<Battle, S extends AgendaState, T> {
  begin(umpire: Umpire<Battle, S>, task: T): void;
}

/** The task that ends the game. */
export interface Ending<Battle, S extends AgendaState, T> {
  begin(umpire: Umpire<Battle, S>, task: T): GameOver;
}

/** A task that needs dice, unless `begin` finds that it no longer applies. */
export interface Test<Battle, S extends AgendaState, T> {
  begin(umpire: Umpire<Battle, S>, task: T): Roll | undefined;
  rolled(umpire: Umpire<Battle, S>, task: T, dice: readonly number[], roll: Roll): void;
}

/** A task that needs a player, unless `begin` finds nothing to choose. */
export interface Choice<Battle, S extends AgendaState, T, A extends Action> {
  /** The types of action that answer it. */
  readonly answers: readonly A["type"][];
  begin(umpire: Umpire<Battle, S>, task: T): Decision | undefined;
  usual(scene: Scene<Battle, S>, task: T): A;
  check(scene: Scene<Battle, S>, task: T, action: A): Breach | undefined;
  decided(umpire: Umpire<Battle, S>, task: T, action: A): void;
}

type Procedure<Battle, S extends AgendaState, T> =
  Chore<Battle, S, T> | Ending<Battle, S, T> | Test<Battle, S, T> | Choice<Battle, S, T, Action>;

/** How each kind of task is carried out: a game's rulebook. */
export type Procedures<Battle, S extends AgendaState> = {
  readonly [Kind in TaskOf<S>["kind"]]: Procedure<Battle, S, Extract<TaskOf<S>, { kind: Kind }>>;
};

/** One die that is read as a number, and not passed or failed. */
export function plainDie(side: Side, purpose: string, figure: number = NONE): Roll {
  return { kind: "roll", side, purpose, figure, against: NONE, dice: 1, low: 0, high: 0 };
}

export function decision(side: Side, topic: string, figure: number = NONE): Decision {
  return { kind: "decision", side, topic, figure, minor: false };
}

export function minorDecision(side: Side, topic: string, figure: number = NONE): Decision {
  return { kind: "decision", side, topic, figure, minor: true };
}

/** Far more than any turn needs. It makes a fault in the rules an error, where it would have been a hang. */
const MOST_CHORES = 100_000;

/** Runs a game's agenda from one decision or roll to the next. */
export class Sequencer<Battle, S extends AgendaState, A extends Action> {
  private readonly battle: Battle;
  private readonly copier: Copier<S>;
  private readonly procedures: ReadonlyMap<string, Procedure<Battle, S, Task>>;

  constructor(battle: Battle, procedures: Procedures<Battle, S>, copier: Copier<S>) {
    this.copier = copier;
    this.battle = battle;
    this.procedures = new Map(Object.entries(procedures) as [string, Procedure<Battle, S, Task>][]);
  }

  /** The part of a `Game` that goes from state to state. */
  moves(opening: S): Pick<Game<S, A>, "start" | "defaultAction" | "check" | "apply" | "roll"> {
    return {
      start: (listener) => this.run(new Umpire(this.battle, this.copier, opening, listener)),
      defaultAction: (state) => this.usual(state),
      check: (state, action) => this.check(state, action),
      apply: (state, action, listener) => this.apply(state, action, listener),
      roll: (state, dice, listener) => this.roll(state, dice, listener),
    };
  }

  /** Changes a state from outside the sequence of play. */
  amend(state: S, change: (umpire: Umpire<Battle, S>) => void, listener?: Listener): S {
    const umpire = new Umpire(this.battle, this.copier, state, listener);
    change(umpire);
    return state.pending.kind === "decision" ? this.run(umpire) : umpire.state;
  }

  usual(state: S): A {
    const task = currentTask(state, "decision");
    return this.choiceFor(task).usual({ battle: this.battle, state }, task);
  }

  private check(state: S, action: A): Breach | undefined {
    const { pending } = state;
    if (pending.kind !== "decision")
      return outOfTurn(pending.kind === "roll" ? "dice are to be rolled" : "the game is over");
    const task = currentTask(state, "decision");
    const choice = this.choiceFor(task);
    if (!choice.answers.includes(action.type)) return outOfTurn(`the game is waiting for "${pending.topic}"`);
    return choice.check({ battle: this.battle, state }, task, action);
  }

  private apply(state: S, action: A, listener?: Listener): S {
    const task = currentTask(state, "decision");
    const umpire = this.resume(state, listener);
    this.choiceFor(task).decided(umpire, task, action);
    return this.run(umpire);
  }

  private roll(state: S, dice: readonly number[], listener?: Listener): S {
    const task = currentTask(state, "roll");
    const roll = state.pending as Roll;
    if (dice.length !== roll.dice || !dice.every(isDie)) throw new Error(`${roll.dice} dice of 1 to 6 are needed`);
    if (listener) {
      const { kind: _kind, dice: _count, ...about } = roll;
      listener({ type: "rolled", ...about, results: dice });
    }
    const umpire = this.resume(state, listener);
    (this.procedures.get(task.kind) as Test<Battle, S, Task>).rolled(umpire, task, dice, roll);
    return this.run(umpire);
  }

  private choiceFor(task: Task): Choice<Battle, S, Task, A> {
    return this.procedures.get(task.kind) as Choice<Battle, S, Task, A>;
  }

  private resume(state: S, listener?: Listener): Umpire<Battle, S> {
    const umpire = new Umpire(this.battle, this.copier, state, listener);
    umpire.state.agenda = state.agenda?.rest ?? null;
    return umpire;
  }

  private run(umpire: Umpire<Battle, S>): S {
    const { state } = umpire;
    for (let head = state.agenda, chores = 0; head; head = state.agenda) {
      if (++chores > MOST_CHORES) throw new Error(`the task "${head.task.kind}" never comes to a decision or a roll`);
      state.agenda = head.rest;
      const pending = this.procedures.get(head.task.kind)?.begin(umpire, head.task);
      if (!pending) continue;
      // The task stays at the head of the agenda, to be given its answer.
      state.agenda = pending.kind === "over" ? null : head;
      state.pending = pending;
      return state;
    }
    throw new Error("the agenda ran out before the game ended");
  }
}

function currentTask(state: AgendaState, waitingFor: "decision" | "roll"): Task {
  if (state.pending.kind !== waitingFor || !state.agenda)
    throw new Error(`the game is not waiting for a ${waitingFor}`);
  return state.agenda.task;
}

function isDie(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= 6;
}

function outOfTurn(cause: string): Breach {
  return { rule: "turn.sequence", message: `that cannot be done now: ${cause}` };
}
