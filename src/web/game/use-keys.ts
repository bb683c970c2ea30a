// The keys that go from figure to figure and carry them. Those that press a button are on the button.

import { useEffect, useRef } from "preact/hooks";
import { isShortcut, isUsingKeys } from "../keyboard.ts";
import { type Settings, upOf } from "../settings.ts";
import { piecesOf } from "../table/figures.tsx";
import { useEvent } from "../use-event.ts";
import { handleKey, type KeyboardDrag } from "./figure-handler.ts";
import type { Hand } from "./use-hand.ts";

export interface FigureKeys {
  onKey(figure: number, event: KeyboardEvent): boolean;
  onLeave(): void;
}

/** The figures that are waiting to be placed, moved or sent. */
export function readyFigures({ view: { prompt }, placing }: Hand): number[] {
  return (placing.draft?.placements ?? prompt?.sendable ?? prompt?.movers ?? []).map(({ figure }) => figure);
}

export function nextAmong(ids: readonly number[], now: number | undefined, step = 1): number | undefined {
  const place = ids.indexOf(now ?? -1);
  return ids.at(place === -1 ? Math.min(step, 0) : (place + step) % ids.length);
}

function focusOn(figure: number): void {
  document.querySelector<SVGGElement>(`.table [data-piece="${figure}"]`)?.focus({ preventScroll: true });
}

export function useKeys(hand: Hand, settings: Settings): FigureKeys {
  const { view, picked, proposal, gestures } = hand;
  const drag = useRef<KeyboardDrag | undefined>(undefined);
  const focused = (): number | undefined => {
    const id = document.activeElement?.getAttribute("data-piece");
    return id ? Number(id) : undefined;
  };

  function goTo(figure: number | undefined): void {
    if (figure === undefined) return;
    // While several are being picked, it only moves the focus, and Space adds the figure.
    if (!hand.isAdding && picked.length < 2) hand.pick([figure]);
    focusOn(figure);
  }

  useEvent(window, "keydown", (raw) => {
    const event = raw as KeyboardEvent;
    if (event.defaultPrevented || !isShortcut(event)) return;
    const [key, step] = [event.key.toLowerCase(), event.shiftKey ? -1 : 1];
    const now = focused() ?? picked[0];
    if (key === "n") goTo(nextAmong(readyFigures(hand), now, step));
    else if (key === "a")
      goTo(
        nextAmong(
          piecesOf(view).map(({ id }) => id),
          now,
          step,
        ),
      );
    else if (key === "escape") hand.pick(proposal ? picked : []);
    else if (key === "t") {
      const target = nextAmong([...new Set(hand.targets.map(({ figure }) => figure))], proposal?.target, step);
      if (target === undefined || target === proposal?.target) return;
      gestures.tap(target, false, view.board.pieces[target]);
      focusOn(target);
    }
  });

  // With the keyboard, each move leads on to the next figure.
  const { prompt, steps } = view;
  useEffect(() => {
    if (isUsingKeys() && prompt?.kind === "move" && !hand.isNudging && prompt.movers.length > 0) {
      hand.pick([prompt.movers[0].figure]);
      focusOn(prompt.movers[0].figure);
    } else if (isUsingKeys() && focused() !== undefined && !hand.isNudging)
      document.querySelector<HTMLElement>(".panel :is(.choices button, .die), .panel .main")?.focus();
  }, [steps, prompt?.kind]);

  return {
    onKey(figure, event) {
      const handler = hand.handlerOf(figure);
      const isCarried = drag.current?.figure === figure;
      if (event.key === " " || (event.key === "Enter" && !isCarried)) {
        // A key that is held down would answer the next question too.
        if (!event.repeat) gestures.tap(figure, event.shiftKey, view.board.pieces[figure]);
        return true;
      }
      if (!handler || (event.repeat && !event.key.startsWith("Arrow"))) return false;
      const before = drag.current;
      drag.current = handleKey(handler, figure, event, upOf(settings), before);
      return drag.current !== before;
    },
    onLeave() {
      if (drag.current) hand.handlerOf(drag.current.figure)?.cancel();
      drag.current = undefined;
    },
  };
}
