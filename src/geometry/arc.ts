import { aheadOf, type Base, besideOf, extentAlong } from "./base.ts";
import { OVERLAP_TOLERANCE } from "./gap.ts";
import type { Point } from "./point.ts";

/** A side of a rectangular base, in quarter turns clockwise from its front. */
export type Face = 0 | 1 | 2 | 3;

export const FRONT = 0;
export const RIGHT = 1;
export const REAR = 2;
export const LEFT = 3;
export const FACES: readonly Face[] = [FRONT, RIGHT, REAR, LEFT];

export function opposite(face: Face): Face {
  return FACES[(face + 2) % 4];
}

/** The unit vector out of a face. */
export function normalOf({ forward: { x, y } }: Base, face: Face): Point {
  const sign = face < REAR ? 1 : -1;
  return { x: sign * (face % 2 === 0 ? x : y), y: sign * (face % 2 === 0 ? y : -x) };
}

/** From the base's centre to a face. */
export function depthTo(base: Base, face: Face): number {
  return (face % 2 === 0 ? base.halfDepth : base.halfWidth) + base.rounding;
}

export function halfLengthOf(base: Base, face: Face): number {
  return (face % 2 === 0 ? base.halfWidth : base.halfDepth) + base.rounding;
}

/** How far a point lies outside the line of a face; negative on the base's side of it. */
export function beyondFace(base: Base, face: Face, point: Point): number {
  const along = face % 2 === 0 ? aheadOf(base, point) : besideOf(base, point);
  return (face < REAR ? along : -along) - depthTo(base, face);
}

function extentAcross(base: Base, face: Face, other: Base): number {
  const { x, y } = base.forward;
  return face % 2 === 0 ? extentAlong(other, x, y) : extentAlong(other, y, -x);
}

/** Whether some part of `other` is ahead of the line of the rear edge, taking `front` as the base's front. */
export function inArc(base: Base, front: Face, other: Base): boolean {
  const rear = opposite(front);
  return beyondFace(base, rear, other) - extentAcross(base, rear, other) < -2 * OVERLAP_TOLERANCE;
}

/** The face that `other` lies off. One that meets only a corner counts as off the front or the rear. */
export function faceToward(base: Base, other: Base): Face {
  const { x, y } = base.forward;
  const ahead = aheadOf(base, other);
  const beside = besideOf(base, other);
  const clearAhead = Math.abs(ahead) - (base.halfDepth + base.rounding) - extentAlong(other, x, y);
  const clearBeside = Math.abs(beside) - (base.halfWidth + base.rounding) - extentAlong(other, y, -x);
  if (clearBeside > clearAhead + CORNER_MARGIN) return beside >= 0 ? RIGHT : LEFT;
  return ahead >= 0 ? FRONT : REAR;
}

const CORNER_MARGIN = 0.1;

/** The stretch of a face that `other` stands across, measured from the face's middle. Empty if `to <= from`. */
export function spanOnFace(base: Base, face: Face, other: Base): { from: number; to: number } {
  const across = FACES[(face + 1) % 4];
  const middle = beyondFace(base, across, other) + depthTo(base, across);
  const extent = extentAcross(base, across, other);
  const half = halfLengthOf(base, face);
  return { from: Math.max(middle - extent, -half), to: Math.min(middle + extent, half) };
}
