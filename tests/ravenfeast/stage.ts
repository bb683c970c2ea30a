import { expect } from "vitest";
import { parseRuleData } from "../../src/formats/rule-data.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { poseOf } from "../../src/geometry/base.ts";
import type { RavenfeastAction } from "../../src/rules/ravenfeast/action.ts";
import type { RavenfeastData, Spell, Stats } from "../../src/rules/ravenfeast/data.ts";
import { type RavenfeastGame, ravenfeast } from "../../src/rules/ravenfeast/ruleset.ts";
import type { State } from "../../src/rules/ravenfeast/state.ts";
import type { GameEvent } from "../../src/state/event.ts";
import { NONE, type Pending, type Roll } from "../../src/state/game-state.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import { forBoth } from "../../src/state/side.ts";

export const RED = 0;
export const BLUE = 1;

export type Spot = [x: number, y: number];
type Changes = Partial<Stats> & { facing?: number };
export type Band = Record<string, ReturnType<typeof at>>;

/** A stock troop with its centre at (x, y). Red faces north and Blue south, unless `facing` is given. */
export function at(troop: string, x: number, y: number, { facing, ...changes }: Changes = {}) {
  return { troop, x, y, facing, changes };
}

/** Figures shoulder to shoulder, from (x, y) eastward. */
export function rank(names: string, troop: string, x: number, y: number, changes: Changes = {}): Band {
  return Object.fromEntries(names.split(" ").map((name, file) => [name, at(troop, x + file, y, changes)]));
}

export interface Staging {
  red: Band;
  blue: Band;
  /** Keys of a scenario file. The table is 36" square, and either side may deploy anywhere on it. */
  terrain?: unknown[];
  options?: Record<string, boolean>;
  scenario?: Record<string, unknown>;
  /** A whole scenario, in place of the keys above. */
  shipped?: Scenario;
  /** Keys of a rule data file. */
  rules?: Record<string, unknown>;
}

export const ANYWHERE = { rectangle: [0, 0, 36, 36] };

export function file(keys: object) {
  return { name: "staged.json", content: JSON.stringify({ ruleset: "ravenfeast", ...keys }) };
}

export function dataWith(rules?: object): RavenfeastData {
  return rules ? (parseRuleData(file(rules)).data as RavenfeastData) : ravenfeast.data;
}

/** A game with both sides deployed where `staging` puts them, waiting for the first Initiative. */
export function stage(staging: Staging): Stage {
  const table = new Stage(staging);
  while (table.state.turn === 0) table.playQuietly();
  return table;
}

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

/**
 * Plays a game by figures' names. Each order or roll first plays on quietly to the moment when it is
 * called for, and throws if that does not come in the current turn. In quiet play Red goes first,
 * figures stand still and hold their fire, every blow misses, and every save and morale test passes.
 */
export class Stage {
  readonly game: RavenfeastGame;
  readonly events: GameEvent[] = [];
  state: State;
  private readonly cast: Band;
  private readonly names: string[];
  private turn = 1;
  private waitedFor: Pending[] = [];
  private readonly listen = (event: GameEvent) => this.events.push(event);

  constructor({ red, blue, terrain, options, scenario, shipped, rules }: Staging) {
    const data = dataWith(rules);
    const seats = [
      { role: "red", edge: "south", zone: ANYWHERE },
      { role: "blue", edge: "north", zone: ANYWHERE },
    ];
    this.cast = { ...red, ...blue };
    this.names = [...Object.keys(red), ...Object.keys(blue)];
    this.game = ravenfeast.prepare({
      scenario: shipped ?? parseScenario(file({ seats, terrain, options, ...scenario })),
      warbands: forBoth((side) => ({
        ruleset: "ravenfeast",
        name: side === RED ? "Red" : "Blue",
        description: "",
        figures: Object.entries(side === RED ? red : blue).map(([name, { troop, changes }]) => ({
          name,
          stats: { ...data.troops[troop], ...changes },
        })),
      })),
      data,
    });
    this.state = this.game.start(this.listen);
  }

  id(name: string): number {
    if (!this.names.includes(name)) throw new Error(`nobody is called ${name}`);
    return this.names.indexOf(name);
  }

  ids(names: string): number[] {
    return names.split(" ").map((name) => this.id(name));
  }

  figure(name: string) {
    return this.state.figures[this.id(name)];
  }

  pose(name: string) {
    return poseOf(this.figure(name).base);
  }

  /** The names of the figures now in a shieldwall, and of those fleeing. */
  get walled(): string {
    return this.names.filter((name) => this.figure(name).wall !== NONE).join(" ");
  }

  get fleeing(): string {
    return this.names.filter((name) => this.figure(name).fleeing).join(" ");
  }

  get scores(): number[] {
    return this.state.terms.map(({ score }) => score);
  }

  // Orders

  /** Answers a side's next decision on a topic. */
  order(side: number, topic: string, action: RavenfeastAction, figure?: number): void {
    this.skipTo(
      `a "${topic}" decision`,
      (next) => next.kind === "decision" && next.side === side && next.topic === topic && matches(figure, next.figure),
    );
    this.apply(action);
  }

  stride(name: string, path: Spot[], facing = this.pose(name).facing) {
    return { figure: this.id(name), path: path.map(([x, y]) => ({ x, y })), facing };
  }

