import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens for as long as the component is shown. */
export function useEvent(target: EventTarget, type: string, listener: (event: Event) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    target.addEventListener(type, (event) => latest.current(event), listening);
    return () => listening.abort();
  }, [target, type]);
}
