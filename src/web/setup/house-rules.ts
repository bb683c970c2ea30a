// Which saved rules file is in force. A game or a campaign keeps the rules that it was begun with.

import type { Source } from "../../parsing/source.ts";
import { readLocal, writeLocal } from "../local-storage.ts";
import { EntryHandle, storeEvents } from "../store/handle.ts";
import { worker } from "../worker-client.ts";

export interface HouseRules {
  /** Of its entry. */
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
}

let wanted = readLocal("rules") ?? "";

/** Has the worker use the chosen file. One that has been deleted, or no longer reads, is not in force. */
export async function applyHouseRules(): Promise<HouseRules | undefined> {
  const handle = wanted ? await EntryHandle.open(wanted) : undefined;
  const ruleset = await worker.putInForce(handle?.source).catch(() => undefined);
  return handle && ruleset ? { id: handle.id, name: handle.saved.name, ruleset } : undefined;
}

/** "" is the shipped rules. */
export function chooseHouseRules(id: string): void {
  wanted = id;
  writeLocal("rules", id);
  storeEvents.dispatchEvent(new Event("change"));
}

/** The file that `holmgang play --rules` serves, which it names in the address. It is asked for once. */
export async function servedRules(): Promise<Source | undefined> {
  const address = new URL(location.href);
  const name = address.searchParams.get("rules");
  if (name === null) return undefined;
  address.searchParams.delete("rules");
  history.replaceState(null, "", address);
  const response = await fetch("house-rules");
  return response.ok ? { name, content: new Uint8Array(await response.arrayBuffer()) } : undefined;
}
