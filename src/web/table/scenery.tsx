import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { AIMS, drawRegion, edgesToShow, PLACE_COLOUR, type Place, scoringPlaces } from "../../drawing/areas.ts";
import { drawAttack, drawTrail } from "../../drawing/marks.ts";
import { drawGround, tableRect } from "../../drawing/mat.ts";
import { drawLoot, drawZones } from "../../drawing/panel.ts";
import { textureDefinitions } from "../../drawing/textures.ts";
import { headingOf } from "../../geometry/angle.ts";
import { offset, type Point } from "../../geometry/point.ts";
import type { PublicView } from "../../session/public-view.ts";
import { COLOURS, SIDES } from "../../state/side.ts";
import { centreOf, EDGES, facingFrom } from "../../table/table.ts";
import { capitalised } from "../../text/words.ts";
import { Markup } from "../markup.tsx";
import { Caption } from "./caption.tsx";

/** All that lies under the figures. It is drawn again only when the game moves on, and not as the view glides. */
export function Underlay({ view, up }: { view: PublicView; up: number }): JSX.Element {
  const { scene, roster, board, turn, trails, earlierTrails } = view;
  const { table } = scene;
  // Each snapshot brings a new copy of the same table.
  const ground = useMemo(() => [...textureDefinitions(), ...drawGround(table)].join(""), []);
  const places = useMemo(() => scoringPlaces(scene, board.edges), [board.edges.join()]);
  const areas = useMemo(
    () => [
      ...places.map(({ region }) => drawRegion(region, table, PLACE_COLOUR, 0.16)),
      ...(turn === 0 ? drawZones(scene, { edges: edgesToShow(scene.seats, board.edges) }) : []),
    ],
    [places, turn === 0],
  );
  const marks = useMemo(
    () => [
      ...[...earlierTrails, ...trails].map((trail) => drawTrail(trail, roster[trail.figure].side)),
      view.casualties,
    ],
    [trails],
  );
  return (
    <g>
      <clipPath id="table-edge">
        <rect {...tableRect(table)} />
      </clipPath>
      <rect class="rim" {...tableRect(table)} />
      <g clip-path="url(#table-edge)">
        <Markup svg={ground} />
        <Markup svg={areas.join("")} />
        <Markup class="marks" svg={marks.join("")} />
      </g>
      <g class="overhead">
        {places.map((place, index) => (
          <Caption key={index} at={labelPlace(place, up)} words={aimOf(place)} look="place" />
        ))}
        <EdgeNames view={view} up={up} />
      </g>
    </g>
  );
}

export function aimOf({ term, side }: Place): string {
  return side === undefined ? capitalised(AIMS[term.for]) : `${COLOURS[side]}: ${AIMS[term.for]}`;
}

/** Near the top of a round place, since the fighting will be in its middle. */
function labelPlace({ region: { centre, margin } }: Place, up: number): Point {
  return offset(centre, headingOf(up), Math.max(margin - 1, 0));
}

/** Each side's own edge and, while one is to be chosen, the others' names. */
function EdgeNames({ view: { scene, board }, up }: { view: PublicView; up: number }): JSX.Element {
  const { table } = scene;
  const middle = centreOf(table);
  const places = {
    north: { ...middle, y: table.depth + 0.7 },
    south: { ...middle, y: -0.7 },
    west: { ...middle, x: -0.7 },
    east: { ...middle, x: table.width + 0.7 },
  };
  return (
    <>
      {EDGES.map((edge) => {
        const owner = SIDES.find((side) => board.edges[side] === edge);
        if (owner === undefined && !board.edges.includes("choice")) return null;
        const words = owner === undefined ? capitalised(edge) : `${COLOURS[owner]}'s edge`;
        const isSideways = (facingFrom(edge) - up) % 180 !== 0;
        return <Caption key={edge} at={places[edge]} words={words} look={isSideways ? "edge sideways" : "edge"} />;
      })}
    </>
  );
}

/** This turn's shots and blows, and the loot. */
export function Overlay({ view: { attacks, board } }: { view: PublicView }): JSX.Element {
  return <Markup class="overhead" svg={[...attacks.map(drawAttack), ...drawLoot(board)].join("")} />;
}
