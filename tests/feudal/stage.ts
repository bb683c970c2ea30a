import { parseRuleData } from "../../src/formats/rule-data.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { feudal } from "../../src/games/feudal/engine.ts";
import type { FeudalAction, Move } from "../../src/games/feudal/rules/action.ts";
import type { FeudalData } from "../../src/games/feudal/rules/data.ts";
import type { FeudalGame } from "../../src/games/feudal/rules/ruleset.ts";
import { STOCK_SKILLS } from "../../src/games/feudal/rules/skills.ts";
import type { State } from "../../src/games/feudal/rules/state.ts";
import { type Decision, NONE, type Roll } from "../../src/state/game-state.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import { forBoth } from "../../src/state/side.ts";
import { RED, type Spot, StagedGame } from "../support/staging.ts";

export { across, belt, HALL } from "../support/pieces.ts";
export { BLUE, RED, refuses } from "../support/staging.ts";

export const MAN = "man-at-arms";

/** A model with its centre at (x, y). It is written as its troop, then any gear and skills, and `afoot` to leave a horse behind. */
export function at(model: string, x: number, y: number, ...houseSkills: string[]) {
  const [troop, ...kit] = model.split(" ");
  const skills = [...STOCK_SKILLS.filter((skill) => kit.includes(skill)), ...houseSkills];
  const gear = kit.filter((item) => item !== "afoot" && !skills.some((skill) => skill === item));
  return { troop, gear, skills, x, y, onFoot: kit.includes("afoot") };
}

export type Band = Record<string, ReturnType<typeof at>>;

export interface Staging {
  red?: Band;
  blue?: Band;
  /** Leaves out the two men that each side otherwise has in a far corner, to keep the game going after a loss. */
  alone?: boolean;
  redList?: string;
  /** Keys of a scenario file. The table is 36" square, Red's edge is the south, and either side may deploy anywhere. */
  terrain?: unknown[];
  scenario?: Record<string, unknown>;
  /** A whole scenario, in place of the keys above. */
  shipped?: Scenario;
  /** Keys of a rule data file. */
  rules?: Record<string, unknown>;
}

const ANYWHERE = { rectangle: [0, 0, 36, 36] };
export const SEATS = [
  { role: "red", edge: "south", zone: ANYWHERE },
  { role: "blue", edge: "north", zone: ANYWHERE },
];

export function file(keys: object) {
  return { name: "staged.json", content: JSON.stringify({ ruleset: "feudal", ...keys }) };
}

/** A game with both sides deployed, waiting for the first Drop. */
export function stage(staging: Staging): Stage {
  const table = new Stage(staging);
  while (table.state.turn === 0) table.playQuietly();
  return table;
}

/** Red's `a` at (10, 10), and Blue's `b` due north of him at (10, `y`). */
export function facing(a: string, b: string, y: number, more: Staging = {}): Stage {
  return stage({ ...more, red: { a: at(a, 10, 10), ...more.red }, blue: { b: at(b, 10, y), ...more.blue } });
}

/** Red's `a` has come from the south to within half an inch of Blue's `b`, who is at (10, 14). */
export function duel(a: string, b: string, more: Staging = {}): Stage {
  const table = facing(a, b, 14, more);
  table.engage("a", "b");
  return table;
}

type Intent = Pick<Move, "dismount" | "mount" | "charge" | "engage">;

/** In quiet play Red has the Drop, models stand still and hold their fire, Pluck tests pass and every other die is a 1. */
export class Stage extends StagedGame<State, FeudalAction, FeudalGame> {
  private readonly cast: Band;

  constructor({ red, blue, alone, redList = "french", terrain, scenario, shipped, rules }: Staging) {
    const bands: Band[] = [
      { ...red, ...(!alone && { red1: at(MAN, 33, 1), red2: at(MAN, 35, 1) }) },
      { ...blue, ...(!alone && { blue1: at(MAN, 33, 35), blue2: at(MAN, 35, 35) }) },
    ];
    const game = feudal.prepare({
      scenario: shipped ?? parseScenario(file({ table: "36x36", seats: SEATS, terrain, ...scenario })),
      warbands: forBoth((side) => ({
        ruleset: "feudal",
        name: side === RED ? "Red" : "Blue",
        description: "",
        figures: Object.entries(bands[side]).map(([name, { troop, gear, skills }]) => ({
          name,
          stats: { list: side === RED ? redList : "french", troop, gear, skills },
        })),
      })),
      data: rules ? (parseRuleData(file(rules)).data as FeudalData) : feudal.data,
    });
    super(game);
    this.cast = { ...bands[0], ...bands[1] };
  }

  spot(name: string): Spot {
    const { x, y } = this.figure(name).base;
    return [x, y];
  }

  foes(name: string): string {
    return this.namesOf(this.figure(name).foes.toSorted((a, b) => a - b));
  }

  rides(name: string): boolean {
    return this.figure(name).mount !== NONE;
  }

  // Orders

  walk(name: string, path: Spot[], intent?: Intent): Move {
    return { type: "move", figure: this.id(name), path: path.map(([x, y]) => ({ x, y })), ...intent };
  }

