import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { angleBetween, bearing, headingOf, roundFacing } from "../../src/geometry/angle.ts";
import { FACES, FRONT, faceToward, inArc, LEFT, REAR, RIGHT } from "../../src/geometry/arc.ts";
import { makeBase } from "../../src/geometry/base.ts";
import { gap, gapToPoint, gapToSegment, overlaps, segmentWithin, within } from "../../src/geometry/gap.ts";
import { slideUntilTouch } from "../../src/geometry/sweep.ts";
import { apart, inside, meet, outline, toOutline } from "../support/plain-geometry.ts";
import { inches, point, pose, rectangle, SEEDED, size } from "../support/shapes.ts";

const SQUARE = { width: 1, depth: 1 };

describe("gaps, against the plain reference", () => {
  test("between two bases", () => {
    fc.assert(
      fc.property(size, pose, size, pose, (sizeA, poseA, sizeB, poseB) => {
        const [a, b] = [makeBase(sizeA, poseA), makeBase(sizeB, poseB)];
        expect(Math.max(gap(a, b), 0)).toBeCloseTo(apart(outline(sizeA, poseA), outline(sizeB, poseB)), 3);
        expect(gap(a, b)).toBeCloseTo(gap(b, a), 8);
      }),
      SEEDED,
    );
  });

  test("from a base to a point and to a segment", () => {
    fc.assert(
      fc.property(size, pose, point(-1, 6), point(-1, 6), (baseSize, at, from, to) => {
        const [base, corners] = [makeBase(baseSize, at), outline(baseSize, at)];
        expect(Math.max(gapToPoint(base, from), 0)).toBeCloseTo(
          inside(corners, from) ? 0 : toOutline(corners, from),
          3,
        );
        expect(Math.max(gapToSegment(base, from, to), 0)).toBeCloseTo(apart(corners, [from, to]), 3);
      }),
      SEEDED,
    );
  });

  test("the quick tests agree with the gaps that they stand for", () => {
    fc.assert(
      fc.property(size, pose, size, pose, point(0, 5), inches(0, 2), (sizeA, poseA, sizeB, poseB, to, limit) => {
        const [a, b] = [makeBase(sizeA, poseA), makeBase(sizeB, poseB)];
        const awkward = limit + 1e-7;
        expect(within(a, b, awkward)).toBe(gap(a, b) <= awkward);
        expect(segmentWithin(a, b, to, awkward)).toBe(gapToSegment(a, b, to) < awkward);
        expect(segmentWithin(a, to, to, awkward)).toBe(gapToPoint(a, to) < awkward);
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });

  test("bases overlap when they would still meet if they were a little smaller", () => {
    fc.assert(
      fc.property(size, pose, size, pose, (sizeA, poseA, sizeB, poseB) => {
        const overlapping = overlaps(makeBase(sizeA, poseA), makeBase(sizeB, poseB));
        const shrink = overlapping ? 0 : 0.002;
        expect(meet(outline(sizeA, poseA, shrink), outline(sizeB, poseB, shrink))).toBe(overlapping);
      }),
      SEEDED,
    );
  });

  test('an overlap of 0.002" is touching, and one of 0.003" is not', () => {
    const at = (x: number) => makeBase(SQUARE, { x, y: 0, facing: 0 });
    expect([overlaps(at(0), at(0.998)), overlaps(at(0), at(0.997))]).toEqual([false, true]);
  });

  test("a sliding base stops where it first meets another", () => {
    fc.assert(
      fc.property(rectangle, pose, rectangle, pose, pose, (sizeA, poseA, sizeB, poseB, { facing }) => {
        const fixed = outline(sizeB, poseB);
        fc.pre(apart(outline(sizeA, poseA), fixed) > 0.01);
        const way = headingOf(facing);
        const after = (run: number) => outline(sizeA, { ...poseA, x: poseA.x + way.x * run, y: poseA.y + way.y * run });
        const run = slideUntilTouch(makeBase(sizeA, poseA), way, makeBase(sizeB, poseB));
        for (let sooner = 0; sooner < Math.min(run - 0.001, 10); sooner += 0.1)
          expect(meet(after(sooner), fixed)).toBe(false);
        if (run < Infinity) expect(apart(after(run), fixed)).toBeLessThan(1e-6);
      }),
      SEEDED,
    );
  });
});

describe("arcs", () => {
  test("a figure is in the arc if any of its outline is ahead of the rear edge's line", () => {
    fc.assert(
      fc.property(rectangle, pose, size, pose, fc.constantFrom(...FACES), (sizeA, poseA, sizeB, poseB, front) => {
        const radians = ((poseA.facing + front * 90) * Math.PI) / 180;
        const ahead = ({ x, y }: { x: number; y: number }) => x * Math.sin(radians) + y * Math.cos(radians);
        const past = Math.max(...outline(sizeB, poseB).map(ahead)) - Math.min(...outline(sizeA, poseA).map(ahead));
        fc.pre(Math.abs(past) > 0.01);
        expect(inArc(makeBase(sizeA, poseA), front, makeBase(sizeB, poseB))).toBe(past > 0);
      }),
      SEEDED,
    );
  });

  test("a neighbour is off the side that it lies against, even near a long base's end", () => {
    const rider = makeBase({ width: 1, depth: 2 }, { x: 0, y: 0, facing: 90 });
    const faceAt = (x: number, y: number) => faceToward(rider, makeBase(SQUARE, { x, y, facing: 0 }));
    expect([faceAt(1.5, 0.6), faceAt(1.2, -1), faceAt(-1.5, 0), faceAt(-1.2, 1)]).toEqual([FRONT, RIGHT, REAR, LEFT]);
  });
});

test("facings run clockwise from north, to a tenth of a degree", () => {
  const origin = { x: 0, y: 0 };
  expect([bearing(origin, { x: 0, y: 2 }), bearing(origin, { x: 3, y: 3 }), bearing(origin, { x: -1, y: 0 })]).toEqual([
    0, 45, 270,
  ]);
  expect([roundFacing(-0.04), roundFacing(-90), roundFacing(725.26)]).toEqual([0, 270, 5.3]);
  expect([headingOf(90), headingOf(180)]).toEqual([
    { x: 1, y: 0 },
    { x: 0, y: -1 },
  ]);
  expect(headingOf(1e308)).toBeDefined();
  expect(angleBetween(358, 3)).toBe(5);
});
