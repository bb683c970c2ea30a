import { Slot } from "../store/slot.ts";
import type { Opened } from "./controller.ts";

/** Something that the engine does to a campaign's file. */
export type Deed = (text: string) => Promise<Opened>;

/** Does something to a campaign, and saves it. */
export async function amend(slot: Slot, deed: Deed): Promise<Opened> {
  const next = await deed(slot.saved.text);
  await slot.save({ ...next.saved, form: undefined });
  if (next.fought) await Slot.add(next.fought);
  return next;
}
