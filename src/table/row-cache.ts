import type { Point } from "../geometry/point.ts";
import { isOnTable, type Table } from "./table.ts";

/** Past this, the cache starts again. */
const MOST_NUMBERS = 4_000_000;
const ROWS_A_BLOCK = 64;

/** A row of numbers for each whole-inch point of a table, worked out when it is first asked for. */
export class RowCache {
  private readonly table: Table;
  private readonly width: number;
  private readonly fill: (point: Point, row: Float32Array) => void;
  private readonly rows = new Map<number, Float32Array>();
  /** Rows are cut from larger blocks, since a buffer for each would cost more than its numbers. */
  private block = new Float32Array(0);
  private readonly spare: Float32Array;

  constructor(table: Table, width: number, fill: (point: Point, row: Float32Array) => void) {
    this.table = table;
    this.width = width;
    this.fill = fill;
    this.spare = new Float32Array(width);
  }

  /** The row for any other point is not kept, and is good only until the next call. */
  rowAt(point: Point): Float32Array {
    const { x, y } = point;
    if ((x | 0) !== x || (y | 0) !== y || !isOnTable(this.table, point)) {
      this.fill(point, this.spare);
      return this.spare;
    }
    const key = (x << 10) | y;
    return this.rows.get(key) ?? this.add(key, point);
  }

  private add(key: number, point: Point): Float32Array {
    const { rows, width } = this;
    if (rows.size * width > MOST_NUMBERS) rows.clear();
    if (this.block.length < width) this.block = new Float32Array(ROWS_A_BLOCK * width);
    const row = this.block.subarray(0, width);
    this.block = this.block.subarray(width);
    this.fill(point, row);
    rows.set(key, row);
    return row;
  }
}
