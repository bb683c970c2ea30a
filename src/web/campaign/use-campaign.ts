import { useState } from "preact/hooks";
import { engine, messageOf } from "../engine.ts";
import { keep, kept } from "../storage.ts";
import type { Opened } from "./desk.ts";

const SAVED_CAMPAIGN = "campaign";

export interface CampaignInHand {
  readonly opened?: Opened;
  /** Opens the one that this browser has kept, if there is one. */
  restore(): Promise<void>;
  /** Does something to the campaign, shows what came of it, and saves it. False if it was refused. */
  act(deed: () => Promise<Opened>): Promise<boolean>;
}

export function useCampaign(onProblem: (problem?: string) => void): CampaignInHand {
  const [opened, setOpened] = useState<Opened>();
  async function act(deed: () => Promise<Opened>): Promise<boolean> {
    try {
      const next = await deed();
      const isKept = keep(SAVED_CAMPAIGN, next.file);
      onProblem(
        isKept ? undefined : "This browser has no room to save the campaign. Download it, or a reload would lose it.",
      );
      setOpened(next);
      return true;
    } catch (error) {
      onProblem(messageOf(error));
      return false;
    }
  }
  async function restore(): Promise<void> {
    const content = kept(SAVED_CAMPAIGN);
    if (content !== undefined) await act(() => engine.openCampaign({ name: "The saved campaign", content }));
  }
  return { opened, restore, act };
}
