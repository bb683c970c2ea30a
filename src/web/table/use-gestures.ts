import type { SVGAttributes } from "preact";
import { useRef } from "preact/hooks";
import { between, distance, type Point } from "../../geometry/point.ts";
import type { Camera } from "./use-camera.ts";

/** What a press on the table has taken hold of. */
export interface DragHandler {
  move(to: Point): void;
  drop(at: Point): void;
  cancel(): void;
}

export interface Gestures {
  /** Undefined lets the drag pan the table. */
  startDrag(figure: number | undefined, at: Point): DragHandler | undefined;
  tap(figure: number | undefined, adding: boolean, at: Point): void;
}

/** What a press has hit, given that it may be `reach` inches out. */
type Aim = (at: Point, reach: number, event: PointerEvent) => number | undefined;

/** In pixels: how far a tap may stray, and by how much a press may miss. A base can be smaller than a fingertip. */
const LEEWAY = { mouse: { slop: 5, reach: 3 }, finger: { slop: 10, reach: 16 } };

function leewayOf({ pointerType }: PointerEvent): (typeof LEEWAY)["mouse"] {
  return pointerType === "touch" ? LEEWAY.finger : LEEWAY.mouse;
}

interface Press {
  readonly figure: number | undefined;
  readonly pixel: Point;
  readonly place: Point;
  isDragging: boolean;
  drag?: DragHandler;
}

/** Mouse, pen and touch: tap, drag, pinch or wheel to zoom, and two fingers to pan. */
export function useGestures(camera: Camera, gestures: Gestures, aim: Aim): SVGAttributes<SVGSVGElement> {
  const press = useRef<Press | undefined>(undefined);
  const fingers = useRef(new Map<number, Point>()).current;
  const pixelOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
  const placeUnder = ({ x, y }: Point): Point => camera.placeAt({ clientX: x, clientY: y });

  function pinch(event: PointerEvent): void {
    const [one, other] = fingers.values();
    fingers.set(event.pointerId, pixelOf(event));
    const [oneNow, otherNow] = fingers.values();
    const [from, to] = [placeUnder(between(one, other, 0.5)), placeUnder(between(oneNow, otherNow, 0.5))];
    camera.pan({ x: from.x - to.x, y: from.y - to.y });
    camera.zoom(distance(oneNow, otherNow) / Math.max(distance(one, other), 1), from);
  }

  function letGo(event: PointerEvent): Press | undefined {
    const ended = press.current;
    fingers.delete(event.pointerId);
    press.current = undefined;
    return ended;
  }

  return {
    onPointerDown(event) {
      // The other buttons open a menu, which swallows the release.
      if (event.button !== 0) return;
      camera.hold();
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pixelOf(event));
      press.current?.drag?.cancel();
      const place = camera.placeAt(event);
      const reach = distance(place, placeUnder({ x: event.clientX + leewayOf(event).reach, y: event.clientY }));
      const started = {
        figure: aim(place, reach, event),
        pixel: pixelOf(event),
        place,
        isDragging: false,
      };
      press.current = fingers.size === 1 ? started : undefined;
    },
    onPointerMove(event) {
      if (fingers.size === 2 && fingers.has(event.pointerId)) return pinch(event);
      const held = press.current;
      if (!held || (!held.isDragging && distance(held.pixel, pixelOf(event)) < leewayOf(event).slop)) return;
      fingers.set(event.pointerId, pixelOf(event));
      if (!held.isDragging) held.drag = gestures.startDrag(held.figure, held.place);
      held.isDragging = true;
      const place = camera.placeAt(event);
      if (held.drag) held.drag.move(place);
      else camera.pan({ x: held.place.x - place.x, y: held.place.y - place.y });
    },
    onPointerUp(event) {
      const ended = letGo(event);
      if (ended?.isDragging) ended.drag?.drop(camera.placeAt(event));
      else if (ended) gestures.tap(ended.figure, event.shiftKey || event.ctrlKey || event.metaKey, ended.place);
    },
    onPointerCancel: (event) => letGo(event)?.drag?.cancel(),
    onWheel(event) {
      event.preventDefault();
      camera.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, camera.placeAt(event));
    },
  };
}
