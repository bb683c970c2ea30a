import type { GameRecord } from "../formats/record.ts";
import type { RecordedSetup } from "../formats/record-scene.ts";
import { type Board, figureCounts, type Piece } from "../games/common/board.ts";
import { wordingOf } from "../games/index.ts";
import type { Frame } from "../play/frames.ts";
import { showsScore } from "../play/summary.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import { NONE } from "../state/game-state.ts";
import { COLOURS, SIDES } from "../state/side.ts";
import { amount } from "../text/words.ts";
import { drawRegion, regionsFor } from "./areas.ts";
import { isMount } from "./emblems.ts";
import { drawFigure, fallenToken, graveToken, LIVERIES, lootToken } from "./figure.ts";
import { drawAttack, drawTrail } from "./marks.ts";
import type { Mat } from "./mat.ts";
import { type Block, drawn, element, INCH, paragraph, placedAt, shifted, stacked, tooltip } from "./svg.ts";

/** What all the panels of one game share. */
export interface Sheet {
  readonly record: GameRecord;
  readonly mat: Mat;
  /** What is written on each figure's base. */
  readonly letters: readonly string[];
  readonly panelWidth: number;
}

/** One turn: the table at its end, with the marks of how it came to be so. */
export function drawPanel(sheet: Sheet, frame: Frame, places: readonly string[]): Block {
  const { record, mat, letters, panelWidth } = sheet;
  const { roster } = record;
  const { board, turn, trails, attacks } = frame;
  const table = mat.show(
    [
      ...places,
      ...(turn === 0 ? drawZones(record.scene, board) : []),
      ...trails.map((trail) => drawTrail(trail, roster[trail.figure].side)),
      ...drawCasualties(roster, letters, frame),
    ],
    [
      ...piecesOnTable(roster, frame).map((piece) =>
        drawFigure(wordingOf(frame.ruleset), piece, roster, letters[piece.id]),
      ),
      ...attacks.map(drawAttack),
      ...drawLoot(board),
    ],
  );
  const heading = paragraph(turn === 0 ? "Deployment" : `Turn ${turn}`, panelWidth, 18, { "font-weight": "bold" });
  const { markup, height } = stacked([heading, paragraph(tally(record, board), panelWidth, 13), table], 2);
  return { markup: element("g", { class: "panel", "data-turn": turn }, [markup]), height };
}

/** Bottom first: a figure may stand on a loose mount, and must not be hidden by it. */
export function piecesOnTable(
  roster: readonly RosterEntry[],
  { ruleset, board }: Pick<Frame, "ruleset" | "board">,
): Piece[] {
  const layerOf = ({ id }: Piece): number => (isMount(wordingOf(ruleset), roster[id]) ? 0 : 1);
  return board.pieces.filter(({ presence }) => presence === "table").sort((a, b) => layerOf(a) - layerOf(b));
}

function tally({ roster, scene }: GameRecord, board: Board): string {
  return SIDES.map((side) => {
    const { all, standing } = figureCounts(roster, board, side);
    const score = showsScore(scene, board.scores) ? `score ${amount(board.scores[side])}, ` : "";
    return `${COLOURS[side]}: ${score}${standing} of ${all} on the table.`;
  }).join(" ");
}

export function drawZones(
  { seats, table }: Pick<RecordedSetup, "seats" | "table">,
  { edges }: Pick<Board, "edges">,
): string[] {
  return SIDES.flatMap((side) =>
    regionsFor(seats[side].zone, table, edges, side).map((zone) => drawRegion(zone, table, LIVERIES[side].colour, 0.1)),
  );
}

export function drawCasualties(
  roster: readonly RosterEntry[],
  letters: readonly string[],
  { ruleset, board, removed }: Frame,
): string[] {
  return (
    board.pieces
      .filter(({ id, presence }) => presence === "dead" || (presence === "fled" && removed.includes(id)))
      // A mount that dies under its rider has no place of its own.
      .filter(({ id }) => !isMount(wordingOf(ruleset), roster[id]))
      .map((piece) => {
        const entry = { ...roster[piece.id], base: piece.base };
        const token = removed.includes(piece.id)
          ? fallenToken(piece.facing, entry, letters[piece.id])
          : graveToken(entry);
        const about = tooltip(`${COLOURS[entry.side]} ${entry.name}: ${piece.presence}`);
        return placedAt(piece, [about, token], { class: "fallen" });
      })
  );
}

/** A marker lies where it was left, or rides on a corner of the figure that has it. */
export function drawLoot({ markers, pieces }: Board): string[] {
  return markers
    .filter(({ carriedOff }) => !carriedOff)
    .map(({ at, carrier }) => {
      const { x, y } = drawn(carrier === NONE ? at : pieces[carrier]);
      const aside = carrier === NONE ? 0 : INCH / 2;
      return shifted(x - aside, y - aside, [lootToken()]);
    });
}
