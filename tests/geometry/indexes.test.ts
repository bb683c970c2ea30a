// Each index against a plain scan of everything that it holds.

import fc from "fast-check";
import { expect, test } from "vitest";
import { boundsOf } from "../../src/geometry/bounds.ts";
import { gap } from "../../src/geometry/gap.ts";
import { contains } from "../../src/geometry/polygon.ts";
import { PolygonIndex } from "../../src/geometry/polygon-index.ts";
import { segmentsWithin } from "../../src/geometry/segment.ts";
import { SegmentIndex } from "../../src/geometry/segment-index.ts";
import { figuresNear, figuresOf } from "../../src/rules/figures.ts";
import { gameOf, play, shippedScenario } from "../support/games.ts";

const inches = fc.integer({ min: -200, max: 4800 }).map((hundredths) => hundredths / 100);
const point = fc.record({ x: inches, y: inches }).map(({ x, y }) => ({ x, y }));
const RUNS = { seed: 1, numRuns: 300 };

test("the index of segments misses none that is near a leg", () => {
  const segments = fc.array(fc.record({ a: point, b: point }), { maxLength: 70, size: "max" });
  const property = fc.property(segments, point, point, fc.integer({ min: 0, max: 3 }), (all, from, to, margin) => {
    const index = new SegmentIndex(all);
    for (const end of [to, from]) {
      const near = all.filter(({ a, b }) => segmentsWithin(a, b, from, end, margin));
      expect(index.near(from, end, margin).filter((each) => near.includes(each))).toEqual(near);
    }
  });
  fc.assert(property, RUNS);
});

test("the index of polygons finds the first that holds a point", () => {
  const polygons = fc.array(fc.array(point, { minLength: 3, maxLength: 3 }), { maxLength: 6 });
  const property = fc.property(polygons, fc.array(point, { minLength: 30, maxLength: 30 }), (all, points) => {
    const shapes = all.map((polygon) => ({ polygon, bounds: boundsOf(polygon) }));
    const index = new PolygonIndex(shapes);
    for (const at of [...points, ...points])
      expect(index.at(at)).toBe(shapes.find(({ polygon }) => contains(polygon, at)));
  });
  fc.assert(property, RUNS);
});

test.each([
  ["the-ford", "storm-riders"],
  ["the-crossroads", "french-chivalry"],
])("the index of figures follows the states of a game of %s, in any order", async (scenario, warband) => {
  const game = gameOf(shippedScenario(scenario), warband);
  const states = [];
  await play(game, ["random", "scripted"], 1, { onStep: (_before, _action, after) => states.push(after) });
  for (let step = 0; step < 300; step++) {
    const scene = { battle: game.battle, state: states[(step * step) % states.length] };
    const onTable = scene.state.figures.filter(({ presence }) => presence === "table");
    expect(figuresOf(scene, 1)).toEqual(onTable.filter(({ id }) => game.battle.members[1].includes(id)));
    for (const { base } of onTable.slice(step % 5, (step % 5) + 1)) {
      const near = onTable.filter((other) => gap(base, other.base) <= step % 7);
      expect(figuresNear(scene, base, step % 7, 2).filter((each) => near.includes(each))).toEqual(near);
    }
  }
});
