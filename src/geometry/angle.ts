import type { Point } from "./point.ts";

const STEPS = 3600;

/**
 * A unit vector for every tenth of a degree. `Math.sin` may differ in its last digit between
 * engines, so the values are rounded: a record then replays exactly on any of them.
 */
const HEADINGS: readonly Point[] = Array.from({ length: STEPS }, (_, step) => {
  const radians = (step * 2 * Math.PI) / STEPS;
  return { x: toTenPlaces(Math.sin(radians)), y: toTenPlaces(Math.cos(radians)) };
});

function toTenPlaces(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 1e10)) / 1e10 + 0;
}

function stepOf(facing: number): number {
  // The remainder of a fraction is slow to work out, and seldom needed.
  const turned = facing >= 360 && facing < 720 ? facing - 360 : Math.abs(facing) < 360 ? facing : facing % 360;
  const step = Math.round(turned * 10) | 0;
  return step < 0 ? step + STEPS : step === STEPS ? 0 : step;
}

/** Degrees clockwise from north, to a tenth, from 0 up to but not including 360. */
export function roundFacing(facing: number): number {
  return stepOf(facing) / 10;
}

/** The unit vector of a facing. */
export function headingOf(facing: number): Point {
  return HEADINGS[stepOf(facing)];
}

/** The facing that looks from one point at another. */
export function bearing(from: Point, to: Point): number {
  return roundFacing((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI);
}

/** The smaller angle between two facings, from 0 to 180. */
export function angleBetween(a: number, b: number): number {
  const turn = stepOf(a - b);
  return Math.min(turn, STEPS - turn) / 10;
}

/** The names of the facings 0, 45, 90 and so on. */
export const COMPASS_POINTS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
] as const;
