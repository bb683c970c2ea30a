import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./engine.ts";
import { putDown, slotInHand, takeUp } from "./game-in-hand.ts";
import { addressOf, type Screen, screenAt } from "./screens.ts";
import { keep, kept } from "./storage.ts";
import { carryOver } from "./store/carry-over.ts";
import { news } from "./store/slot.ts";
import { useEvent } from "./store/use-store.ts";

const LAST_ADDRESS = "address";

export interface Going {
  readonly screen?: Screen;
  /** Counts the times that the game in hand has been put down. */
  readonly visit: number;
  /** Goes to a screen once it is ready, or says why it cannot. */
  goTo(prepare: () => Screen | Promise<Screen>): Promise<void>;
}

/** The screen that is shown. Each has an address, so that a reload, Back and Forward all find it again. */
export function useScreen(onProblem: (problem?: string) => void): Going {
  const [shown, setShown] = useState<Omit<Going, "goTo">>({ visit: 0 });
  const queue = useRef(Promise.resolve());
  const { screen } = shown;

  function goTo(prepare: () => Screen | Promise<Screen>, isNewPage = true): Promise<void> {
    queue.current = queue.current.then(async () => {
      const held = slotInHand();
      onProblem(undefined);
      try {
        await putDown();
        const next = await prepare();
        if (isNewPage && location.hash !== `#${addressOf(next)}`) history.pushState(null, "", `#${addressOf(next)}`);
        setShown(({ visit }) => ({ screen: next, visit: visit + 1 }));
      } catch (error) {
        if (held) takeUp(held);
        onProblem(messageOf(error));
        setShown(({ screen = { name: "setup" }, visit }) => ({ screen, visit: visit + 1 }));
      }
    });
    return queue.current;
  }

  function showAddress(): void {
    if (!screen) return;
    if (location.hash !== `#${addressOf(screen)}`) history.replaceState(null, "", `#${addressOf(screen)}`);
    keep(LAST_ADDRESS, addressOf(screen));
  }

  async function restore(): Promise<Screen> {
    const carried = await carryOver();
    return screenAt(location.hash.slice(1) || (carried ?? kept(LAST_ADDRESS) ?? ""));
  }

  async function catchUp(): Promise<void> {
    if (!document.hidden && screen && "slot" in screen && (await screen.slot.isBehind()))
      await goTo(() => screenAt(addressOf(screen)), false);
  }

  useEffect(() => void goTo(restore, false), []);
  useLayoutEffect(showAddress, [shown]);
  useEvent(news, "copy", showAddress);
  useEvent(document, "visibilitychange", catchUp);
  useEvent(window, "popstate", () => {
    const address = location.hash.slice(1);
    void goTo(() => screenAt(address), false);
  });
  return { ...shown, goTo };
}
