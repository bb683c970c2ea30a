import { range } from "d3-array";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { bestBy } from "../../arrays/ranking.ts";
import { drawRegion, edgesToShow, PLACE_COLOUR, scoringPlaces } from "../../drawing/areas.ts";
import { lootToken } from "../../drawing/figure.ts";
import { drawGround, tableRect } from "../../drawing/mat.ts";
import { drawZones } from "../../drawing/panel.ts";
import { drawn, INCH, pathThrough, shifted } from "../../drawing/svg.ts";
import { textureDefinitions } from "../../drawing/textures.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { Scenario } from "../../state/scenario.ts";
import { forBoth } from "../../state/side.ts";
import { Markup } from "../markup.tsx";
import { Caption } from "../table/caption.tsx";
import { useCamera } from "../table/use-camera.ts";
import { type Gestures, useGestures } from "../table/use-gestures.ts";
import { cornersOf, snapped } from "./pieces.ts";

const CORNER = 7;
/** The inches between the numbers along the edges. */
const RULE = 6;

interface Props {
  readonly scenario: Scenario;
  readonly picked?: number;
  /** The corners of a shape that is being drawn. */
  readonly sketch: readonly Point[];
  /** A piece goes by its index, and a corner of the picked one by -1, -2 and so on. */
  readonly gestures: Gestures;
}

export function DrawingBoard({ scenario, picked, sketch, gestures }: Props): JSX.Element {
  const { table, seats, markers } = scenario;
  const svg = useRef<SVGSVGElement>(null);
  const camera = useCamera(table, svg);
  const [pointer, setPointer] = useState<Point>();
  const edges = forBoth((side) => seats[side].edge);
  const scenery = [
    ...textureDefinitions(),
    ...drawGround(table),
    ...scoringPlaces(scenario, edges).map(({ region }) => drawRegion(region, table, PLACE_COLOUR, 0.1)),
    ...drawZones(scenario, { edges: edgesToShow(seats, edges) }),
    ...markers.map(drawn).map(({ x, y }) => shifted(x, y, [lootToken()])),
  ];
  const corners = picked === undefined ? sketch : cornersOf(table.terrain[picked]);
  function aim(at: Point, reach: number, { target }: PointerEvent): number | undefined {
    const corner = bestBy([...corners.keys()], (index) => -distance(corners[index], at));
    if (corner !== undefined && distance(corners[corner], at) <= reach + (CORNER * camera.markScale) / INCH)
      return -1 - corner;
    const id = (target as Element).getAttribute("data-piece");
    return id ? Number(id) : undefined;
  }
  return (
    <div class="field-of-battle table" onPointerMove={(event) => setPointer(snapped(camera.placeAt(event)))}>
      <svg
        ref={svg}
        role="application"
        aria-label="The table"
        viewBox={camera.viewBox}
        {...useGestures(camera, gestures, aim)}
      >
        <g class="world" style={{ "--mark-scale": camera.markScale }}>
          <rect class="rim" {...tableRect(table)} />
          <Markup svg={scenery.join("")} />
          <g class="overhead">
            {range(0, table.width + 1, RULE).map((x) => (
              <Caption key={x} at={{ x, y: -0.8 }} words={`${x}"`} look="edge" />
            ))}
            {range(RULE, table.depth + 1, RULE).map((y) => (
              <Caption key={y} at={{ x: -0.8, y }} words={`${y}"`} look="edge" />
            ))}
          </g>
          {table.terrain.map((piece, index) => (
            <path
              key={index}
              data-piece={index}
              class={`outline ${"line" in piece ? "open" : ""} ${index === picked ? "picked" : ""}`}
              d={pathThrough(cornersOf(piece)) + ("line" in piece ? "" : "Z")}
            />
          ))}
          {sketch.length > 1 && <path class="tape overhead" d={pathThrough(sketch)} />}
          {corners.map(drawn).map(({ x, y }, corner) => (
            <circle key={corner} class="corner" cx={x} cy={y} r={CORNER * camera.markScale} />
          ))}
        </g>
      </svg>
      {pointer && (
        <p class="readout">
          {pointer.x}" east, {pointer.y}" north
        </p>
      )}
    </div>
  );
}
