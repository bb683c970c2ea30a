import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useEvent } from "./use-event.ts";

/** The name and the ways to other screens. On a small screen those fold away under Menu. */
export function Header({ visit, children }: { visit: number; children: ComponentChildren }): JSX.Element {
  const header = useRef<HTMLElement>(null);
  const [openedAt, setOpenedAt] = useState<number>();
  // A menu that is opened while the first screen loads stays open when it comes.
  const showing = Math.max(visit, 1);
  const isOpen = openedAt === showing;
  useEvent(window, "pointerdown", ({ target }) => header.current?.contains(target as Node) || setOpenedAt(undefined));
  useEvent(window, "keydown", (event) => (event as KeyboardEvent).key === "Escape" && setOpenedAt(undefined));
  return (
    <header ref={header}>
      <h1>Holmgang</h1>
      <button
        type="button"
        class="fold"
        aria-expanded={isOpen}
        onClick={() => setOpenedAt(isOpen ? undefined : showing)}
      >
        Menu
      </button>
      <nav class={isOpen ? "open" : undefined}>{children}</nav>
    </header>
  );
}
