import { parseRuleData } from "../../src/formats/rule-data.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { ravenfeast } from "../../src/games/ravenfeast/engine.ts";
import type { RavenfeastAction } from "../../src/games/ravenfeast/rules/action.ts";
import type { RavenfeastData, Spell, Stats } from "../../src/games/ravenfeast/rules/data.ts";
import type { RavenfeastGame } from "../../src/games/ravenfeast/rules/ruleset.ts";
import type { State } from "../../src/games/ravenfeast/rules/state.ts";
import { NONE, type Roll } from "../../src/state/game-state.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import { forBoth } from "../../src/state/side.ts";
import { RED, type Spot, StagedGame } from "../support/staging.ts";

export { BLUE, RED, refuses, type Spot } from "../support/staging.ts";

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

/** In quiet play Red goes first, figures stand still and hold their fire, every blow misses, and every save and morale test passes. */
export class Stage extends StagedGame<State, RavenfeastAction, RavenfeastGame> {
  private readonly cast: Band;

  constructor({ red, blue, terrain, options, scenario, shipped, rules }: Staging) {
    const data = dataWith(rules);
    const seats = [
      { role: "red", edge: "south", zone: ANYWHERE },
      { role: "blue", edge: "north", zone: ANYWHERE },
    ];
    const game = ravenfeast.prepare({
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
    super(game);
    this.cast = { ...red, ...blue };
  }

  pose(name: string) {
    const { x, y, facing } = this.figure(name).base;
    return { x, y, facing };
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

  /** The highest die that passes the figure's next roll for a purpose. */
  needs(purpose: string, name: string): number {
    return this.nextRoll(purpose, name).high;
  }

  /** A shot that hits on a 2 and is not saved on a 6, so that it is no song. */
  shootDown(shooter: string, target: string): void {
    this.shoot(shooter, target);
    this.roll("shoot", shooter, 2);
    this.roll("save", target, 6);
  }

  // Quiet play

  deployment(side: number): RavenfeastAction {
    const placements = this.names
      .filter((name) => this.figure(name).side === side)
      .map((name) => {
        const { x, y, facing = side === RED ? 0 : 180 } = this.cast[name];
        return { figure: this.id(name), x, y, facing };
      });
    return { type: "deploy", placements };
  }

  protected quietDie({ purpose, side }: Roll): number {
    if (purpose === "initiative" || purpose === "deploy") return side === RED ? 1 : 6;
    return ["save", "morale", "rally", "resist"].includes(purpose) ? 1 : 6;
  }
}
