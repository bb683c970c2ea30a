// What a press on the bare table has touched, in words.

import { regionsFor, scoringPlaces } from "../../drawing/areas.ts";
import type { Term } from "../../games/common/glossary.ts";
import { distance, type Point } from "../../geometry/point.ts";
import { contains } from "../../geometry/polygon.ts";
import { squaredDistanceToSegment } from "../../geometry/segment.ts";
import { describeTerm } from "../../play/summary.ts";
import type { Briefing } from "../../session/briefing.ts";
import type { PublicView } from "../../session/public-view.ts";
import { NONE } from "../../state/game-state.ts";
import { COLOURS, SIDES, type Side } from "../../state/side.ts";
import { inRegion } from "../../table/area.ts";
import { capitalised, inches } from "../../text/words.ts";
import { aimOf } from "./scenery.tsx";

/** In inches: how far a press may miss a line or a small mark. */
const NEAR = 0.6;

function isOnLine(line: readonly Point[], at: Point, near = NEAR): boolean {
  return line.slice(1).some((to, index) => squaredDistanceToSegment(at, line[index], to) < near * near);
}

export function isInZone({ scene, board }: PublicView, side: Side, at: Point): boolean {
  return regionsFor(scene.seats[side].zone, scene.table, board.edges, side).some((zone) => inRegion(zone, at));
}

export function termsAt(view: PublicView, briefing: Briefing | undefined, at: Point): Term[] {
  const { scene, board, roster, turn, trails, earlierTrails, attacks } = view;
  const nameOf = (id: number): string => `${COLOURS[roster[id].side]} ${roster[id].name}`;
  const isLoot = board.markers.some((one) => one.carrier === NONE && !one.carriedOff && distance(one.at, at) < NEAR);
  const terrain = scene.table.terrain.filter((piece) =>
    "line" in piece ? isOnLine(piece.line, at) : contains(piece.polygon, at),
  );
  const fallen = board.pieces.find((piece) => piece.presence === "dead" && distance(piece, at) < NEAR);
  const trail = [...trails, ...earlierTrails].find(({ points }) => isOnLine(points, at, NEAR / 2));
  const shot = attacks.find(({ kind, from, to }) => kind !== "blow" && isOnLine([from, to], at, NEAR / 2));
  const zones = turn === 0 ? SIDES.filter((side) => isInZone(view, side, at)) : [];
  const places = scoringPlaces(scene, board.edges).filter(({ region }) => inRegion(region, at));
  return [
    ...(isLoot ? (briefing?.glossary.words.filter(({ name }) => name === "Loot") ?? []) : []),
    ...(fallen ? [{ name: "A cross", description: `${nameOf(fallen.id)} fell here.` }] : []),
    ...(trail ? [{ name: "A track", description: `${nameOf(trail.figure)} came this way, from the dot.` }] : []),
    ...(shot
      ? [{ name: "An arrow", description: `A ${shot.kind}, which ${shot.wounded ? "wounded" : "did not wound"}.` }]
      : []),
    ...terrain.map((piece) => ({
      name: capitalised(piece.name ?? piece.kind) + ("height" in piece ? `, ${inches(piece.height)} high` : ""),
      description: briefing?.glossary.terrain[piece.kind] ?? "",
    })),
    ...places.map((place) => ({
      name: aimOf(place),
      description: `${place.side === undefined ? "Each side" : COLOURS[place.side]} scores ${describeTerm(place.term)}.`,
    })),
    ...zones.map((side) => ({ name: `${COLOURS[side]}'s zone`, description: "Its figures start wholly inside." })),
  ];
}
