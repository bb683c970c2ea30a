// What is worth seeing on the table.

import { scoringPlaces } from "../../drawing/areas.ts";
import type { Point } from "../../geometry/point.ts";
import type { PublicView } from "../../session/public-view.ts";
import { NONE } from "../../state/game-state.ts";
import { piecesOf } from "./figures.tsx";

/** The square of some inches round a place. */
export function around({ x, y }: Point, inches: number): Point[] {
  return [
    { x: x - inches, y: y - inches },
    { x: x + inches, y: y + inches },
  ];
}

/** Every figure and all that scores. While the sides set up, that is the whole table. */
export function wideOf(view: PublicView): Point[] {
  const { scene, board, turn } = view;
  if (turn === 0)
    return [
      { x: 1, y: 1 },
      { x: scene.table.width - 1, y: scene.table.depth - 1 },
    ];
  return [
    ...piecesOf(view),
    ...scoringPlaces(scene, board.edges).map(({ region }) => region.centre),
    ...board.markers.flatMap(({ at, carrier, carriedOff }) => (carrier === NONE && !carriedOff ? at : [])),
  ];
}

/** The last thing that happened. */
export function latestOf({ trails, attacks }: PublicView): Point[] {
  const attack = attacks.at(-1);
  return attack ? [attack.from, attack.to] : [...(trails.at(-1)?.points ?? [])];
}
