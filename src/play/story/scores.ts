import { SIDES } from "../../state/side.ts";
import type { Board } from "../board.ts";
import { COLOURS } from "../summary.ts";
import { amount, listed, lookUp, spelledOut } from "../words.ts";
import type { Moment, Roster } from "./moment.ts";

const TERMS: Readonly<Record<string, string>> = {
  kills: "enemy losses",
  holding: "holding the objective",
  reaching: "figures that reached their goal",
};

/** What each side scored in a turn, and how they stand at its end. */
export function tellScores(roster: Roster, moments: readonly Moment[], board: Board): string[] {
  const gains = SIDES.flatMap((side) => {
    const sums = new Map<string, number>();
    for (const { event } of moments) {
      if (event.type === "scored" && event.side === side)
        sums.set(event.for, (sums.get(event.for) ?? 0) + event.points);
    }
    const parts = [...sums].map(([term, points]) => `${amount(points)} for ${lookUp(TERMS, term) ?? spelledOut(term)}`);
    return parts.length === 0 ? [] : [`${COLOURS[side]} scores ${listed(parts)}.`];
  });
  const standing = SIDES.map(
    (side) => board.pieces.filter(({ id, presence }) => presence === "table" && roster[id].side === side).length,
  );
  return [...gains, `Score: ${bySide(board.scores)}. Figures left: ${bySide(standing)}.`];
}

function bySide(values: readonly number[]): string {
  return SIDES.map((side) => `${COLOURS[side]} ${amount(values[side])}`).join(", ");
}
