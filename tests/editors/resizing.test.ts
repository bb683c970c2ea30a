import fc from "fast-check";
import { expect, it } from "vitest";
import { loadScenario } from "../../src/files/input/inputs.ts";
import { shippedIds } from "../../src/files/shipped.ts";
import { makeScenario, parseScenario } from "../../src/formats/scenario.ts";
import { boundsOf } from "../../src/geometry/bounds.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import { cornersOf } from "../../src/web/editors/pieces.ts";
import { resized } from "../../src/web/editors/resizing.ts";

const SHIPPED = ["ravenfeast", "feudal"].flatMap((game) => shippedIds("scenario", game)).map((id) => loadScenario(id));
const reread = (scenario: Scenario) =>
  parseScenario({ name: "table.json", content: JSON.stringify(makeScenario(scenario)) });

it("the middle stays the middle, and the terrain keeps its place from it", () => {
  const { scoring, table } = resized(loadScenario("open-field"), { width: 48, depth: 30 });
  expect(scoring[1]).toMatchObject({ place: { around: { x: 24, y: 15 }, within: 6 } });
  expect(cornersOf(table.terrain[0])[0]).toEqual({ x: 2 + 6, y: 11 - 3 });
});

it("doors, markers and monks go with their buildings", () => {
  const { table, markers, monks } = resized(loadScenario("plunder-the-priory"), { width: 72, depth: 40 });
  expect(table.terrain[2]).toMatchObject({ name: "chapel", doors: [{ x: 29, y: 24.9 }, {}] });
  expect([markers[0], monks?.at[0]]).toEqual([
    { x: 29.5, y: 26.2 },
    { x: 27, y: 27 },
  ]);
});

it("a river still crosses the table, and the far bank still runs from it to the edge", () => {
  const { table, scoring } = resized(loadScenario("the-ford"), { width: 48, depth: 48 });
  expect(boundsOf(cornersOf(table.terrain[0]))).toEqual({ west: 0, east: 48, south: 21.5, north: 26.5 });
  const { place } = scoring[2] as { place: { polygon: [] } };
  expect(boundsOf(place.polygon)).toEqual({ west: 0, east: 48, south: 24.5, north: 48 });
});

it("a zone that was drawn along an edge keeps its depth", () => {
  const field = loadScenario("open-field");
  const strip = (east: number, south: number, north: number) => ({
    polygon: [
      { x: 0, y: south },
      { x: east, y: south },
      { x: east, y: north },
      { x: 0, y: north },
    ],
  });
  const seats = [
    { ...field.seats[0], zone: strip(36, 0, 8) },
    { ...field.seats[1], zone: strip(36, 28, 36) },
  ] as const;
  const zones = resized({ ...field, seats }, { width: 48, depth: 30 }).seats.map(({ zone }) => zone);
  expect(zones).toEqual([strip(48, 0, 8), strip(48, 22, 30)]);
});

it("a shipped scenario is sound on any usual table, and unchanged on its own", () => {
  for (const scenario of SHIPPED) expect(resized(scenario, scenario.table)).toEqual(scenario);
  const side = fc.integer({ min: 24, max: 96 });
  fc.assert(
    fc.property(fc.constantFrom(...SHIPPED), side, side, (scenario, width, depth) => {
      expect(reread(resized(scenario, { width, depth })).table.terrain).toHaveLength(scenario.table.terrain.length);
    }),
    { seed: 1, numRuns: 60 },
  );
});
