import { NONE, type Roll } from "../../state/game-state.ts";
import { enemyOf, type Side } from "../../state/side.ts";
import type { Breach } from "../ruleset.ts";
import type { Figure, Scene } from "./state.ts";

/** A side's figures that are on the table. */
export function figuresOf({ battle, state }: Scene, side: Side): Figure[] {
  const found: Figure[] = [];
  for (const id of battle.members[side]) {
    const figure = state.figures[id];
    if (figure.presence === "table") found.push(figure);
  }
  return found;
}

export function enemiesOf(scene: Scene, figure: Figure): Figure[] {
  return figuresOf(scene, enemyOf(figure.side));
}

/** Both sides' figures, those of the side that goes first ahead. */
export function inTurnOrder(scene: Scene): Figure[] {
  return [...figuresOf(scene, scene.state.first), ...figuresOf(scene, enemyOf(scene.state.first))];
}

/** The figure that an action names, if there is such a figure on the table. */
export function figureOnTable({ state }: Scene, id: number): Figure | undefined {
  const figure: Figure | undefined = state.figures[id];
  return figure?.presence === "table" ? figure : undefined;
}

export function idsOf(figures: readonly Figure[]): number[] {
  return figures.map((figure) => figure.id);
}

export function inMelee(figure: Figure): boolean {
  return figure.foes.length > 0;
}

export function inShieldwall(figure: Figure): boolean {
  return figure.wall !== NONE;
}

export function nameOf({ battle }: Scene, figure: Figure): string {
  return battle.roster[figure.id].name;
}

/** A breach whose message is about one figure, as in "Ungar" + "has already moved". */
export function breachBy(scene: Scene, figure: Figure, rule: string, cause: string): Breach {
  return { rule, message: `${nameOf(scene, figure)} ${cause}` };
}

export function noSuchFigure(rule: string): Breach {
  return { rule, message: "no such figure can be chosen here" };
}

/** A test that passes on `value` or less. */
export function rollUnder(purpose: string, figure: Figure, against: number, dice: number, value: number): Roll {
  return { kind: "roll", side: figure.side, purpose, figure: figure.id, against, dice, low: 1, high: value };
}

/** A length for a message, as in 6.25". */
export function inches(length: number): string {
  return `${Math.round(length * 100) / 100}"`;
}
