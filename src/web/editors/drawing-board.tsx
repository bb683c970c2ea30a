import type { JSX } from "preact";
import { useRef } from "preact/hooks";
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
import { useCamera } from "../table/use-camera.ts";
import { type Gestures, useGestures } from "../table/use-gestures.ts";
import { cornersOf } from "./pieces.ts";

const CORNER = 7;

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
  const world = useRef<SVGGElement>(null);
  const camera = useCamera(table, world, 0);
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
    <div class="field-of-battle table">
      <svg role="application" aria-label="The table" viewBox={camera.viewBox} {...useGestures(camera, gestures, aim)}>
        <g ref={world} class="world">
          <rect class="rim" {...tableRect(table)} />
          <Markup svg={scenery.join("")} />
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
    </div>
  );
}
