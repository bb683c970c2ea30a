import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { pathThrough } from "../../drawing/svg.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { Picture } from "../../session/picture.ts";
import { lengthIn, type Settings, upOf } from "../settings.ts";
import { figureNear } from "./aiming.ts";
import { Caption } from "./caption.tsx";
import { Figures, piecesOf, type Ring } from "./figures.tsx";
import { Ground, Overhead } from "./scenery.tsx";
import { useCamera } from "./use-camera.ts";
import { type Gestures, type Grip, useGestures } from "./use-gestures.ts";

interface Props {
  readonly picture: Picture;
  readonly settings: Settings;
  readonly rings?: ReadonlyMap<number, Ring>;
  readonly gestures?: Gestures;
  readonly onKey?: (figure: number, event: KeyboardEvent) => void;
  /** The keyboard has left a figure. */
  readonly onLeave?: () => void;
  readonly animated?: boolean;
  /** Drawn over the table. */
  readonly children?: ComponentChildren;
}

export function TableView({
  picture,
  settings,
  rings = new Map(),
  gestures,
  onKey,
  onLeave,
  animated = false,
  children,
}: Props): JSX.Element {
  const world = useRef<SVGGElement>(null);
  const up = upOf(settings);
  const camera = useCamera(picture.scene.table, world, up);
  const [measuring, setMeasuring] = useState(false);
  const [tape, setTape] = useState<readonly [Point, Point]>();
  const measureFrom = (from: Point): Grip => ({
    move: (to) => setTape([from, to]),
    drop: (to) => setTape([from, to]),
    cancel: () => setTape(undefined),
  });
  const handlers = useGestures(
    camera,
    {
      grip: (figure, at) => (measuring ? measureFrom(at) : gestures?.grip(figure, at)),
      tap: (figure, adding, at) => gestures?.tap(figure, adding, at),
    },
    (at, reach) => figureNear(piecesOf(picture), at, reach),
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
          style={{ "--up": `${up}deg`, "--grain": camera.grain }}
        >
          <Ground picture={picture} />
          <Figures picture={picture} rings={rings} animated={animated} up={up} />
          <Overhead picture={picture} />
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
        <button type="button" aria-label="Zoom in" onClick={() => camera.zoom(1.4)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => camera.zoom(1 / 1.4)}>
          −
        </button>
        <button type="button" onClick={camera.fit}>
          Fit
        </button>
        <button type="button" aria-pressed={measuring} onClick={() => setMeasuring(!measuring)}>
          Ruler
        </button>
      </div>
    </div>
  );
}
