import type { Campaign, Company } from "./campaign.ts";
import { infamyOf } from "./members.ts";

export interface CampaignStanding extends Pick<Company, "name" | "list" | "player" | "treasury"> {
  readonly models: number;
  readonly infamy: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
}

/** In the order of the warbands. */
export function standingsOf({ companies, history, data }: Campaign): CampaignStanding[] {
  return companies.map((company, index) => {
    const { name, list, player, treasury, members } = company;
    const played = history.filter((game) => game.companies.includes(index));
    const wins = played.filter(({ winner, companies: seated }) => winner !== null && seated[winner] === index).length;
    const draws = played.filter(({ winner }) => winner === null).length;
    const infamy = infamyOf(company, data);
    return { name, list, player, treasury, models: members.length, infamy, games: played.length, wins, draws };
  });
}
