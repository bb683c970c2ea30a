import type { GameRecord } from "../formats/record.ts";
import { type Board, figureCounts } from "../games/common/board.ts";
import { COLOURS, SIDES } from "../state/side.ts";
import { amount, listed, lookUp, spelledOut } from "../text/words.ts";
import { showsScore } from "./summary.ts";
import type { RecordedTurn } from "./turns.ts";

const TERMS: Readonly<Record<string, string>> = {
  kills: "enemy losses",
  holding: "holding the objective",
  share: "its share of the warband that holds the ground",
  leader: "the enemy's leader",
  leaving: "figures that got away",
  surviving: "figures that survived",
  reaching: "figures that reached their goal",
};

/** What each side scored in a turn, and how they stand at its end. */
export function tellScores({ roster, scene }: GameRecord, phases: RecordedTurn["phases"], board: Board): string[] {
  const events = phases.flatMap(({ moments }) => moments.map(({ event }) => event));
  const gains = SIDES.flatMap((side) => {
    const sums = new Map<string, number>();
    for (const event of events) {
      if (event.type === "scored" && event.side === side)
        sums.set(event.for, (sums.get(event.for) ?? 0) + event.points);
    }
    const parts = [...sums].map(([term, points]) => `${amount(points)} for ${lookUp(TERMS, term) ?? spelledOut(term)}`);
    return parts.length === 0 ? [] : [`${COLOURS[side]} scores ${listed(parts)}.`];
  });
  const standing = SIDES.map((side) => figureCounts(roster, board, side).standing);
  const score = showsScore(scene, board.scores) ? `Score: ${bySide(board.scores)}. ` : "";
  return [...gains, `${score}Figures left: ${bySide(standing)}.`];
}

function bySide(values: readonly number[]): string {
  return SIDES.map((side) => `${COLOURS[side]} ${amount(values[side])}`).join(", ");
}
