import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { readLocal, writeLocal } from "./local-storage.ts";
import { closeGame, openGameHandle, setOpenGame } from "./open-game.ts";
import { addressOf, type Screen, screenAt } from "./screens.ts";
import { applyHouseRules } from "./setup/house-rules.ts";
import { storeEvents } from "./store/handle.ts";
import { migrate } from "./store/migrate.ts";
import { useEvent } from "./use-event.ts";
import { messageOf } from "./worker-client.ts";

const LAST_ADDRESS = "address";

export interface Navigation {
  readonly screen?: Screen;
  /** Goes up with each `goTo`, since that closes the open game. */
  readonly visit: number;
  /** Goes to a screen once it is ready, or says why it cannot. */
  goTo(prepare: () => Screen | Promise<Screen>): Promise<void>;
}

/** The screen that is shown. Each has an address, so that a reload, Back and Forward all find it again. */
export function useScreen(onProblem: (problem?: string) => void): Navigation {
  const [shown, setShown] = useState<Omit<Navigation, "goTo">>({ visit: 0 });
  const queue = useRef(Promise.resolve());
  const { screen } = shown;

  function goTo(prepare: () => Screen | Promise<Screen>, isNewPage = true): Promise<void> {
    queue.current = queue.current.then(async () => {
      const before = openGameHandle();
      onProblem(undefined);
      try {
        await closeGame();
        const next = await prepare();
        if (isNewPage && location.hash !== `#${addressOf(next)}`) history.pushState(null, "", `#${addressOf(next)}`);
        setShown(({ visit }) => ({ screen: next, visit: visit + 1 }));
      } catch (error) {
        if (before) setOpenGame(before);
        onProblem(messageOf(error));
        setShown(({ screen = { name: "setup" }, visit }) => ({ screen, visit: visit + 1 }));
      }
    });
    return queue.current;
  }

  function showAddress(): void {
    if (!screen) return;
    if (location.hash !== `#${addressOf(screen)}`) history.replaceState(null, "", `#${addressOf(screen)}`);
    writeLocal(LAST_ADDRESS, addressOf(screen));
  }

  async function restore(): Promise<Screen> {
    const migrated = await migrate();
    await applyHouseRules();
    return screenAt(location.hash.slice(1) || (migrated ?? readLocal(LAST_ADDRESS) ?? ""));
  }

  async function reloadIfBehind(): Promise<void> {
    if (!document.hidden && screen && "handle" in screen && (await screen.handle.isBehind()))
      await goTo(() => screenAt(addressOf(screen)), false);
  }

  useEffect(() => void goTo(restore, false), []);
  useLayoutEffect(showAddress, [shown]);
  useEvent(storeEvents, "copy", showAddress);
  useEvent(document, "visibilitychange", reloadIfBehind);
  useEvent(window, "popstate", () => {
    const address = location.hash.slice(1);
    void goTo(() => screenAt(address), false);
  });
  return { ...shown, goTo };
}
