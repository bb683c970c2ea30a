import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useEvent } from "./use-event.ts";

/** The name and the ways to other screens. On a small screen those fold away under Menu. */
export function Header({ visit, children }: { visit: number; children: ComponentChildren }): JSX.Element {
  const header = useRef<HTMLElement>(null);
  const [openedAt, setOpenedAt] = useState<number>();
  const isOpen = openedAt === visit;
  useEvent(window, "pointerdown", ({ target }) => header.current?.contains(target as Node) || setOpenedAt(undefined));
  useEvent(window, "keydown", (event) => (event as KeyboardEvent).key === "Escape" && setOpenedAt(undefined));
  return (
    <header ref={header}>
      <h1>Holmgang</h1>
      <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpenedAt(isOpen ? undefined : visit)}>
        Menu
      </button>
      <nav class={isOpen ? "open" : undefined}>{children}</nav>
    </header>
  );
}
