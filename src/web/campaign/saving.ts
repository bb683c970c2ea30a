// A campaign as it is saved. This runs in the worker.

import type { GameRecord } from "../../formats/record.ts";
import { battleOf, isNextGame } from "../../games/feudal/campaign/battle.ts";
import type { Campaign } from "../../games/feudal/campaign/campaign.ts";
import { describeEnd, resultOf } from "../../games/feudal/campaign/ending.ts";
import { makeCampaign, parseCampaign } from "../../games/feudal/campaign/file.ts";
import { nextFixture } from "../../games/feudal/campaign/fixtures.ts";
import { listed } from "../../text/words.ts";
import { type EntryData, fileNameFor } from "../store/entry.ts";
import { describeStage } from "../store/labels.ts";

export function savedCampaign(campaign: Campaign, battle = battleOf(campaign)): EntryData {
  const { name, companies, pending } = campaign;
  const { game, scenario } = nextFixture(campaign);
  const stage = battle ? `: ${describeStage(battle)}` : pending ? ", is being settled." : ", is next.";
  const progress = resultOf(campaign) ? describeEnd(campaign) : `Game ${game}, ${scenario.name}${stage}`;
  return {
    kind: "campaign",
    name,
    about: `${listed(companies.map((company) => company.name))}. ${progress}`,
    file: fileNameFor(name, "json"),
    hasBattle: battle !== undefined,
    text: makeCampaign(campaign),
  };
}

export function parseSavedCampaign(text: string): Campaign {
  return parseCampaign({ name: "The saved campaign", content: text });
}

/** A campaign's file with a game as its battle, if the game is that. */
export function savedWithBattle(campaignText: string, record: GameRecord, battle: string): EntryData | undefined {
  const campaign = parseSavedCampaign(campaignText);
  return isNextGame(campaign, record) ? savedCampaign({ ...campaign, battle }) : undefined;
}
