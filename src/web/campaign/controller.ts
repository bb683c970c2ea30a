// What the page can do to a campaign, in the worker. Each takes the campaign's file, and gives back the next.

import { parseAgent } from "../../formats/agent-spec.ts";
import { type GameRecord, hasCurrentRules } from "../../formats/record.ts";
import { BATTLE, battleOf } from "../../games/feudal/campaign/battle.ts";
import type { Answer, Campaign, CampaignEnd, Deal, Report } from "../../games/feudal/campaign/campaign.ts";
import { chroniclePage } from "../../games/feudal/campaign/chronicle.ts";
import { withEnd } from "../../games/feudal/campaign/ending.ts";
import { parseCampaign } from "../../games/feudal/campaign/file.ts";
import { reportOf } from "../../games/feudal/campaign/fixtures.ts";
import {
  type CampaignSetup,
  startCampaign,
  withAnswer,
  withOpeningDeal,
  withReport,
} from "../../games/feudal/campaign/progress.ts";
import { rosterPage } from "../../games/feudal/campaign/sheets.ts";
import { playNext } from "../../games/feudal/campaign/simulation.ts";
import { type CampaignView, historyFor, viewOf } from "../../games/feudal/campaign/view.ts";
import type { Source } from "../../parsing/source.ts";
import { parseSavedGame, sessionOf } from "../../session/saving.ts";
import { Session } from "../../session/session.ts";
import { rulesFor } from "../rules-in-force.ts";
import type { EntryData } from "../store/entry.ts";
import { savedGame } from "../store/labels.ts";
import { playGames } from "../worker-pool.ts";
import { parseSavedCampaign, savedCampaign } from "./saving.ts";

export type NewCampaign = Omit<CampaignSetup, "data">;

export interface OpenedCampaign {
  readonly view: CampaignView;
  readonly saved: EntryData;
  /** A battle that has just left the campaign's file, to be kept as a game. */
  readonly fought?: EntryData;
}

/** The page mostly hands back the file that it was last given, which need not be read again. */
let latest: { text: string; campaign: Campaign } | undefined;

function campaignIn(text: string): Campaign {
  return text === latest?.text ? latest.campaign : parseSavedCampaign(text);
}

function opened(campaign: Campaign): OpenedCampaign {
  const saved = savedCampaign(campaign);
  latest = { text: saved.text, campaign };
  return { view: viewOf(campaign), saved };
}

async function withResult(
  text: string,
  settle: (campaign: Campaign) => Campaign | Promise<Campaign>,
): Promise<OpenedCampaign> {
  const before = campaignIn(text);
  const battle = battleOf(before);
  const next = opened(await settle(before));
  if (!battle || !before.battle) return next;
  const game = savedGame(battle, before.battle);
  return { ...next, fought: { ...game, about: `Game ${before.history.length + 1} of ${before.name}. ${game.about}` } };
}

/** A campaign's next game, begun or gone on with, and how to save the campaign with that game in it. */
export function nextBattle(text: string, now: () => number): { session: Session; save: typeof savedGame } | undefined {
  const campaign = campaignIn(text);
  const save = (record: GameRecord, battle: string): EntryData => savedCampaign({ ...campaign, battle }, record);
  if (campaign.battle === undefined) return { session: new Session(historyFor(campaign), now), save };
  const battle = parseSavedGame({ name: BATTLE, content: campaign.battle });
  // Today's rules might cut a finished battle short, and its result must stand.
  if (battle.record.outcome && !hasCurrentRules(battle.record)) return undefined;
  return { session: sessionOf(battle, now), save };
}

export const campaignController = {
  foundCampaign: (founding: NewCampaign) => opened(startCampaign({ ...founding, data: rulesFor("feudal").data })),
  openCampaign: (source: Source) => opened(parseCampaign(source)),
  enterResult: (text: string, report: Report) => withResult(text, (campaign) => withReport(campaign, report)),
  collectResult: (text: string) =>
    withResult(text, (campaign) => {
      const outcome = battleOf(campaign)?.outcome;
      if (!outcome) throw new Error("The battle is not over.");
      return withReport(campaign, reportOf(campaign, outcome));
    }),
  leaveToBots: (text: string) =>
    withResult(text, async (campaign) => {
      const next = await playNext(
        campaign,
        parseAgent("scripted:aims=campaign", "feudal"),
        { playGames, now: () => performance.now() },
        false,
      );
      if ("ending" in next) throw new Error("The game hit an engine fault, and was not counted.");
      return next;
    }),
  answer: (text: string, answer: Answer) => opened(withAnswer(campaignIn(text), answer)),
  openingDeal: (text: string, deal: Deal) => opened(withOpeningDeal(campaignIn(text), deal)),
  setEnd: (text: string, end: CampaignEnd) => opened(withEnd(campaignIn(text), end)),
  printableChronicle: (text: string) => chroniclePage(campaignIn(text)),
  printableRoster(text: string, name: string): string {
    const campaign = campaignIn(text);
    return rosterPage(
      campaign,
      campaign.companies.filter((company) => company.name === name),
    );
  },
};
