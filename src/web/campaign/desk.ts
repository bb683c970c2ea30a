// The campaign in the engine's worker. Each change gives back the whole file, for the page to keep in one write.
import type { Answer, Campaign, Report } from "../../campaign/campaign.ts";
import { makeCampaign, parseCampaign } from "../../campaign/file.ts";
import { reportOf } from "../../campaign/fixtures.ts";
import { type Founding, startCampaign, withAnswer, withReport } from "../../campaign/progress.ts";
import { rosterPage } from "../../campaign/sheets.ts";
import { playNext } from "../../campaign/simulation.ts";
import { parseAgent } from "../../formats/agent-spec.ts";
import type { Source } from "../../formats/source.ts";
import { STOCK_DATA } from "../../rules/feudal/data.ts";
import { type CampaignView, isNextGame, sittingFor, viewOf } from "../../session/campaigning.ts";
import type { Sitting } from "../../session/sitting.ts";
import { playGames } from "../crew.ts";

export interface Opened {
  readonly view: CampaignView;
  readonly file: string;
}

export class Desk {
  private campaign: Campaign | undefined;

  found(founding: Omit<Founding, "data">): Opened {
    return this.take(startCampaign({ ...founding, data: STOCK_DATA }));
  }

  open(source: Source): Opened {
    return this.take(parseCampaign(source));
  }

  report(report: Report): Opened {
    return this.take(withReport(this.current, report));
  }

  /** Takes the result of a finished game, if it is the campaign's next. */
  collect(sitting: Sitting): Opened {
    const { outcome } = sitting.record;
    return outcome && this.awaits(sitting) ? this.report(reportOf(this.current, outcome)) : this.take(this.current);
  }

  async leaveToBots(): Promise<Opened> {
    const next = await playNext(this.current, parseAgent("scripted:aims=campaign", "feudal"), playGames, false);
    if ("ending" in next) throw new Error("The game hit an engine fault, and was not counted.");
    return this.take(next);
  }

  answer(answer: Answer): Opened {
    return this.take(withAnswer(this.current, answer));
  }

  roster(name: string): string {
    return rosterPage(
      this.current,
      this.current.companies.filter((company) => company.name === name),
    );
  }

  awaits(sitting: Sitting): boolean {
    return this.campaign !== undefined && isNextGame(this.campaign, sitting);
  }

  sit(): Sitting {
    return sittingFor(this.current);
  }

  private get current(): Campaign {
    if (!this.campaign) throw new Error("No campaign is open.");
    return this.campaign;
  }

  private take(campaign: Campaign): Opened {
    const opened = { view: viewOf(campaign), file: makeCampaign(campaign) };
    this.campaign = campaign;
    return opened;
  }
}
