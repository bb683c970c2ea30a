import { NONE, type Roll } from "../../../state/game-state.ts";
import type { Purpose } from "./kinds.ts";
import type { Figure } from "./state.ts";

export function inShieldwall(figure: Figure): boolean {
  return figure.wall !== NONE;
}

/** A test that passes on `value` or less. */
export function rollUnder(
  purpose: Purpose,
  figure: Figure,
  against: number,
  dice: number,
  value: number,
): Roll<Purpose> {
  return { kind: "roll", side: figure.side, purpose, figure: figure.id, against, dice, low: 1, high: value };
}
