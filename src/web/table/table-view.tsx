import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { pathThrough } from "../../drawing/svg.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { Briefing } from "../../session/briefing.ts";
import type { PublicView } from "../../session/public-view.ts";
import { Button } from "../fields.tsx";
import { isShortcut } from "../keyboard.ts";
import { lengthIn, type Settings, upOf } from "../settings.ts";
import { useEvent } from "../use-event.ts";
import { figureNear } from "./aiming.ts";
import { afterArrow } from "./arrows.ts";
import { Caption } from "./caption.tsx";
import { Figures, piecesOf, type Ring } from "./figures.tsx";
import type { Focus } from "./framing.ts";
import { KeySheet } from "./key-sheet.tsx";
import { Overlay, Underlay } from "./scenery.tsx";
import { useCamera } from "./use-camera.ts";
import { type DragHandler, type Gestures, useGestures } from "./use-gestures.ts";

interface Props {
  readonly view: PublicView;
  readonly briefing?: Briefing;
  readonly settings: Settings;
  readonly focus: Focus;
  readonly rings?: ReadonlyMap<number, Ring>;
  readonly gestures: Gestures;
  /** Gives true if it has used the key. */
  readonly onKey?: (figure: number, event: KeyboardEvent) => boolean;
  /** The keyboard has left a figure. */
  readonly onLeave?: () => void;
  readonly animated: boolean;
  /** Drawn under the figures, and over them. */
  readonly under?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The inches by which an arrow key pans. */
const PAN = 3;

export function TableView(props: Props): JSX.Element {
  const { view, briefing, settings, focus, rings = new Map<number, Ring>(), gestures } = props;
  const svg = useRef<SVGSVGElement>(null);
  const up = upOf(settings);
  const camera = useCamera(view.scene.table, svg, { up, focus, glides: !settings.quick });
  const [measuring, setMeasuring] = useState(false);
  const [tape, setTape] = useState<readonly [Point, Point]>();
  const [showsKey, setShowsKey] = useState(false);
  const measureFrom = (from: Point): DragHandler => ({
    move: (to) => setTape([from, to]),
    drop: (to) => setTape([from, to]),
    cancel: () => setTape(undefined),
  });
  const handlers = useGestures(
    camera,
    { ...gestures, startDrag: (figure, at) => (measuring ? measureFrom(at) : gestures.startDrag(figure, at)) },
    (at, reach) => figureNear(piecesOf(view), at, reach),
  );

  /** The ruler starts at the picked figure, or else in the middle of the view. */
  function measureByKey(event: KeyboardEvent): boolean {
    const start = view.board.pieces.find(({ id }) => rings.get(id) === "picked") ?? camera.centre;
    const [from, to] = tape ?? [start, start];
    const further = afterArrow(to, event, up);
    if (further) setTape([from, further]);
    return further !== undefined;
  }
  function panByKey(event: KeyboardEvent): boolean {
    const by = (event.target as Element).matches("input") ? undefined : afterArrow({ x: 0, y: 0 }, event, up);
    if (by) camera.pan({ x: PAN * by.x, y: PAN * by.y });
    return by !== undefined;
  }
  useEvent(document, "keydown", (raw) => {
    const event = raw as KeyboardEvent;
    const target = event.target as Element;
    if (!isShortcut(event) || target.closest(".log")) return;
    const id = target.getAttribute("data-piece");
    if ((measuring && measureByKey(event)) || (id && props.onKey?.(Number(id), event)) || panByKey(event))
      event.preventDefault();
  });

  return (
    <div class="table">
      <svg
        ref={svg}
        role="application"
        aria-label="The table"
        viewBox={camera.viewBox}
        data-gliding={camera.isGliding}
        {...handlers}
      >
        <g
          onFocusOut={props.onLeave}
          class="world"
          transform={camera.transform}
          style={{ "--up": `${up}deg`, "--mark-scale": camera.markScale }}
        >
          <Underlay view={view} up={up} />
          <g class="overhead">{props.under}</g>
          <Figures view={view} rings={rings} animated={props.animated} up={up} />
          <Overlay view={view} />
          <g class="overhead">
            {props.children}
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
        <Button label="+" name="Zoom in" keys="+ =" repeats onPress={() => camera.zoom(1.4)} />
        <Button label="−" name="Zoom out" keys="-" repeats onPress={() => camera.zoom(1 / 1.4)} />
        <Button
          label={camera.isChosen ? "Follow" : "All"}
          name={camera.isChosen ? "Follow the action" : "All of the table"}
          keys="f"
          repeats
          onPress={camera.isChosen ? camera.follow : camera.showWhole}
        />
        <Button
          label="Ruler"
          keys="r"
          repeats
          pressed={measuring}
          onPress={() => {
            setMeasuring(!measuring);
            setTape(undefined);
          }}
        />
        <Button label="Key" keys="?" onPress={() => setShowsKey(true)} />
      </div>
      {showsKey && <KeySheet view={view} briefing={briefing} settings={settings} onClose={() => setShowsKey(false)} />}
    </div>
  );
}
