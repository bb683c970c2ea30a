/** Scrolls a panel just far enough to show something that has appeared in it. */
export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
