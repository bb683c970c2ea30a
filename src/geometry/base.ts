import { headingOf, roundFacing } from "./angle.ts";
import { type Point, plainPoint, roundLength } from "./point.ts";

export type BaseSize = { readonly width: number; readonly depth: number } | { readonly diameter: number };

export interface Pose extends Point {
  /** Degrees clockwise from north. */
  readonly facing: number;
}

/**
 * A base where it stands: a rectangle grown by `rounding`. A square base has no rounding and a round
 * one has no rectangle, so one set of formulas serves both.
 */
export interface Base extends Pose {
  readonly forward: Point;
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly rounding: number;
  /** The radius of the largest disc inside the base, which is what travels along a path. */
  readonly inner: number;
  /** The radius of the smallest disc round the base. */
  readonly outer: number;
}

export function makeBase(size: BaseSize, pose: Pose): Base {
  const round = "diameter" in size;
  const halfWidth = round ? 0 : size.width / 2;
  const halfDepth = round ? 0 : size.depth / 2;
  const rounding = round ? size.diameter / 2 : 0;
  const inner = Math.min(halfWidth, halfDepth) + rounding;
  const outer = Math.sqrt(halfWidth * halfWidth + halfDepth * halfDepth) + rounding;
  return placed({ halfWidth, halfDepth, rounding, inner, outer }, plainPoint(pose), pose.facing);
}

/** The same base somewhere else, rounded as every action is. */
export function placed(shape: Omit<Base, keyof Pose | "forward">, at: Point, facing: number): Base {
  return {
    x: roundLength(at.x),
    y: roundLength(at.y),
    facing: roundFacing(facing),
    forward: headingOf(facing),
    halfWidth: shape.halfWidth,
    halfDepth: shape.halfDepth,
    rounding: shape.rounding,
    inner: shape.inner,
    outer: shape.outer,
  };
}

/** How far a point lies ahead of the base's centre; negative behind it. */
export function aheadOf(base: Base, point: Point): number {
  return (point.x - base.x) * base.forward.x + (point.y - base.y) * base.forward.y;
}

/** How far a point lies to the right of the base's centre; negative to its left. */
export function besideOf(base: Base, point: Point): number {
  return (point.x - base.x) * base.forward.y - (point.y - base.y) * base.forward.x;
}

/** The point so far to the right of and ahead of the base's centre. */
export function pointFrom(base: Base, right: number, ahead: number): Point {
  const { x, y } = base.forward;
  return { x: base.x + right * y + ahead * x, y: base.y - right * x + ahead * y };
}

/** How far the base reaches from its centre along the unit vector (`x`, `y`). */
export function extentAlong(base: Base, x: number, y: number): number {
  const { forward } = base;
  return (
    base.halfDepth * Math.abs(forward.x * x + forward.y * y) +
    base.halfWidth * Math.abs(forward.y * x - forward.x * y) +
    base.rounding
  );
}

/** The corners of the smallest rectangle round the base, each side moved out by `margin`. */
export function cornersOf(base: Base, margin = 0): Point[] {
  const right = base.halfWidth + base.rounding + margin;
  const ahead = base.halfDepth + base.rounding + margin;
  return [
    pointFrom(base, -right, ahead),
    pointFrom(base, right, ahead),
    pointFrom(base, right, -ahead),
    pointFrom(base, -right, -ahead),
  ];
}

/** The point of the base that lies furthest along a unit vector. */
export function furthestAlong(base: Base, direction: Point): Point {
  const { x, y } = base.forward;
  const right = direction.x * y - direction.y * x < 0 ? -base.halfWidth : base.halfWidth;
  const ahead = direction.x * x + direction.y * y < 0 ? -base.halfDepth : base.halfDepth;
  const corner = pointFrom(base, right, ahead);
  return { x: corner.x + direction.x * base.rounding, y: corner.y + direction.y * base.rounding };
}
