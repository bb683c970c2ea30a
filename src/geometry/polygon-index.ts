import { type Bounds, boundsOf, nearPoint } from "./bounds.ts";
import type { Point } from "./point.ts";
import { contains, edgesOf, type Polygon, withCut } from "./polygon.ts";
import { crossing, NO_CROSSING, type Segment, squaredDistanceToSegment } from "./segment.ts";
import { SegmentIndex } from "./segment-index.ts";

export interface Shape {
  readonly polygon: Polygon;
  readonly bounds: Bounds;
}

const CELLS_AN_INCH = 4;
/** A little more than from a cell's middle to its corner. */
const CELL_RADIUS = 0.71 / CELLS_AN_INCH;
const WIDEST = 150;

/** What a cell holds once it has been looked at. From `FIRST_SHAPE` up, it is the place of the shape that covers it. */
const OUTSIDE = 1;
const ON_AN_EDGE = 2;
const FIRST_SHAPE = 3;

/** Finds the shape at a point from a grid, which is filled in as it is used. Only a cell on an edge needs geometry. */
export class PolygonIndex<T extends Shape> {
  readonly all: readonly T[];
  private readonly edges: SegmentIndex<Segment>;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Uint16Array;

  constructor(shapes: readonly T[]) {
    const { east, north } = boundsOf([{ x: 0, y: 0 }, ...shapes.flatMap(({ polygon }) => polygon)]);
    this.all = shapes;
    this.edges = new SegmentIndex(shapes.flatMap(({ polygon }) => edgesOf(polygon)));
    this.columns = Math.ceil(Math.min(east, WIDEST) * CELLS_AN_INCH);
    this.rows = Math.ceil(Math.min(north, WIDEST) * CELLS_AN_INCH);
    this.cells = new Uint16Array(this.columns * this.rows);
  }

  /** The first shape that holds a point. */
  at(point: Point): T | undefined {
    return this.all.length === 0 ? undefined : this.lookUp(point);
  }

  has(point: Point): boolean {
    return this.at(point) !== undefined;
  }

  /** Adds to `cuts`, or to a new list with 0 and 1, where a leg crosses the outlines. Undefined if it crosses none. */
  cutsOf(from: Point, to: Point, cuts?: number[]): number[] | undefined {
    let found = cuts;
    for (const { a, b } of this.edges.near(from, to, 0)) {
      const fraction = crossing(from, to, a, b);
      if (fraction !== NO_CROSSING) found = withCut(found, fraction);
    }
    return found;
  }

  private lookUp(point: Point): T | undefined {
    const x = point.x * CELLS_AN_INCH;
    const y = point.y * CELLS_AN_INCH;
    if (!(x >= 0 && y >= 0 && x < this.columns && y < this.rows)) return this.search(point);
    const held = this.cells[(y | 0) * this.columns + (x | 0)] || this.fill(x | 0, y | 0);
    if (held === OUTSIDE) return undefined;
    return held === ON_AN_EDGE ? this.search(point) : this.all[held - FIRST_SHAPE];
  }

  private fill(column: number, row: number): number {
    const middle = { x: (column + 0.5) / CELLS_AN_INCH, y: (row + 0.5) / CELLS_AN_INCH };
    const isCut = this.edges
      .near(middle, middle, CELL_RADIUS)
      .some(({ a, b }) => squaredDistanceToSegment(middle, a, b) <= CELL_RADIUS * CELL_RADIUS);
    const shape = this.search(middle);
    const held = isCut ? ON_AN_EDGE : shape ? FIRST_SHAPE + this.all.indexOf(shape) : OUTSIDE;
    this.cells[row * this.columns + column] = held;
    return held;
  }

  private search(point: Point): T | undefined {
    for (const shape of this.all) if (nearPoint(shape.bounds, point, 0) && contains(shape.polygon, point)) return shape;
    return undefined;
  }
}
