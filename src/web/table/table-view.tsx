import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { pathThrough } from "../../drawing/svg.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { PublicView } from "../../session/public-view.ts";
import { Button } from "../fields.tsx";
import { lengthIn, type Settings, upOf } from "../settings.ts";
import { figureNear } from "./aiming.ts";
import { Caption } from "./caption.tsx";
import { Figures, piecesOf, type Ring } from "./figures.tsx";
import { Overlay, Underlay } from "./scenery.tsx";
import { useCamera } from "./use-camera.ts";
import { type DragHandler, type Gestures, useGestures } from "./use-gestures.ts";

interface Props {
  readonly view: PublicView;
  readonly settings: Settings;
  readonly rings?: ReadonlyMap<number, Ring>;
  readonly gestures?: Gestures;
  readonly onKey?: (figure: number, event: KeyboardEvent) => void;
  /** The keyboard has left a figure. */
  readonly onLeave?: () => void;
  readonly animated: boolean;
  /** Drawn over the table. */
  readonly children?: ComponentChildren;
}

export function TableView({
  view,
  settings,
  rings = new Map(),
  gestures,
  onKey,
  onLeave,
  animated,
  children,
}: Props): JSX.Element {
  const world = useRef<SVGGElement>(null);
  const up = upOf(settings);
  const camera = useCamera(view.scene.table, world, up);
  const [measuring, setMeasuring] = useState(false);
  const [tape, setTape] = useState<readonly [Point, Point]>();
  const measureFrom = (from: Point): DragHandler => ({
    move: (to) => setTape([from, to]),
    drop: (to) => setTape([from, to]),
    cancel: () => setTape(undefined),
  });
  const handlers = useGestures(
    camera,
    {
      startDrag: (figure, at) => (measuring ? measureFrom(at) : gestures?.startDrag(figure, at)),
      tap: (figure, adding, at) => gestures?.tap(figure, adding, at),
    },
    (at, reach) => figureNear(piecesOf(view), at, reach),
  );
  function onKeyDown(event: KeyboardEvent): void {
    const id = (event.target as Element).getAttribute("data-piece");
    if (id) onKey?.(Number(id), event);
  }
  return (
    <div class="table">
      <svg role="application" aria-label="The table" viewBox={camera.viewBox} {...handlers} onKeyDown={onKeyDown}>
        <g
          ref={world}
          onFocusOut={onLeave}
          class="world"
          transform={camera.transform}
          style={{ "--up": `${up}deg`, "--mark-scale": camera.markScale }}
        >
          <Underlay view={view} />
          <Figures view={view} rings={rings} animated={animated} up={up} />
          <Overlay view={view} />
          <g class="overhead">
            {children}
            {measuring && tape && (
              <>
                <path class="tape" d={pathThrough(tape)} />
                <Caption at={tape[1]} words={lengthIn(settings, distance(...tape))} />
              </>
            )}
          </g>
        </g>
      </svg>
      <div class="tools">
        <Button label="+" name="Zoom in" repeats onPress={() => camera.zoom(1.4)} />
        <Button label="−" name="Zoom out" repeats onPress={() => camera.zoom(1 / 1.4)} />
        <Button label="Fit" repeats onPress={camera.fit} />
        <Button label="Ruler" repeats pressed={measuring} onPress={() => setMeasuring(!measuring)} />
      </div>
    </div>
  );
}
