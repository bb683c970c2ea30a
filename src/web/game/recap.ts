// What came of the fighting, for a screen on which it goes by too fast to follow.

import { useRef } from "preact/hooks";
import type { Board } from "../../games/common/board.ts";
import { named } from "../../games/common/story/moment.ts";
import type { Snapshot } from "../../session/session.ts";
import { counted } from "../../text/words.ts";

function recapOf({ board, roster, attacks }: Snapshot, before: Board): string | undefined {
  const wereThere = board.pieces.filter(({ id }) => before.pieces[id]?.presence === "table");
  const lost = wereThere.filter(({ presence }) => presence !== "table" && presence !== "left");
  const hurt = wereThere.filter(
    ({ id, presence, wounds }) => presence === "table" && wounds < before.pieces[id].wounds,
  );
  const told = Object.entries({ Lost: lost, Wounded: hurt }).flatMap(([word, pieces]) =>
    pieces.length > 0 ? `${word}: ${pieces.map(({ id }) => named(roster, id)).join(", ")}.` : [],
  );
  if (told.length > 0) return told.join(" ");
  return attacks.length > 0 ? `${counted(attacks.length, "attack")}, and nobody fell.` : undefined;
}

/** The last turn's losses, until the person has made a move in this one. */
export function useRecap(view: Snapshot): string | undefined {
  const { turn, board, prompt, steps } = view;
  const seen = useRef<{ turn: number; start: Board; recap?: string; movesAt?: number }>({ turn, start: board });
  if (turn !== seen.current.turn)
    seen.current = {
      turn,
      start: board,
      recap: turn > seen.current.turn ? recapOf(view, seen.current.start) : undefined,
    };
  if (prompt?.kind === "move") seen.current.movesAt ??= steps;
  return steps > (seen.current.movesAt ?? steps) ? undefined : seen.current.recap;
}
