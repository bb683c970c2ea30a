import fc from "fast-check";

export const SEEDED = { seed: 793, numRuns: 300 };

/** Thousandths of an inch, as actions are rounded. */
export const inches = (low: number, high: number) =>
  fc.noBias(fc.integer({ min: low * 1000, max: high * 1000 })).map((value) => value / 1000);

export const point = (low: number, high: number) => fc.record({ x: inches(low, high), y: inches(low, high) });

// Square-on facings are as likely as all others together: that is where edges lie exactly parallel.
const facing = fc.oneof(
  fc.constantFrom(0, 90, 180, 270),
  fc.integer({ min: 0, max: 3599 }).map((tenths) => tenths / 10),
);

export const pose = fc.record({ x: inches(0, 5), y: inches(0, 5), facing });

export const rectangle = fc.record({ width: fc.integer({ min: 1, max: 3 }), depth: fc.integer({ min: 1, max: 3 }) });

export const size = fc.oneof(
  { arbitrary: rectangle, weight: 3 },
  { arbitrary: fc.record({ diameter: fc.constantFrom(1, 1.5) }), weight: 1 },
);

/** A polygon that may be concave, but never crosses itself: its corners go once round a centre. */
export const polygon = (low: number, high: number, reach: number) =>
  fc.tuple(point(low, high), fc.array(inches(1, reach), { minLength: 3, maxLength: 8 })).map(([centre, radii]) =>
    radii.map((radius, index) => ({
      x: centre.x + radius * Math.cos((2 * Math.PI * index) / radii.length),
      y: centre.y + radius * Math.sin((2 * Math.PI * index) / radii.length),
    })),
  );
