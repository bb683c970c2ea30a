// Playing any game by figures' names, with chosen dice.
import { expect } from "vitest";
import type { Action, Game } from "../../src/rules/ruleset.ts";
import type { GameEvent } from "../../src/state/event.ts";
import { type GameState, NONE, type Pending, type Roll } from "../../src/state/game-state.ts";

export const RED = 0;
export const BLUE = 1;

export type Spot = [x: number, y: number];

class Refusal extends Error {
  readonly rule: string;
  constructor(rule: string, message: string) {
    super(`${rule}: ${message}`);
    this.rule = rule;
  }
}

/** Expects the game to refuse an order under a rule. The game stays where the order was tried. */
export function refuses(rule: string, order: () => unknown): void {
  let broken = "no rule";
  try {
    order();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    broken = error.rule;
  }
  expect(broken).toBe(rule);
}

function matches(wanted: number | undefined, figure: number): boolean {
  return wanted === undefined || wanted === figure;
}

/**
 * Each order or roll first plays on quietly to the moment when it is called for, and throws if that
 * does not come in the current turn. Quiet play takes default actions, and the game's own quiet dice.
 */
export abstract class StagedGame<S extends GameState, A extends Action, G extends Game<S, A>> {
  readonly game: G;
  readonly events: GameEvent[] = [];
  state: S;
  protected readonly names: string[];
  private turn = 1;
  private waitedFor: Pending[] = [];
  private readonly listen = (event: GameEvent) => this.events.push(event);

  constructor(game: G) {
    this.game = game;
    this.names = game.roster.map(({ name }) => name.replaceAll(" ", "-"));
    this.state = game.start(this.listen);
  }

  abstract deployment(side: number): A;
  protected abstract quietDie(roll: Roll): number;

  id(name: string): number {
    if (!this.names.includes(name)) throw new Error(`nobody is called ${name}`);
    return this.names.indexOf(name);
  }

  ids(names: string): number[] {
    return names === "" ? [] : names.split(" ").map((name) => this.id(name));
  }

  figure(name: string): S["figures"][number] {
    return this.state.figures[this.id(name)];
  }

  /** Answers a side's next decision on a topic. */
  order(side: number, topic: string, action: A, figure?: number): void {
    this.skipTo(
      `a "${topic}" decision`,
      (next) => next.kind === "decision" && next.side === side && next.topic === topic && matches(figure, next.figure),
    );
    this.apply(action);
  }

  // Dice

  /** The next roll for a purpose, by one figure if it is named. */
  nextRoll(purpose: string, name?: string): Roll {
    const figure = name === undefined ? undefined : this.id(name);
    this.skipTo(
      `a "${purpose}" roll by ${name ?? "anyone"}`,
      (next) => next.kind === "roll" && next.purpose === purpose && matches(figure, next.figure),
    );
    return this.state.pending as Roll;
  }

  roll(purpose: string, name: string | undefined, ...dice: number[]): void {
    this.nextRoll(purpose, name);
    this.throwDice(dice);
  }

  // Time

  finishTurn(): void {
    while (this.inTurn()) this.playQuietly();
  }

  nextTurn(): void {
    this.finishTurn();
    this.turn++;
    this.waitedFor = [];
  }

  finishGame() {
    while (this.state.pending.kind !== "over") this.playQuietly();
    return this.game.outcome(this.state);
  }

  /** Finishes the turn, and names the figures that were given a decision on a topic during it. */
  askedTo(topic: string): string {
    return this.whoWas((past) => past.kind === "decision" && past.topic === topic);
  }

  /** Finishes the turn, and names the figures that rolled for a purpose during it. */
  rolledFor(purpose: string): string {
    return this.whoWas((past) => past.kind === "roll" && past.purpose === purpose);
  }

  playQuietly(): void {
    const next = this.state.pending;
    if (next.kind === "roll") this.throwDice(new Array(next.dice).fill(this.quietDie(next)));
    else if (next.kind === "decision" && next.topic === "deploy") this.apply(this.deployment(next.side));
    else this.apply(this.game.defaultAction(this.state));
  }

  apply(action: A): void {
    const breach = this.game.check(this.state, action);
    if (breach) throw new Refusal(breach.rule, breach.message);
    this.waitedFor.push(this.state.pending);
    this.state = this.game.apply(this.state, action, this.listen);
  }

  skipTo(what: string, isDue: (next: Pending) => boolean): void {
    while (this.inTurn() && !isDue(this.state.pending)) this.playQuietly();
    if (!this.inTurn()) throw new Error(`turn ${this.turn} ended without ${what}`);
  }

  /** Answers the next decision on a topic that the side of some figures has. */
  protected orderAbout(names: string, topic: string, action: A): void {
    this.order(this.state.figures[this.ids(names)[0]].side, topic, action);
  }

  /** Answers the next decision on a topic that is about one figure. */
  protected orderFor(name: string, topic: string, action: A): void {
    this.order(this.figure(name).side, topic, action, this.id(name));
  }

  protected namesOf(ids: readonly number[]): string {
    return ids.flatMap((id) => this.names[id] ?? []).join(" ");
  }

  private throwDice(dice: number[]): void {
    this.waitedFor.push(this.state.pending);
    this.state = this.game.roll(this.state, dice, this.listen);
  }

  private inTurn(): boolean {
    return this.state.turn <= this.turn && this.state.pending.kind !== "over";
  }

  private whoWas(wanted: (past: Pending) => boolean): string {
    this.finishTurn();
    return this.namesOf(this.waitedFor.filter(wanted).map((past) => (past.kind === "over" ? NONE : past.figure)));
  }
}