  move(name: string, path: Spot[], intent?: Intent): void {
    this.orderAbout(name, "move", this.walk(name, path, intent));
  }

  /** Moves straight at an enemy until the bases are `gap` apart. */
  engage(name: string, enemy: string, gap = 0.5, intent?: Intent): void {
    const [from, to] = [this.figure(name).base, this.figure(enemy).base];
    const share = (from.outer + to.outer + gap) / Math.hypot(from.x - to.x, from.y - to.y);
    this.move(name, [[to.x + (from.x - to.x) * share, to.y + (from.y - to.y) * share]], intent);
  }

  charge(name: string, enemy: string, gap = 0): void {
    this.engage(name, enemy, gap, { charge: this.id(enemy) });
  }

  /** A side moves a monk, a prisoner or the captive, once its own models have had their turn. */
  lead(side: number, name: string, path: Spot[]): void {
    this.skipTo(
      `a move for ${name}`,
      (next) => next.kind === "decision" && next.side === side && next.topic === "move" && next.minor,
    );
    this.apply(this.walk(name, path));
  }

  shoot(name: string, target: string, weapon = this.cast[name].gear[0]): void {
    this.orderAbout(name, "shoot", { type: "shoot", figure: this.id(name), target: this.id(target), weapon });
  }

  /** Heroes of one side call a heroic action. */
  call(phase: string, names: string): void {
    this.reach(phase);
    this.orderAbout(names, "heroic", { type: "heroic", figures: this.ids(names) });
  }

  /** Answers a yes-or-no question, which must be put to the side of the model named. */
  answer(name: string, topic: string, yes: boolean): void {
    this.orderAbout(name, topic, { type: "answer", yes });
  }

  power(name: string, ...raises: number[]): void {
    this.orderFor(name, "power", { type: "power", raises });
  }

  reroll(name: string, die: number): void {
    this.orderFor(name, "reroll", { type: "reroll", die });
  }

  /** Each Hit is written as its striker and its target, and then `mount` to aim at the horse. */
  strike(...hits: string[]): void {
    const blows = hits
      .map((hit) => hit.split(" "))
      .map(([by, target, mount]) => ({ by: this.id(by), target: this.id(target), mount: mount !== undefined }));
    this.decide("blows", { type: "blows", blows });
  }

  split(...fights: string[]): void {
    this.decide("fights", { type: "fights", fights: fights.map((fight) => this.ids(fight)) });
  }

  push(names: string): void {
    this.decide("push", { type: "push", figures: this.ids(names) });
  }

  // Dice

  /** The lowest die that passes the model's next roll for a purpose. */
  needs(purpose: string, name: string): number {
    return this.nextRoll(purpose, name).low;
  }

  attacks(name: string): number {
    return this.nextRoll("attack", name).dice;
  }

  /** So many of a model's attack dice are sixes, and the rest ones. */
  land(name: string, successes = 1): void {
    const dice = Array.from({ length: this.attacks(name) }, (_, die) => (die < successes ? 6 : 1));
    this.roll("attack", name, ...dice);
  }

  /** Models of one fight land so many attacks each, in whatever order they roll. Gives how many dice each had. */
  landAll(successes: Record<string, number>): Record<string, number> {
    const dice: Record<string, number> = {};
    while (Object.keys(successes).some((name) => !(name in dice))) {
      const name = this.namesOf([this.nextRoll("attack").figure]);
      dice[name] = this.attacks(name);
      this.land(name, successes[name] ?? 0);
    }
    return dice;
  }

  /** A model wins its fight by one Hit, which wounds. */
  wound(name: string): void {
    this.land(name);
    this.roll("wound", name, 6);
  }

  /** The sides roll for the Drop, Red first. */
  drop(red: number, blue: number): void {
    this.roll("drop", undefined, red);
    this.roll("drop", undefined, blue);
  }

  // Time

  reach(phase: string): void {
    this.skipTo(`the ${phase} phase`, () => this.state.phase === phase);
  }

  nextDecision(topic: string): Decision {
    this.skipTo(`a "${topic}" decision`, (next) => next.kind === "decision" && next.topic === topic);
    return this.state.pending as Decision;
  }

  /** Finishes the turn, and tells how each fight so far went, as in "a by 2" or "draw". */
  fights(): string[] {
    this.finishTurn();
    return this.events.flatMap((event) => {
      if (event.type !== "fought") return [];
      return event.winners.length === 0
        ? "draw"
        : `${this.namesOf(event.winners.toSorted((a, b) => a - b))} by ${event.hits}`;
    });
  }

  /** A model that is given no place, at (0, 0), is left to arrive late. */
  deployment(side: number): FeudalAction {
    const placements = Object.entries(this.cast)
      .filter(([name, { x, y }]) => this.figure(name).side === side && x + y > 0)
      .map(([name, { x, y, onFoot }]) => ({ figure: this.id(name), x, y, onFoot }));
    return { type: "deploy", placements };
  }

  protected quietDie({ purpose, side, total }: Roll): number {
    if (purpose === "drop" || purpose === "deploy") return side === RED ? 6 : 1;
    return total === undefined ? 1 : 6;
  }

  private decide(topic: string, action: FeudalAction): void {
    this.nextDecision(topic);
    this.apply(action);
  }
}
