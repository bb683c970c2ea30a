import type { Scenario, Seat } from "../state/scenario.ts";
import { type Both, enemyOf, SIDES, type Side } from "../state/side.ts";
import { type Area, hasPart, piecesCalled, type Region, regionOf } from "../table/area.ts";
import { EDGES, type Edge, oppositeEdge, type Table } from "../table/table.ts";
import { idFor, tableRect } from "./mat.ts";
import { element, INCH, pathThrough } from "./svg.ts";

type Edges = Both<Seat["edge"]>;

export const PLACE_COLOUR = "#fff6c9";
/** What a place is labelled with, by how it scores. */
export const AIMS = { holding: "hold this", reaching: "reach this", share: "be here when time runs out" };

/** Where an area lies for a side. While its edge is still to be chosen, there may be several answers. */
export function regionsFor(area: Area, table: Table, edges: Edges, side: Side): Region[] {
  if (hasPart(area, (part) => "terrain" in part && piecesCalled(table, part.terrain).length === 0)) return [];
  const open = possibleEdges(edges[side], edges[enemyOf(side)]);
  return (dependsOnEdge(area) ? open : open.slice(0, 1)).map((edge) => regionOf(area, table, edge));
}

/** Two strips that face each other could be any of four pairs, which would cover the map. One pair is shown. */
export function edgesToShow(seats: Both<Seat>, edges: Edges): Edges {
  const paired = seats.every(({ zone }) => "edge" in zone) && edges.includes("choice") && edges.includes("opposite");
  return paired ? ["south", "north"] : edges;
}

function possibleEdges(own: Seat["edge"], theirs: Seat["edge"]): Edge[] {
  if (own !== "choice" && own !== "opposite") return [own];
  const settled = EDGES.find((edge) => edge === theirs);
  return own === "opposite" && settled ? [oppositeEdge(settled)] : EDGES.filter((edge) => edge !== settled);
}

function dependsOnEdge(area: Area): boolean {
  return hasPart(area, (part) => "edge" in part && part.edge === "own");
}

/** A place that scores, and the term that says how. */
export interface Place {
  readonly region: Region;
  readonly term: Extract<Scenario["scoring"][number], { place: Area }>;
  /** Left out if either side can score there. */
  readonly side?: Side;
}

export function scoringPlaces(scenario: Pick<Scenario, "table" | "scoring">, edges: Edges): Place[] {
  return scenario.scoring
    .filter((term) => "place" in term)
    .flatMap((term) => {
      const sides = term.side === undefined && dependsOnEdge(term.place) ? SIDES : [term.side];
      return sides.flatMap((side) =>
        regionsFor(term.place, scenario.table, edges, side ?? 0).map((region) => ({ region, term, side })),
      );
    });
}

/** A wash of colour over a region, with a line round it. */
export function drawRegion(region: Region, table: Table, colour: string, wash: number): string {
  const grown = (by: number, paint: string): string =>
    region.cores
      .map((core) =>
        element("path", {
          d: `${pathThrough(core)}Z`,
          fill: paint,
          stroke: paint,
          "stroke-width": Math.max(2 * (region.margin * INCH + by), 0),
          "stroke-linejoin": "round",
          "stroke-linecap": "round",
        }),
      )
      .join("");
  // Where the margins of several cores meet, only the outside of them all is a border. A mask finds it.
  const grey = `rgb(${Array(3).fill(Math.round(wash * 255))})`;
  const layers = [grown(region.margin > 0 ? 1.25 : 2.5, "#fff"), grown(region.margin > 0 ? -1.25 : 0, grey)];
  const id = idFor("region", layers.join("") + table.width + table.depth);
  const cloth = tableRect(table);
  return element("g", { class: "region" }, [
    element("mask", { id, maskUnits: "userSpaceOnUse", ...cloth }, layers),
    element("rect", { ...cloth, fill: colour, mask: `url(#${id})` }),
  ]);
}
