import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeBase } from "../../src/geometry/base.ts";
import type { Point } from "../../src/geometry/point.ts";
import { isObstacle } from "../../src/table/barrier.ts";
import { bypass } from "../../src/table/bypass.ts";
import { detour } from "../../src/table/detour.ts";
import { groundOf, isContactBlocked } from "../../src/table/ground.ts";
import { routeBetween } from "../../src/table/route-map.ts";
import { terrainAllowsSight } from "../../src/table/sight.ts";
import type { Terrain } from "../../src/table/table.ts";
import { type Gait, legCost, pathCost, reachAlong, walkerOf } from "../../src/table/walker.ts";
import { apart, inside, length, meet, outline, sampledLength, toOutline } from "../support/plain-geometry.ts";
import { inches, point, polygon, pose, SEEDED } from "../support/shapes.ts";

const FOOT: Gait = {
  name: "foot",
  slowCost: 2,
  toll: (barrier) => (barrier.kind === "door" || (isObstacle(barrier) && barrier.height <= 2) ? 2 : Infinity),
};
const FEWER = { ...SEEDED, numRuns: 100 };

const groundWith = (terrain: Terrain[]) => groundOf({ width: 30, depth: 30, terrain });
const walkerOn = (terrain: Terrain[], radius = 0.5) => walkerOf(groundWith(terrain), FOOT, radius);
const box = (x: number, y: number, width: number, depth: number) => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + depth },
  { x, y: y + depth },
];
const legs = (from: Point, path: readonly Point[]) => path.map((to, leg) => [path[leg - 1] ?? from, to]);

describe("the cost of a leg, against the plain reference", () => {
  const shape = polygon(10, 20, 8);

  test("slow ground counts twice, once however many pieces overlap, and not under a road", () => {
    fc.assert(
      fc.property(shape, shape, shape, point(5, 25), point(5, 25), (rough, woods, road, from, to) => {
        const walker = walkerOn([
          { kind: "rough", polygon: rough },
          { kind: "woods", polygon: woods },
          { kind: "road", polygon: road },
        ]);
        const slow = sampledLength(from, to, (at) => (inside(rough, at) || inside(woods, at)) && !inside(road, at));
        expect(legCost(walker, from, to)).toBeCloseTo(length(from, to) + slow, 1);
      }),
      FEWER,
    );
  });

  test("water bars a leg that the disc would overlap it on", () => {
    fc.assert(
      fc.property(shape, point(0, 30), point(0, 30), (water, from, to) => {
        const clearance = apart(water, [from, to]);
        fc.pre(!inside(water, from) && Math.abs(clearance - 0.5) > 0.01);
        expect(legCost(walkerOn([{ kind: "water", polygon: water }]), from, to) === Infinity).toBe(clearance < 0.5);
      }),
      SEEDED,
    );
  });

  test("a budget is never overspent", () => {
    fc.assert(
      fc.property(shape, point(5, 25), point(5, 25), inches(0, 12), (woods, from, to, budget) => {
        const end = reachAlong(walkerOn([{ kind: "woods", polygon: woods }]), from, to, budget);
        const spent = length(from, end) + sampledLength(from, end, (at) => inside(woods, at));
        expect(spent).toBeLessThan(budget + 0.03);
        if (length(end, to) > 0.001) expect(spent).toBeGreaterThan(budget - 0.25);
      }),
      FEWER,
    );
  });
});

describe("sight, against the plain reference", () => {
  test('more than 2" of woods blocks it, both ways', () => {
    fc.assert(
      fc.property(polygon(12, 18, 5), point(5, 25), point(5, 25), (woods, a, b) => {
        const depth = sampledLength(a, b, (at) => inside(woods, at));
        fc.pre(Math.abs(depth - 2) > 0.05);
        const ground = groundWith([{ kind: "woods", polygon: woods }]);
        expect([terrainAllowsSight(ground, a, b, b), terrainAllowsSight(ground, b, a, a)]).toEqual([
          depth < 2,
          depth < 2,
        ]);
      }),
      FEWER,
    );
  });

  test("a depth or a height of exactly 2 inches is not over 2, whatever rounding does to it", () => {
    const belt = groundWith([{ kind: "woods", polygon: box(0, 12.2, 30, 2) }]);
    for (let y = 1; y < 12; y += 0.1)
      expect(terrainAllowsSight(belt, { x: 9, y }, { x: 9, y: 20 }, { x: 9, y: 20 })).toBe(true);
    const steps = groundWith(
      [2.4, 4.4].map((height, step) => ({ kind: "hill", polygon: box(step * 5, 0, 5, 5), height })),
    );
    expect(isContactBlocked(steps, { x: 4.5, y: 2 }, { x: 5.5, y: 2 })).toBe(false);
  });

  test("a building or a hill blocks it between figures outside", () => {
    fc.assert(
      fc.property(polygon(12, 18, 6), point(5, 25), point(5, 25), (shape, a, b) => {
        fc.pre(!inside(shape, a) && !inside(shape, b));
        const pieces: Terrain[] = [
          { kind: "building", polygon: shape, doors: [] },
          { kind: "hill", polygon: shape, height: 1 },
        ];
        for (const piece of pieces) expect(terrainAllowsSight(groundWith([piece]), a, b, b)).toBe(!meet(shape, [a, b]));
      }),
      SEEDED,
    );
  });
});

