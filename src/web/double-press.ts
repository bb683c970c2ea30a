// A double-click or a double tap is one press, on every button and on the table. The keyboard is left alone.
import { distance, type Point } from "../geometry/point.ts";

/** In milliseconds. A mouse's own double-click is as long as its owner has set it. */
const GAP = { mouse: 500, touch: 350 };
/** In pixels: how far a second tap may be from the first, and how far a press may move before it is a drag. */
const NEAR = 12;

/** These are for pressing in a quick run. */
const REPEATING = "[data-repeats]";
/** So are these, until a press has answered the question: two dice of a roll may show one face. */
const REPEATING_UNTIL_ANSWERED = ".die, .table > svg";

/** The last press that was let through. */
let last: { on: Element; at: Point; time: number; hasAnswered: boolean } | undefined;

export function noteAnswer(): void {
  if (last) last.hasAnswered = true;
}

export function dropDoublePresses(): void {
  let down = { at: { x: 0, y: 0 }, isMouse: true, clicks: 0 };

  function isDouble(on: Element, time: number): boolean {
    if (!last) return false;
    const gap = time - last.time;
    const isQuick = down.isMouse
      ? down.clicks === 2 || (down.clicks > 2 && gap < GAP.mouse)
      : gap < GAP.touch && distance(last.at, down.at) < NEAR;
    const mayRepeat = on.matches(REPEATING) || (on.matches(REPEATING_UNTIL_ANSWERED) && !last.hasAnswered);
    return isQuick && !(on === last.on && mayRepeat);
  }

  function drops(event: MouseEvent, on: Element): boolean {
    if (!isDouble(on, event.timeStamp)) {
      last = { on, at: down.at, time: event.timeStamp, hasAnswered: false };
      return false;
    }
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  function listen<Type extends keyof WindowEventMap>(type: Type, to: (event: WindowEventMap[Type]) => void): void {
    addEventListener(type, to, { capture: true });
  }
  listen("pointerdown", ({ x, y, pointerType }) => {
    down = { at: { x, y }, isMouse: pointerType === "mouse", clicks: 0 };
  });
  listen("mousedown", ({ detail }) => {
    down.clicks = detail;
  });
  listen("click", (event) => {
    const button = (event.target as Element).closest("button");
    // A key's click has a count of 0.
    if (!button || event.detail === 0) return;
    down.clicks = event.detail;
    drops(event, button);
  });
  // The table acts when the pointer lifts, and must then be told to let go of it.
  listen("pointerup", (event) => {
    const table = (event.target as Element).closest(".table > svg");
    if (table && distance(down.at, event) < NEAR && drops(event, table))
      table.dispatchEvent(new PointerEvent("pointercancel", { pointerId: event.pointerId }));
  });
}
