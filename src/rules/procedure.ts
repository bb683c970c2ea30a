import type { Listener } from "../state/event.ts";
import { type Decision, type GameOver, NONE, type Roll } from "../state/game-state.ts";
import { enemyOf, type Side } from "../state/side.ts";
import { type Action, type Breach, CONCEDE, type Game } from "./ruleset.ts";
import {
  type AgendaState,
  type Copier,
  type IndexedBattle,
  type Scene,
  StateDraft,
  type Task,
  type TaskOf,
} from "./state-draft.ts";

/** A task that needs nobody. */
export interface AutomaticStep<Battle extends IndexedBattle, S extends AgendaState, T> {
  begin(draft: StateDraft<Battle, S>, task: T): void;
}

/** The task that ends the game. */
interface FinalStep<Battle extends IndexedBattle, S extends AgendaState, T> {
  begin(draft: StateDraft<Battle, S>, task: T): GameOver;
}

/** A task that needs dice, unless `begin` finds that it no longer applies. */
export interface RollStep<Battle extends IndexedBattle, S extends AgendaState, T> {
  begin(draft: StateDraft<Battle, S>, task: T): Extract<S["pending"], Roll> | undefined;
  rolled(draft: StateDraft<Battle, S>, task: T, dice: readonly number[], roll: Roll): void;
}

/** A task that needs a player, unless `begin` finds nothing to choose. */
export interface DecisionStep<Battle extends IndexedBattle, S extends AgendaState, T, A extends Action> {
  /** The types of action that answer it. */
  readonly answers: readonly A["type"][];
  begin(draft: StateDraft<Battle, S>, task: T): Extract<S["pending"], Decision> | undefined;
  /** The legal action that does least. */
  defaultAction(scene: Scene<Battle, S>, task: T): A;
  check(scene: Scene<Battle, S>, task: T, action: A): Breach | undefined;
  decided(draft: StateDraft<Battle, S>, task: T, action: A): void;
}

type Procedure<Battle extends IndexedBattle, S extends AgendaState, T> =
  AutomaticStep<Battle, S, T> | FinalStep<Battle, S, T> | RollStep<Battle, S, T> | DecisionStep<Battle, S, T, Action>;

/** How each kind of task is carried out: a game's rulebook. */
export type Procedures<Battle extends IndexedBattle, S extends AgendaState> = {
  readonly [Kind in TaskOf<S>["kind"]]: Procedure<Battle, S, Extract<TaskOf<S>, { kind: Kind }>>;
};

/** One die that is read as a number, and not passed or failed. */
export function plainDie<Purpose extends string>(side: Side, purpose: Purpose, figure: number = NONE): Roll<Purpose> {
  return { kind: "roll", side, purpose, figure, against: NONE, dice: 1, low: 0, high: 0 };
}

export function decision<Topic extends string>(side: Side, topic: Topic, figure: number = NONE): Decision<Topic> {
  return { kind: "decision", side, topic, figure, minor: false };
}

export function minorDecision<Topic extends string>(side: Side, topic: Topic, figure: number = NONE): Decision<Topic> {
  return { kind: "decision", side, topic, figure, minor: true };
}

/** Far more than any turn needs. It makes a fault in the rules an error, where it would have been a hang. */
const MOST_AUTOMATIC_STEPS = 100_000;

/** Runs a game's agenda from one decision or roll to the next. */
export class Sequencer<Battle extends IndexedBattle, S extends AgendaState, A extends Action> {
  private readonly battle: Battle;
  private readonly copier: Copier<S>;
  private readonly procedures: ReadonlyMap<string, Procedure<Battle, S, Task>>;

  constructor(battle: Battle, procedures: Procedures<Battle, S>, copier: Copier<S>) {
    this.copier = copier;
    this.battle = battle;
    this.procedures = new Map(Object.entries(procedures) as [string, Procedure<Battle, S, Task>][]);
  }

  /** The part of a `Game` that goes from state to state. */
  transitions(opening: S): Pick<Game<S, A>, "start" | "defaultAction" | "check" | "apply" | "roll"> {
    return {
      start: (listener) => this.run(new StateDraft(this.battle, this.copier, opening, listener)),
      defaultAction: (state) => this.defaultAction(state),
      check: (state, action) => this.check(state, action),
      apply: (state, action, listener) => this.apply(state, action, listener),
      roll: (state, dice, listener) => this.roll(state, dice, listener),
    };
  }

  /** Changes a state from outside the sequence of play. */
  amend(state: S, change: (draft: StateDraft<Battle, S>) => void, listener?: Listener): S {
    const draft = new StateDraft(this.battle, this.copier, state, listener);
    change(draft);
    return state.pending.kind === "decision" ? this.run(draft) : draft.state;
  }

  defaultAction(state: S): A {
    const task = currentTask(state, "decision");
    return this.decisionStep(task).defaultAction({ battle: this.battle, state }, task);
  }

  private check(state: S, action: A): Breach | undefined {
    const { pending } = state;
    if (pending.kind !== "decision")
      return outOfTurn(pending.kind === "roll" ? "dice are to be rolled" : "the game is over");
    const task = currentTask(state, "decision");
    const step = this.decisionStep(task);
    if (!step.answers.includes(action.type))
      return action.type === CONCEDE.type ? undefined : outOfTurn(`the game is waiting for "${pending.topic}"`);
    return step.check({ battle: this.battle, state }, task, action);
  }

  private apply(state: S, action: A, listener?: Listener): S {
    const task = currentTask(state, "decision");
    const draft = this.resume(state, listener);
    if (action.type === CONCEDE.type) draft.state.agenda = { task: concession(state), rest: null };
    else this.decisionStep(task).decided(draft, task, action);
    return this.run(draft);
  }

  private roll(state: S, dice: readonly number[], listener?: Listener): S {
    const task = currentTask(state, "roll");
    const roll = state.pending as Roll;
    if (dice.length !== roll.dice || !dice.every(isDie)) throw new Error(`${roll.dice} dice of 1 to 6 are needed`);
    if (listener) {
      const { kind: _kind, dice: _count, ...about } = roll;
      listener({ type: "rolled", ...about, results: dice });
    }
    const draft = this.resume(state, listener);
    (this.procedures.get(task.kind) as RollStep<Battle, S, Task>).rolled(draft, task, dice, roll);
    return this.run(draft);
  }

  private decisionStep(task: Task): DecisionStep<Battle, S, Task, A> {
    return this.procedures.get(task.kind) as DecisionStep<Battle, S, Task, A>;
  }

  private resume(state: S, listener?: Listener): StateDraft<Battle, S> {
    const draft = new StateDraft(this.battle, this.copier, state, listener);
    draft.state.agenda = state.agenda?.rest ?? null;
    return draft;
  }

  private run(draft: StateDraft<Battle, S>): S {
    const { state } = draft;
    for (let head = state.agenda, steps = 0; head; head = state.agenda) {
      if (++steps > MOST_AUTOMATIC_STEPS)
        throw new Error(`the task "${head.task.kind}" never comes to a decision or a roll`);
      state.agenda = head.rest;
      const pending = this.procedures.get(head.task.kind)?.begin(draft, head.task);
      if (!pending) continue;
      // The task stays at the head of the agenda, to be given its answer.
      state.agenda = pending.kind === "over" ? null : head;
      state.pending = pending;
      return state;
    }
    throw new Error("the agenda ran out before the game ended");
  }
}

function concession({ pending }: AgendaState): Task & { readonly result: GameOver } {
  return { kind: "over", result: { kind: "over", winner: enemyOf((pending as Decision).side), reason: "conceded" } };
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
