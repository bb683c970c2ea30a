// When a campaign is over, and who has won it.

import { max, range } from "d3-array";
import { InputError } from "../../../parsing/problem.ts";
import { counted, listed } from "../../../text/words.ts";
import { type Campaign, type CampaignEnd, MOST_INFAMY, MOST_ROUNDS } from "./campaign.ts";
import { gamesPerRound, pairAt } from "./fixtures.ts";
import { infamyOf } from "./members.ts";
import { type CampaignStanding, standingsOf } from "./standings.ts";

export interface CampaignResult {
  readonly by: keyof CampaignEnd;
  readonly rounds: number;
  /** More than one only if they are level on everything. */
  readonly winners: readonly string[];
}

type Ranking = (one: CampaignStanding, other: CampaignStanding) => number;

/** About what the warband in front gains in a round. */
const INFAMY_A_ROUND = 25;

/** With an odd number of warbands, some will have played a game fewer. */
function shareWon({ wins, games }: CampaignStanding): number {
  return wins / Math.max(games, 1);
}

const RANKINGS: Readonly<Record<CampaignResult["by"] | "open", Ranking>> = {
  open: (one, other) => other.wins - one.wins || other.infamy - one.infamy,
  rounds: (one, other) => shareWon(other) - shareWon(one) || other.infamy - one.infamy,
  infamy: (one, other) => other.infamy - one.infamy || shareWon(other) - shareWon(one),
};

function mostInfamy({ companies, data }: Campaign): number {
  return max(companies, (company) => infamyOf(company, data)) ?? 0;
}

/** A campaign ends only between rounds, so that everyone has had his game. */
export function resultOf(campaign: Campaign): CampaignResult | undefined {
  const { end = {}, history } = campaign;
  const rounds = history.length / gamesPerRound(campaign);
  if (rounds === 0 || !Number.isInteger(rounds)) return undefined;
  const by = mostInfamy(campaign) >= (end.infamy ?? Infinity) ? "infamy" : "rounds";
  if (by === "rounds" && rounds < (end.rounds ?? Infinity)) return undefined;
  const standings = standingsOf(campaign).sort(RANKINGS[by]);
  const winners = standings.filter((standing) => RANKINGS[by](standing, standings[0]) === 0);
  return { by, rounds, winners: winners.map(({ name }) => name) };
}

export function rankedStandings(campaign: Campaign): CampaignStanding[] {
  return standingsOf(campaign).sort(RANKINGS[resultOf(campaign)?.by ?? "open"]);
}

/** The games that a warband will play after the campaign's next one. It is a guess where Infamy ends the campaign. */
export function gamesLeftFor(campaign: Campaign, company: number): number {
  const { end = {}, history } = campaign;
  const perRound = gamesPerRound(campaign);
  const round = Math.floor(history.length / perRound) + 1;
  const toInfamy = Math.max(Math.ceil(((end.infamy ?? Infinity) - mostInfamy(campaign)) / INFAMY_A_ROUND), 1);
  const last = Math.min(end.rounds ?? Infinity, round + toInfamy);
  if (last === Infinity) return Infinity;
  return range(history.length + 1, last * perRound).filter((game) => pairAt(campaign, game).includes(company)).length;
}

export function playsAgain(campaign: Campaign, company: number): boolean {
  return gamesLeftFor({ ...campaign, end: { rounds: campaign.end?.rounds } }, company) > 0;
}

/** A campaign with another end, or with none. It may end at once, but cannot take back a round that has begun. */
export function withEnd(campaign: Campaign, { rounds, infamy }: CampaignEnd): Campaign {
  const { end: before, ...rest } = campaign;
  if (campaign.pending)
    throw new InputError([{ message: "the last game has yet to be settled", fix: "finish that first" }]);
  const begun = campaign.history.length + Number(campaign.battle !== undefined);
  // With an odd number, it takes two rounds for everyone to have played.
  const fewest = Math.max(Math.ceil(begun / gamesPerRound(campaign)), 1 + (campaign.companies.length % 2));
  const limits = [
    ["after round", rounds, fewest, MOST_ROUNDS],
    ["at Infamy", infamy === before?.infamy ? undefined : infamy, mostInfamy(campaign) + 1, MOST_INFAMY],
  ] as const;
  for (const [when, value, least, most] of limits) {
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) continue;
    throw new InputError([
      { message: `this campaign cannot end ${when} ${value}`, fix: `use a whole number from ${least} to ${most}` },
    ]);
  }
  if (rounds === undefined && infamy === undefined) return rest;
  return { ...rest, end: { ...(rounds && { rounds }), ...(infamy && { infamy }) } };
}

export function checkGoesOn(campaign: Campaign): void {
  const result = resultOf(campaign);
  if (result)
    throw new InputError([
      {
        message: `the campaign ended after round ${result.rounds}`,
        fix: 'give it a later end, with "holmgang campaign end" or on the board',
      },
    ]);
}

/** Who has won, or else when the campaign will end. */
export function describeEnd(campaign: Campaign): string {
  const result = resultOf(campaign);
  const { rounds, infamy } = campaign.end ?? {};
  if (!result) {
    const ends = [
      ...(rounds ? [`after round ${rounds}`] : []),
      ...(infamy ? [`with the round in which a warband reaches Infamy ${infamy}`] : []),
    ];
    return ends.length === 0 ? "The campaign has no set end." : `The campaign ends ${ends.join(", or ")}.`;
  }
  const [first] = rankedStandings(campaign);
  const deed = result.winners.length === 1 ? "won" : "shared";
  const record = `${counted(first.wins, "win")} in ${counted(first.games, "game")}`;
  const reasons =
    result.by === "infamy" ? `Infamy ${first.infamy} and ${record}` : `${record} and Infamy ${first.infamy}`;
  return `${listed(result.winners)} ${deed} the campaign after ${counted(result.rounds, "round")}, with ${reasons}.`;
}
