import type { SVGAttributes } from "preact";
import { useRef } from "preact/hooks";
import { between, distance, type Point } from "../../geometry/point.ts";
import type { Camera } from "./use-camera.ts";

/** What a press on the table has taken hold of. */
export interface Grip {
  move(to: Point): void;
  drop(at: Point): void;
  cancel(): void;
}

export interface Gestures {
  /** Undefined lets the drag pan the table. */
  grip(figure: number | undefined, at: Point): Grip | undefined;
  tap(figure: number | undefined, adding: boolean, at: Point): void;
}

/** A press that strays fewer pixels than this is a tap. */
const SLOP = 5;

interface Press {
  readonly figure: number | undefined;
  readonly pixel: Point;
  readonly place: Point;
  isDragging: boolean;
  grip?: Grip;
}

/** Mouse, pen and touch: tap, drag, and pinch or wheel to zoom. */
export function useGestures(camera: Camera, gestures: Gestures): SVGAttributes<SVGSVGElement> {
  const press = useRef<Press | undefined>(undefined);
  const fingers = useRef(new Map<number, Point>()).current;
  const pixelOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

  function pinch(event: PointerEvent): void {
    const [one, other] = fingers.values();
    fingers.set(event.pointerId, pixelOf(event));
    const [oneNow, otherNow] = fingers.values();
    const middle = between(oneNow, otherNow, 0.5);
    camera.zoom(
      distance(oneNow, otherNow) / Math.max(distance(one, other), 1),
      camera.placeAt({ clientX: middle.x, clientY: middle.y }),
    );
  }

  function letGo(event: PointerEvent): Press | undefined {
    const ended = press.current;
    fingers.delete(event.pointerId);
    press.current = undefined;
    return ended;
  }

  return {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pixelOf(event));
      press.current?.grip?.cancel();
      const id = (event.target as Element).closest("[data-piece]")?.getAttribute("data-piece");
      const started = {
        figure: id ? Number(id) : undefined,
        pixel: pixelOf(event),
        place: camera.placeAt(event),
        isDragging: false,
      };
      press.current = fingers.size === 1 ? started : undefined;
    },
    onPointerMove(event) {
      if (fingers.size === 2 && fingers.has(event.pointerId)) return pinch(event);
      const held = press.current;
      if (!held || (!held.isDragging && distance(held.pixel, pixelOf(event)) < SLOP)) return;
      fingers.set(event.pointerId, pixelOf(event));
      if (!held.isDragging) held.grip = gestures.grip(held.figure, held.place);
      held.isDragging = true;
      const place = camera.placeAt(event);
      if (held.grip) held.grip.move(place);
      else camera.pan({ x: held.place.x - place.x, y: held.place.y - place.y });
    },
    onPointerUp(event) {
      const ended = letGo(event);
      if (ended?.isDragging) ended.grip?.drop(camera.placeAt(event));
      else if (ended) gestures.tap(ended.figure, event.shiftKey || event.ctrlKey || event.metaKey, ended.place);
    },
    onPointerCancel: (event) => letGo(event)?.grip?.cancel(),
    onWheel(event) {
      event.preventDefault();
      camera.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, camera.placeAt(event));
    },
  };
}
