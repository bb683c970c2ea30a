import { EntryHandle } from "../store/handle.ts";
import type { OpenedCampaign } from "./controller.ts";

/** Something that the worker does to a campaign's file. */
export type CampaignChange = (text: string) => Promise<OpenedCampaign>;

/** Does something to a campaign, and saves it. */
export async function amend(handle: EntryHandle, change: CampaignChange): Promise<OpenedCampaign> {
  const next = await change(handle.saved.text);
  await handle.save({ ...next.saved, form: undefined });
  if (next.fought) await EntryHandle.add(next.fought);
  return next;
}
