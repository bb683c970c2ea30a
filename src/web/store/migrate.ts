import { deriveSeed } from "../../state/random.ts";
import { allLocal, readLocal, removeLocal } from "../local-storage.ts";
import { worker } from "../worker-client.ts";
import { EntryHandle } from "./handle.ts";

/**
 * Moves what version 0.1.0 kept in localStorage into the store, and gives the address of the screen that it was on.
 * A key is removed only once its content is safe. Settings stay where they are.
 */
export async function migrate(): Promise<string | undefined> {
  const old = Object.fromEntries(allLocal().filter(([key]) => /^(?:game$|campaign$|file-)/.test(key)));
  if (Object.keys(old).length === 0) return undefined;
  const wanted = readLocal("screen") === "campaign" ? "campaign" : "game";
  let address: string | undefined;
  for (const { keys, saved } of await worker.convertOldEntries(old)) {
    // The id follows from the content, so two tabs that both do this make one entry.
    const id = `0-${deriveSeed(...keys.flatMap((key) => [key, old[key]])).toString(36)}`;
    const handle = new EntryHandle(saved, id);
    const isSafe = await handle.save();
    for (const key of keys) if (isSafe && readLocal(key) === old[key]) removeLocal(key);
    if (keys.includes(wanted)) address = `${wanted === saved.kind ? wanted : "battle"}/${handle.id}`;
  }
  return address;
}