  move(name: string, path: Spot[], facing?: number): void {
    this.orderAbout(name, "move", { type: "move", ...this.stride(name, path, facing) });
  }

  /** Moves each figure straight ahead, or straight back for a negative distance. */
  advance(names: string, inches: number): void {
    for (const name of names.split(" ")) {
      const { x, y, forward } = this.figure(name).base;
      this.move(name, [[x + forward.x * inches, y + forward.y * inches]]);
    }
  }

  formWall(names: string, steps: Record<string, Spot> = {}): void {
    const strides = Object.entries(steps).map(([name, to]) => this.stride(name, [to]));
    this.orderAbout(names, "move", { type: "form-wall", figures: this.ids(names), strides });
  }

  joinWall(name: string, to: Spot, facing?: number): void {
    this.orderAbout(name, "move", { type: "join-wall", ...this.stride(name, [to], facing) });
  }

  moveWall(member: string, distance: number): void {
    this.orderAbout(member, "move", { type: "wall-move", figure: this.id(member), distance });
  }

  faceAbout(member: string): void {
    this.orderAbout(member, "move", { type: "wall-about", figure: this.id(member) });
  }

  dissolve(member: string): void {
    this.orderAbout(member, "dissolve", { type: "dissolve", figures: [this.id(member)] });
  }

  /** Each key follows the figure that it names. */
  group(chiefs: Record<string, string>): void {
    const choices = Object.entries(chiefs).map(([name, chief]) => ({ figure: this.id(name), chief: this.id(chief) }));
    this.orderAbout(Object.keys(chiefs)[0], "groups", { type: "groups", choices });
  }

  spell(wizard: string, spell: Spell, target: string, spot?: Spot): void {
    const to = spot && { x: spot[0], y: spot[1] };
    this.orderFor(wizard, "cast", { type: "cast", spell, target: this.id(target), to });
  }

  shoot(shooter: string, target: string): void {
    this.orderFor(shooter, "shoot", { type: "shoot", target: this.id(target) });
  }

  strike(name: string, targets: string, turningTo?: string): void {
    const face = turningTo === undefined ? undefined : this.id(turningTo);
    this.orderFor(name, "strike", { type: "strike", face, targets: this.ids(targets) });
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

  /** The highest die that passes the figure's next roll for a purpose. */
  needs(purpose: string, name: string): number {
    return this.nextRoll(purpose, name).high;
  }

  roll(purpose: string, name: string | undefined, ...dice: number[]): void {
    this.nextRoll(purpose, name);
    this.throwDice(dice);
  }

  /** A shot that hits on a 2 and is not saved on a 6, so that it is no song. */
  shootDown(shooter: string, target: string): void {
    this.shoot(shooter, target);
    this.roll("shoot", shooter, 2);
    this.roll("save", target, 6);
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
    if (next.kind === "roll") this.throwDice(new Array(next.dice).fill(quietDie(next)));
    else if (next.kind === "decision" && next.topic === "deploy") this.apply(this.deployment(next.side));
    else this.apply(this.game.defaultAction(this.state));
  }

  deployment(side: number): RavenfeastAction {
    const placements = this.names
      .filter((name) => this.figure(name).side === side)
      .map((name) => {
        const { x, y, facing = side === RED ? 0 : 180 } = this.cast[name];
        return { figure: this.id(name), x, y, facing };
      });
    return { type: "deploy", placements };
  }

  apply(action: RavenfeastAction): void {
    const breach = this.game.check(this.state, action);
    if (breach) throw new Refusal(breach.rule, breach.message);
    this.waitedFor.push(this.state.pending);
    this.state = this.game.apply(this.state, action, this.listen);
  }

  skipTo(what: string, isDue: (next: Pending) => boolean): void {
    while (this.inTurn() && !isDue(this.state.pending)) this.playQuietly();
    if (!this.inTurn()) throw new Error(`turn ${this.turn} ended without ${what}`);
  }

  private throwDice(dice: number[]): void {
    this.waitedFor.push(this.state.pending);
    this.state = this.game.roll(this.state, dice, this.listen);
  }

  private orderAbout(names: string, topic: string, action: RavenfeastAction): void {
    this.order(this.state.figures[this.ids(names)[0]].side, topic, action);
  }

  private orderFor(name: string, topic: string, action: RavenfeastAction): void {
    this.order(this.figure(name).side, topic, action, this.id(name));
  }

  private inTurn(): boolean {
    return this.state.turn <= this.turn && this.state.pending.kind !== "over";
  }

  private whoWas(wanted: (past: Pending) => boolean): string {
    this.finishTurn();
    const figures = this.waitedFor.filter(wanted).map((past) => (past.kind === "over" ? NONE : past.figure));
    return figures.flatMap((id) => this.names[id] ?? []).join(" ");
  }
}

function matches(wanted: number | undefined, figure: number): boolean {
  return wanted === undefined || wanted === figure;
}

function quietDie({ purpose, side }: Roll): number {
  if (purpose === "initiative" || purpose === "deploy") return side === RED ? 1 : 6;
  return ["save", "morale", "rally", "resist"].includes(purpose) ? 1 : 6;
}
