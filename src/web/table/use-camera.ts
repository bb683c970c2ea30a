import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { INCH } from "../../drawing/svg.ts";
import { between, type Point } from "../../geometry/point.ts";
import { centreOf, type Table } from "../../table/table.ts";

/** The inches of floor shown round the table, where a figure can be dragged off it. */
const SURROUND = 1.5;
const MOST_ZOOM = 8;
const USUAL_VIEW = (36 + 2 * SURROUND) * INCH;

export interface Camera {
  readonly viewBox: string;
  /** For the world. */
  readonly transform: string;
  /** Scales a mark so that it keeps its size on the screen, whatever the table and the zoom. */
  readonly markScale: number;
  /** The place on the table under a pointer. */
  placeAt(pointer: { clientX: number; clientY: number }): Point;
  /** Zooms by a factor, keeping one place where it is on the screen. */
  zoom(factor: number, about?: Point): void;
  pan(by: Point): void;
  fit(): void;
}

/** `world` holds all that is drawn, and `up` is the facing that points up the screen. */
export function useCamera(table: Table, world: RefObject<SVGGElement | null>, up: number): Camera {
  const whole = { centre: centreOf(table), scale: 1 };
  const [{ centre, scale }, setView] = useState(whole);
  const [width, depth] = (up % 180 === 0 ? [table.width, table.depth] : [table.depth, table.width]).map(
    (length) => ((length + 2 * SURROUND) * INCH) / scale,
  );
  const onTable = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(x, 0), table.width),
    y: Math.min(Math.max(y, 0), table.depth),
  });
  return {
    viewBox: `${centre.x * INCH - width / 2} ${-centre.y * INCH - depth / 2} ${width} ${depth}`,
    transform: `rotate(${-up} ${centre.x * INCH} ${-centre.y * INCH})`,
    markScale: Math.max(width, depth) / USUAL_VIEW,
    placeAt({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(world.current?.getScreenCTM()?.inverse());
      return { x: x / INCH, y: -y / INCH };
    },
    zoom: (factor, about) =>
      setView((view) => {
        const next = Math.min(Math.max(view.scale * factor, 1), MOST_ZOOM);
        return next === 1
          ? whole
          : { scale: next, centre: onTable(between(about ?? view.centre, view.centre, view.scale / next)) };
      }),
    pan: (by) =>
      setView((view) => ({ ...view, centre: onTable({ x: view.centre.x + by.x, y: view.centre.y + by.y }) })),
    fit: () => setView(whole),
  };
}
