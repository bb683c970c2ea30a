// What the keyboard does on every screen: a button's shortcut presses it, and focus is never lost.

const FOCUSABLE = ":is(button, select, input, summary):enabled, summary";
/** Where the work is, the likeliest first. */
const WORK = ["dialog[open] button", "main .choices button:enabled", "main .die", "main .main:enabled"];

let usesKeys = false;

/** Whether the last thing that the player did was with the keyboard. */
export function isUsingKeys(): boolean {
  return usesKeys;
}

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

function firstShown(selector: string, within: ParentNode = document): HTMLElement | undefined {
  return [...within.querySelectorAll<HTMLElement>(selector)].find(isShown);
}

/** Whether a key is a command, and not typing or the browser's own. */
export function isShortcut({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTyping = (target as Element).closest("select, input:not([type=checkbox], [type=range]), dialog");
  return !isTyping && !ctrlKey && !metaKey && !altKey;
}

function pressShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || !isShortcut(event)) return;
  const button = firstShown(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]:enabled`);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat || button.hasAttribute("data-repeats")) button.click();
}

export function attachKeyboard(): void {
  /** The element that last had focus, and then all that held it. */
  let last: Element[] = [];
  /** Between leaving one element and reaching the next, focus is nowhere, and the page may be drawn. */
  let bound: Element | null = null;
  function restoreFocus(): void {
    const active = document.activeElement;
    const isLost = (!active || active === document.body || active.matches(":disabled")) && !bound?.isConnected;
    if (!usesKeys || !isLost || last.length === 0) return;
    const [element] = last;
    const around = last.find((each) => each.isConnected && each.matches("[data-keeps-focus]"));
    const isBack = element.isConnected && isShown(element) && !element.matches(":disabled");
    if (document.querySelector("[aria-busy=true]")) return;
    const work = WORK.map((selector) => firstShown(selector)).find(Boolean);
    const next = isBack ? (element as HTMLElement) : ((around && firstShown(FOCUSABLE, around)) ?? work);
    next?.focus();
  }
  addEventListener(
    "blur",
    (event) => {
      bound = event.relatedTarget as Element | null;
    },
    { capture: true },
  );
  addEventListener("focusin", (event) => {
    bound = null;
    last = event.composedPath().filter((each) => each instanceof Element);
  });
  addEventListener(
    "pointerdown",
    () => {
      usesKeys = false;
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      usesKeys = true;
      // A key that is held down would answer the next question too.
      const answers = (event.key === "Enter" || event.key === " ") && isShortcut(event);
      if (event.repeat && answers && !(event.target as Element).hasAttribute("data-repeats")) event.preventDefault();
    },
    { capture: true },
  );
  addEventListener("keydown", pressShortcut);
  new MutationObserver(restoreFocus).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
