import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { INCH } from "../../drawing/svg.ts";
import { headingOf } from "../../geometry/angle.ts";
import { between, type Point } from "../../geometry/point.ts";
import type { Table } from "../../table/table.ts";
import { confined, type Focus, following, type View, wholeView } from "./framing.ts";

const GLIDE_MILLISECONDS = 320;

export interface Camera extends View {
  readonly viewBox: string;
  /** For the world. */
  readonly transform: string;
  /** Scales a mark so that a unit of it is a pixel, whatever the table and the zoom. */
  readonly markScale: number;
  /** The player has zoomed, so the view no longer follows the action. */
  readonly isChosen: boolean;
  readonly isGliding: boolean;
  /** The place on the table under a pointer. */
  placeAt(pointer: { clientX: number; clientY: number }): Point;
  /** Zooms by a factor, keeping one place where it is on the screen. */
  zoom(factor: number, about?: Point): void;
  pan(by: Point): void;
  /** Stops any glide, so that the table stays under a finger. */
  hold(): void;
  showWhole(): void;
  follow(): void;
}

interface Options {
  /** The facing that points up the screen. */
  readonly up?: number;
  readonly focus?: Focus;
  readonly glides?: boolean;
}

function useSize(svg: RefObject<SVGSVGElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    function measure(): void {
      const { width = 0, height = 0 } = svg.current?.getBoundingClientRect() ?? {};
      if (width > 0 && height > 0) setSize({ width, height });
    }
    const watcher = new ResizeObserver(measure);
    if (svg.current?.parentElement) watcher.observe(svg.current.parentElement);
    measure();
    return () => watcher.disconnect();
  }, []);
  return size;
}

export function useCamera(
  table: Table,
  svg: RefObject<SVGSVGElement | null>,
  { up = 0, focus, glides }: Options = {},
): Camera {
  const { width, height } = useSize(svg);
  const room = up % 180 === 0 ? { width, depth: height } : { width: height, depth: width };
  const [state, setState] = useState<{ view?: View; isChosen: boolean; isGliding?: boolean }>({ isChosen: false });
  const frame = useRef(0);
  const settled = (view?: View): View => confined(view ?? wholeView(table, room), table, room);
  const view = settled(state.view);
  const { centre, scale } = view;

  function choose(change: (before: View) => View, isChosen = true): void {
    cancelAnimationFrame(frame.current);
    setState((before) => ({ view: change(settled(before.view)), isChosen }));
  }

  function glideTo(next: View, isChosen: boolean, isSmooth = glides): void {
    cancelAnimationFrame(frame.current);
    const isStill = !isSmooth || next === view || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const start = performance.now();
    function step(): void {
      const share = isStill ? 1 : Math.min((performance.now() - start) / GLIDE_MILLISECONDS, 1);
      const eased = share * (2 - share);
      const now = { centre: between(centre, next.centre, eased), scale: scale + eased * (next.scale - scale) };
      setState({ view: now, isChosen, isGliding: share < 1 });
      if (share < 1) frame.current = requestAnimationFrame(step);
    }
    step();
  }

  const followed = (from: View, isChosen: boolean): View =>
    focus ? following(from, focus, table, room, isChosen) : wholeView(table, room);
  useLayoutEffect(() => void (focus && glideTo(followed(view, state.isChosen), state.isChosen)), [focus?.key]);
  useLayoutEffect(() => {
    if (!state.isChosen) glideTo(followed(wholeView(table, room), false), false, false);
  }, [width, height, up, table.width, table.depth]);
  useLayoutEffect(() => () => cancelAnimationFrame(frame.current), []);

  const [across, down] = [width, height].map((pixels) => (pixels / scale) * INCH);
  return {
    ...view,
    viewBox: `${centre.x * INCH - across / 2} ${-centre.y * INCH - down / 2} ${across} ${down}`,
    transform: `rotate(${-up} ${centre.x * INCH} ${-centre.y * INCH})`,
    markScale: INCH / scale,
    isChosen: state.isChosen,
    isGliding: state.isGliding === true,
    placeAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = svg.current?.getBoundingClientRect() ?? {};
      const [right, ahead] = [(clientX - left - width / 2) / scale, (top + height / 2 - clientY) / scale];
      const { x, y } = headingOf(up);
      return { x: centre.x + right * y + ahead * x, y: centre.y - right * x + ahead * y };
    },
    zoom: (factor, about) =>
      choose((before) => {
        const next = settled({ ...before, scale: before.scale * factor }).scale;
        return { scale: next, centre: between(about ?? before.centre, before.centre, before.scale / next) };
      }),
    // A finger that slips on the table must not stop the view from following.
    pan: (by) =>
      choose(
        (before) => ({ ...before, centre: { x: before.centre.x + by.x, y: before.centre.y + by.y } }),
        state.isChosen,
      ),
    hold() {
      cancelAnimationFrame(frame.current);
      if (state.isGliding) setState({ ...state, isGliding: false });
    },
    showWhole: () => glideTo(wholeView(table, room), true),
    follow: () => glideTo(followed(wholeView(table, room), false), false),
  };
}
