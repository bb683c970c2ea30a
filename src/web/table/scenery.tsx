import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawRegion, PLACE_COLOUR, scoringPlaces } from "../../drawing/areas.ts";
import { figureLetters } from "../../drawing/lettering.ts";
import { drawAttack, drawTrail } from "../../drawing/marks.ts";
import { clothOf, drawGround } from "../../drawing/mat.ts";
import { casualties, loot, zones } from "../../drawing/panel.ts";
import { textureDefinitions } from "../../drawing/textures.ts";
import type { Picture } from "../../session/picture.ts";
import { Markup } from "../markup.tsx";

/** All that lies under the figures. */
export function Ground({ picture }: { picture: Picture }): JSX.Element {
  const { scene, roster, board, turn, trails } = picture;
  const { table } = scene;
  // Each snapshot brings a new copy of the same table.
  const ground = useMemo(() => [...textureDefinitions(), ...drawGround(table)].join(""), []);
  const areas = [
    ...scoringPlaces(scene, board.edges).map(({ region }) => drawRegion(region, table, PLACE_COLOUR, 0.1)),
    ...(turn === 0 ? zones(scene, board) : []),
  ];
  const marks = [
    ...trails.map((trail) => drawTrail(trail, roster[trail.figure].side)),
    ...casualties(roster, figureLetters(roster), picture),
  ];
  return (
    <g class="ground">
      <clipPath id="cloth">
        <rect {...clothOf(table)} />
      </clipPath>
      <rect class="rim" {...clothOf(table)} />
      <g clip-path="url(#cloth)">
        <Markup svg={ground} />
        <Markup svg={areas.join("")} />
        <Markup class="marks" svg={marks.join("")} />
      </g>
    </g>
  );
}

/** This turn's shots and blows, and the loot. */
export function Overhead({ picture: { attacks, board } }: { picture: Picture }): JSX.Element {
  return <Markup class="overhead" svg={[...attacks.map(drawAttack), ...loot(board)].join("")} />;
}
