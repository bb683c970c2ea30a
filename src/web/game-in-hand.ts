// The worker holds one game at a time. This knows where that game is saved, so that it is never saved over another.
import { engine } from "./engine.ts";
import type { Saved } from "./store/entry.ts";
import type { Slot } from "./store/slot.ts";

let held: Slot | undefined;

export function slotInHand(): Slot | undefined {
  return held;
}

/** The worker has just sat down to the game in this slot, and holds it as `saved`. */
export function takeUp(slot: Slot, saved: Saved = slot.saved): void {
  // To look at a game is not to change it, even if it is now written a little differently.
  slot.saved = { ...slot.saved, ...saved };
  held = slot;
}

export async function saveGame(slot = held): Promise<void> {
  if (slot) await slot.save(await engine.saved());
}

export async function putDown(): Promise<void> {
  const slot = held;
  held = undefined;
  await saveGame(slot);
}
