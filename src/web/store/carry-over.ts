import { deriveSeed } from "../../state/random.ts";
import { engine } from "../engine.ts";
import { allKept, forget, kept } from "../storage.ts";
import { Slot } from "./slot.ts";

/**
 * Moves what version 0.1.0 kept in localStorage into the store, and gives the address of the screen that it was on.
 * A key is removed only once its content is safe. Settings stay where they are.
 */
export async function carryOver(): Promise<string | undefined> {
  const old = Object.fromEntries(allKept().filter(([key]) => /^(?:game$|campaign$|file-)/.test(key)));
  if (Object.keys(old).length === 0) return undefined;
  const wanted = kept("screen") === "campaign" ? "campaign" : "game";
  let address: string | undefined;
  for (const { keys, saved } of await engine.convertOldEntries(old)) {
    // The id follows from the content, so two tabs that both do this make one entry.
    const id = `0-${deriveSeed(...keys.flatMap((key) => [key, old[key]])).toString(36)}`;
    const slot = new Slot(saved, id);
    const isSafe = await slot.save();
    for (const key of keys) if (isSafe && kept(key) === old[key]) forget(key);
    if (keys.includes(wanted)) address = `${wanted === saved.kind ? wanted : "battle"}/${slot.id}`;
  }
  return address;
}