describe("routes", () => {
  test("go round a pond whenever both ends are clear of it, and keep the base dry", () => {
    fc.assert(
      fc.property(polygon(13, 17, 7), point(1, 29), point(1, 29), (water, from, to) => {
        fc.pre([from, to].every((end) => !inside(water, end) && toOutline(water, end) > 0.7));
        const route = routeBetween(walkerOn([{ kind: "water", polygon: water }]), from, to);
        expect(route?.path.at(-1)).toEqual(to);
        for (const leg of legs(from, route?.path ?? [])) expect(apart(water, leg)).toBeGreaterThan(0.495);
      }),
      SEEDED,
    );
  });

  test("are nearly as short as string pulled round a high wall", () => {
    const walker = walkerOn([
      {
        kind: "wall",
        height: 3,
        line: [
          { x: 5, y: 15 },
          { x: 18, y: 15 },
        ],
      },
    ]);
    const [from, to] = [
      { x: 15, y: 11 },
      { x: 15, y: 19 },
    ];
    const cost = pathCost(walker, from, routeBetween(walker, from, to)?.path ?? []);
    // Two 3-4-5 triangles to the wall's end, and at most a half turn round it at the base's radius.
    expect(cost).toBeGreaterThan(10);
    expect(cost).toBeLessThan(10 + Math.PI * 0.5);
  });

  test("enter a building by its door, and find none into one that has no door", () => {
    const house = (doors: Point[]) => walkerOn([{ kind: "building", polygon: box(10, 10, 6, 6), doors }]);
    const [from, to] = [
      { x: 13, y: 5 },
      { x: 13, y: 13 },
    ];
    const path = routeBetween(house([{ x: 13, y: 16 }]), from, to)?.path ?? [];
    expect(
      legs(from, path).some((leg) =>
        meet(leg, [
          { x: 12, y: 16 },
          { x: 14, y: 16 },
        ]),
      ),
    ).toBe(true);
    expect(routeBetween(house([]), from, to)).toBeUndefined();
  });

  test("cross a river by a bridge that the base fits", () => {
    const river: Terrain[] = [
      { kind: "water", polygon: box(0, 14, 30, 2) },
      { kind: "bridge", polygon: box(20, 14, 1.5, 2) },
    ];
    const [from, to] = [
      { x: 5, y: 5 },
      { x: 5, y: 25 },
    ];
    expect(routeBetween(walkerOn(river), from, to)?.path.some(({ x }) => x > 20.4 && x < 21.1)).toBe(true);
    expect(routeBetween(walkerOn(river, 1), from, to)).toBeUndefined();
  });

  test("do not depend on what was asked before", () => {
    const terrain: Terrain[] = [{ kind: "building", polygon: box(10, 10, 8, 6), doors: [{ x: 14, y: 16 }] }];
    const used = walkerOn(terrain);
    fc.assert(
      fc.property(point(6, 22), point(6, 22), (from, to) => {
        expect(routeBetween(used, from, to)).toEqual(routeBetween(walkerOn(terrain), from, to));
      }),
      SEEDED,
    );
  });
});

test("a bypass goes round the far side of a house when a crowd fills the lane", () => {
  const walker = walkerOn(
    [box(10, 10, 5, 4), box(10, 17, 5, 9)].map((polygon) => ({ kind: "building", polygon, doors: [] })),
  );
  const crowd = [14.8, 16.2].map((y) => ({
    base: makeBase({ diameter: 1 }, { x: 12.5, y, facing: 0 }),
    clearance: 0.5,
  }));
  const [from, to] = [
    { x: 8, y: 15.5 },
    { x: 17, y: 15.5 },
  ];
  expect(bypass(walker, [], from, [to], 30)).toEqual([to]);
  expect(bypass(walker, crowd, from, [to], 30)?.map(({ y }) => y < 10)).toEqual([true, true, false]);
  expect(bypass(walker, crowd, from, [to], 12)).toBeUndefined();
});

test("a detour keeps its distance from every figure, and one figure never bars the way", () => {
  const square = { width: 1, depth: 1 };
  fc.assert(
    fc.property(fc.array(pose, { minLength: 1, maxLength: 5 }), (poses) => {
      const crowd = poses.map((at) => ({ ...at, x: at.x + 12.5, y: at.y + 12.5 }));
      const blockers = crowd.map((at) => ({ base: makeBase(square, at), clearance: 0.55 }));
      const [from, to] = [
        { x: 15, y: 10 },
        { x: 15, y: 20 },
      ];
      const found = detour(walkerOn([]), blockers, from, to, 20);
      if (crowd.length === 1) expect(found?.cost).toBeLessThan(11);
      for (const leg of legs(from, found?.path ?? [])) {
        for (const at of crowd) expect(apart(outline(square, at), leg)).toBeGreaterThan(0.549);
      }
    }),
    SEEDED,
  );
});
