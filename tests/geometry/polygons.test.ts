import fc from "fast-check";
import { expect, test } from "vitest";
import { contains, crossesItself, distanceToOutline, lengthInside } from "../../src/geometry/polygon.ts";
import { crossing, NO_CROSSING, segmentsWithin } from "../../src/geometry/segment.ts";
import { apart, inside, sampledLength, toOutline } from "../support/plain-geometry.ts";
import { inches, point, polygon, SEEDED } from "../support/shapes.ts";

const corners = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

test("a polygon holds the points that its outline winds round", () => {
  fc.assert(
    fc.property(polygon(4, 6, 5), point(0, 10), (shape, at) => {
      expect(distanceToOutline(shape, at)).toBeCloseTo(toOutline(shape, at), 8);
      fc.pre(toOutline(shape, at) > 1e-6);
      expect(contains(shape, at)).toBe(inside(shape, at));
    }),
    SEEDED,
  );
});

test("the length of a leg inside a polygon is what sampling finds", () => {
  fc.assert(
    fc.property(polygon(4, 6, 5), point(0, 10), point(0, 10), (shape, from, to) => {
      expect(lengthInside(shape, from, to)).toBeCloseTo(
        sampledLength(from, to, (at) => inside(shape, at)),
        1,
      );
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test("two segments are within a limit when the plain distance says so", () => {
  fc.assert(
    fc.property(point(0, 6), point(0, 6), point(0, 6), point(0, 6), inches(0, 2), (a, b, c, d, limit) => {
      expect(segmentsWithin(a, b, c, d, limit + 1e-7)).toBe(apart([a, b], [c, d]) < limit + 1e-7);
    }),
    SEEDED,
  );
});

test("a path crosses a line once, even through a corner of either", () => {
  const crossings = (path: ReturnType<typeof corners>, line: ReturnType<typeof corners>) =>
    path
      .slice(1)
      .flatMap((to, leg) => line.slice(1).filter((b, part) => crossing(path[leg], to, line[part], b) !== NO_CROSSING));
  expect(crossings(corners([1, -1], [1, 0], [1, 1]), corners([0, 0], [2, 0]))).toHaveLength(1);
  expect(crossings(corners([1, -1], [1, 1]), corners([0, 0], [1, 0], [2, 0]))).toHaveLength(1);
});

test("a bow tie crosses itself, and an arrowhead does not", () => {
  expect(crossesItself(corners([0, 0], [2, 2], [2, 0], [0, 2]))).toBe(true);
  expect(crossesItself(corners([0, 0], [2, 1], [4, 0], [2, 4]))).toBe(false);
});
