// Two answers to one decision, drawn on the part of the table where they differ.

import { extent } from "d3-array";
import type { GameRecord } from "../formats/record.ts";
import { type Board, boardAfter } from "../games/common/board.ts";
import { wordingOf } from "../games/index.ts";
import type { Point } from "../geometry/point.ts";
import type { GameEvent } from "../state/event.ts";
import { NONE } from "../state/game-state.ts";
import type { Table } from "../table/table.ts";
import { drawRegion, PLACE_COLOUR, scoringPlaces } from "./areas.ts";
import { drawFigure } from "./figure.ts";
import { figureLetters } from "./lettering.ts";
import { drawArrow } from "./marks.ts";
import { drawGround } from "./mat.ts";
import { drawLoot, piecesOnTable } from "./panel.ts";
import { type Attributes, element, INCH, placedAt } from "./svg.ts";
import { textureDefinitions } from "./textures.ts";

const PLAYED = { stroke: "#e8590c" };
const BETTER = { stroke: "#087f23", "stroke-dasharray": "7 4" };

/** In inches: the least that a picture spans, and the ground that it shows round the lines. */
const LEAST_SPAN = 16;
const SURROUND = 5;

/** Where a figure goes or what it aims at. One that stays put has only its own place. */
interface Line {
  readonly points: readonly Point[];
  /** The figure, if it ends somewhere new. */
  readonly moved?: number;
}

/** Only up to the next phase, since what comes after is not of the choice's making. */
function linesOf({ pieces }: Board, events: readonly GameEvent[]): { lines: Line[]; own: GameEvent[] } {
  const end = events.findIndex(({ type }) => type === "phase");
  const own = end === -1 ? [...events] : events.slice(0, end);
  const first = own.find((event) => event.type === "declared");
  const lines = own.flatMap((event): Line[] => {
    if (event.type === "placed") return [{ points: [event.at], moved: event.figure }];
    if (event.type === "moved") return [{ points: [pieces[event.figure], ...event.path], moved: event.figure }];
    // Other figures' blows may be declared after its own.
    if (event.type !== "declared" || event.target === NONE || event.figure !== first?.figure) return [];
    return [{ points: [pieces[event.figure], pieces[event.target]] }];
  });
  return { lines, own };
}

function viewBoxRound(points: readonly Point[], { width, depth }: Table): string {
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: depth },
  ];
  const shown = points.length > 0 ? points : corners;
  const [[west = 0, east = 0], [south = 0, north = 0]] = [extent(shown, ({ x }) => x), extent(shown, ({ y }) => y)];
  const wanted = Math.max(east - west + 2 * SURROUND, north - south + 2 * SURROUND, LEAST_SPAN);
  const span = Math.min(wanted, Math.max(width, depth));
  const startOf = (middle: number, length: number): number =>
    span > length ? (length - span) / 2 : Math.min(Math.max(middle - span / 2, 0), length - span);
  const [left, bottom] = [startOf((west + east) / 2, width), startOf((south + north) / 2, depth)];
  return [left, -bottom - span, span, span].map((inches) => Math.round(inches * INCH)).join(" ");
}

/** A square `svg` element, which can stand alone or in a page. `board` is the table before the decision. */
export function drawChoices(
  { ruleset, scene, roster }: GameRecord,
  board: Board,
  played: readonly GameEvent[],
  better: readonly GameEvent[],
  { size, label }: { readonly size: number; readonly label: string },
): string {
  const [wording, letters] = [wordingOf(ruleset), figureLetters(roster)];
  const choices = [played, better].map((events) => linesOf(board, events));
  const actor = choices.flatMap(({ lines }) => lines.filter(({ points }) => points.length > 1)).at(0)?.points[0];
  function drawChoice({ lines, own }: (typeof choices)[number], look: Attributes): string[] {
    const { pieces } = own.reduce(boardAfter, board);
    const ring = (at: Point): string =>
      placedAt(at, [element("circle", { r: 0.9 * INCH, fill: "none", "stroke-width": 2.5, ...look })]);
    if (lines.length === 0) return actor ? [ring(actor)] : [];
    return lines.flatMap(({ points, moved }) => [
      moved === undefined
        ? ""
        : element("g", { opacity: 0.55 }, [drawFigure(wording, pieces[moved], roster, letters[moved])]),
      points.length > 1 ? drawArrow(points, look) : ring(points[0]),
    ]);
  }
  const points = choices.flatMap(({ lines }) => lines.flatMap((line) => line.points));
  const frame = { width: size, height: size, viewBox: viewBoxRound(points, scene.table) };
  return element("svg", { ...frame, role: "img", "aria-label": label, class: "choices" }, [
    element("defs", {}, textureDefinitions()),
    ...drawGround(scene.table),
    ...scoringPlaces(scene, board.edges).map(({ region }) => drawRegion(region, scene.table, PLACE_COLOUR, 0.1)),
    ...piecesOnTable(roster, { ruleset, board }).map((piece) => drawFigure(wording, piece, roster, letters[piece.id])),
    ...drawLoot(board),
    ...drawChoice(choices[0], PLAYED),
    ...drawChoice(choices[1], BETTER),
  ]);
}
