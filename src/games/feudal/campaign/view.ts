// What the board shows of a campaign, and how it starts a campaign's next game.

import { checkSetup } from "../../../formats/setup.ts";
import { describeResult } from "../../../play/summary.ts";
import { GameHistory } from "../../../session/game-history.ts";
import { PERSON } from "../../../session/person.ts";
import { type Both, forBoth } from "../../../state/side.ts";
import type { FigureCard, Term } from "../../common/glossary.ts";
import { recruitCard } from "../controls/cards.ts";
import { feudal } from "../engine.ts";
import { sumOf } from "../rules/dice.ts";
import { displayName } from "../rules/muster.ts";
import type { Question } from "./aftermath-draft.ts";
import { battleOf } from "./battle.ts";
import type { Campaign, CampaignEnd, Step } from "./campaign.ts";
import { checkGoesOn, describeEnd, rankedStandings, resultOf } from "./ending.ts";
import { nextFixture, setupOf } from "./fixtures.ts";
import { campaignTerms } from "./glossary.ts";
import { type MarketView, marketOf } from "./offers.ts";
import { openingBuyer, runAftermath } from "./progress.ts";
import { entryText, headlineOf, type RosterLine, rosterLines } from "./sheets.ts";
import type { CampaignStanding } from "./standings.ts";

/** The rolls and choices after one game. */
export interface GameLedger {
  readonly headline: string;
  readonly lines: readonly { readonly company: string; readonly step: Step; readonly text: string }[];
}

interface FieldedSide {
  readonly name: string;
  readonly role: string;
  readonly isPersons: boolean;
  readonly hasBanner: boolean;
  readonly models: readonly string[];
}

export interface CampaignView {
  readonly name: string;
  readonly end: CampaignEnd;
  /** Who has won, or else when it will end. */
  readonly ending: string;
  readonly isOver: boolean;
  readonly standings: readonly CampaignStanding[];
  /** A person's first. While a game is being settled, they are as far as that has got. */
  readonly rosters: readonly {
    readonly name: string;
    readonly stores: readonly string[];
    readonly lines: readonly (RosterLine & { readonly card: FigureCard })[];
  }[];
  readonly next: {
    readonly game: number;
    readonly round: number;
    readonly scenario: string;
    readonly description: string;
    /** The dice of loot for winning. */
    readonly prize: number;
    readonly sides: Both<FieldedSide>;
    /** If it has been begun on the board. It has a result once it is over. */
    readonly battle?: { readonly result?: string };
  };
  readonly question?: Pick<Question, "text" | "options" | "notes"> & {
    readonly company: string;
    readonly market?: MarketView;
  };
  /** Until the first game begins. */
  readonly openingMarket?: MarketView;
  readonly terms: readonly Term[];
  /** The latest first, beginning with any that is being settled. */
  readonly ledgers: readonly GameLedger[];
}

export function viewOf(campaign: Campaign): CampaignView {
  const { data, history, pending } = campaign;
  const { draft, question } = runAftermath(campaign) ?? {};
  const now = { ...campaign, companies: draft?.companies ?? campaign.companies };
  const { game, round, scenario, seated } = nextFixture(campaign);
  const { warbands } = setupOf(campaign);
  const battle = battleOf(campaign);
  const open =
    pending && draft
      ? [{ scenario: scenario.name, companies: seated, winner: pending.report.winner, entries: draft.entries }]
      : [];
  const buyer = openingBuyer(campaign);
  return {
    name: campaign.name,
    end: campaign.end ?? {},
    ending: describeEnd(campaign),
    isOver: resultOf(campaign) !== undefined,
    standings: rankedStandings({ ...now, history: [...history, ...open] }),
    rosters: now.companies
      .toSorted((one, other) => Number(other.player === "person") - Number(one.player === "person"))
      .map((company) => ({
        name: company.name,
        stores: company.stores.map(displayName),
        lines: rosterLines(company, now).map((line, index) => ({
          ...line,
          card: recruitCard(company.members[index].stats, data),
        })),
      })),
    next: {
      game,
      round,
      scenario: scenario.name,
      description: scenario.description,
      prize: sumOf((scenario.spoils ?? []).map((spoil) => (spoil.for === "winning" ? spoil.dice : 0))),
      battle: battle && { result: battle.outcome && describeResult(battle) },
      sides: forBoth((side) => ({
        name: warbands[side].name,
        role: scenario.seats[side].role,
        isPersons: campaign.companies[seated[side]].player === "person",
        hasBanner: warbands[side].figures.some(({ stats }) => stats.gear.includes("banner")),
        models: warbands[side].figures.map(({ name }) => name),
      })),
    },
    question: question && {
      company: now.companies[question.company].name,
      text: question.text,
      options: question.options,
      notes: question.notes,
      market: question.step === "market" ? marketOf(now.companies[question.company], data) : undefined,
    },
    openingMarket: buyer === undefined ? undefined : marketOf(campaign.companies[buyer], data),
    terms: campaignTerms(data),
    ledgers: [...history, ...open]
      .map((settledGame, index) => ({
        headline: `Game ${index + 1}. ${headlineOf(campaign, settledGame)}`,
        lines: settledGame.entries.map((entry) => ({
          company: now.companies[entry.company].name,
          step: entry.step,
          text: entryText(entry),
        })),
      }))
      .reverse(),
  };
}

export function historyFor(campaign: Campaign): GameHistory {
  checkGoesOn(campaign);
  const { seated, seed } = nextFixture(campaign);
  const setup = setupOf(campaign);
  checkSetup(setup);
  const agents = forBoth((side) =>
    campaign.companies[seated[side]].player === "person" ? PERSON : `${campaign.level}:aims=campaign`,
  );
  return new GameHistory(feudal.prepare(setup), seed, agents);
}
