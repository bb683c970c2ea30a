import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./fields.tsx";

/** A page laid over the screen. Escape or a press beside it closes it, and focus goes back to where it was. */
export function Sheet(props: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog
    <dialog
      ref={dialog}
      aria-label={props.title}
      onClose={props.onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="about">
        <h2>{props.title}</h2>
        <Button label="Close" onPress={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="sheet" tabIndex={0}>
        {props.children}
      </div>
    </dialog>
  );
}
