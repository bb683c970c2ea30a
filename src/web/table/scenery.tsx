import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawRegion, edgesToShow, PLACE_COLOUR, scoringPlaces } from "../../drawing/areas.ts";
import { drawAttack, drawTrail } from "../../drawing/marks.ts";
import { drawGround, tableRect } from "../../drawing/mat.ts";
import { drawLoot, drawZones } from "../../drawing/panel.ts";
import { textureDefinitions } from "../../drawing/textures.ts";
import type { PublicView } from "../../session/public-view.ts";
import { centreOf, type Table } from "../../table/table.ts";
import { Markup } from "../markup.tsx";
import { Caption } from "./caption.tsx";

/** All that lies under the figures. */
export function Underlay({ view }: { view: PublicView }): JSX.Element {
  const { scene, roster, board, turn, trails } = view;
  const { table } = scene;
  // Each snapshot brings a new copy of the same table.
  const ground = useMemo(() => [...textureDefinitions(), ...drawGround(table)].join(""), []);
  const areas = [
    ...scoringPlaces(scene, board.edges).map(({ region }) => drawRegion(region, table, PLACE_COLOUR, 0.1)),
    ...(turn === 0 ? drawZones(scene, { edges: edgesToShow(scene.seats, board.edges) }) : []),
  ];
  const marks = [...trails.map((trail) => drawTrail(trail, roster[trail.figure].side)), view.casualties];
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
      {board.edges.includes("choice") && <EdgeNames table={table} />}
    </g>
  );
}

function EdgeNames({ table }: { table: Table }): JSX.Element {
  const middle = centreOf(table);
  const places = {
    North: { ...middle, y: table.depth - 1.5 },
    South: { ...middle, y: 1.5 },
    West: { ...middle, x: 2.5 },
    East: { ...middle, x: table.width - 2.5 },
  };
  return (
    <g style={{ "--lift": "5px" }}>
      {Object.entries(places).map(([name, at]) => (
        <Caption key={name} at={at} words={name} />
      ))}
    </g>
  );
}

/** This turn's shots and blows, and the loot. */
export function Overlay({ view: { attacks, board } }: { view: PublicView }): JSX.Element {
  return <Markup class="overhead" svg={[...attacks.map(drawAttack), ...drawLoot(board)].join("")} />;
}
