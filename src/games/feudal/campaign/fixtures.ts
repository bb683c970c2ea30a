import { requiredSeat } from "../../../play/schedule.ts";
import type { Setup } from "../../../rules/ruleset.ts";
import { deriveSeed } from "../../../state/random.ts";
import { type Both, forBoth } from "../../../state/side.ts";
import type { FeudalData, Stats } from "../rules/data.ts";
import type { FeudalOutcome } from "../rules/outcome.ts";
import type { FeudalScenario } from "../rules/scenario.ts";
import { lootDiceOf } from "../rules/skills.ts";
import type { Campaign, Report } from "./campaign.ts";
import { warbandOf } from "./members.ts";

/** A campaign's next game. */
export interface Fixture {
  /** Both count from 1. */
  readonly game: number;
  readonly round: number;
  readonly scenario: FeudalScenario;
  /** The warbands in seat order. */
  readonly seated: Both<number>;
  readonly seed: number;
}

export function gamesPerRound({ companies }: Pick<Campaign, "companies">): number {
  return Math.floor(companies.length / 2);
}

/** Who meet in a game, counted from 0. Everyone meets everyone in turn, by the circle method, and an odd one sits out. */
export function pairAt(campaign: Pick<Campaign, "companies">, game: number): number[] {
  const { length } = campaign.companies;
  const round = Math.floor(game / gamesPerRound(campaign));
  const isOdd = length % 2 === 1;
  const circle = isOdd ? length : length - 1;
  const table = (game % gamesPerRound(campaign)) + Number(isOdd);
  return [(round + table) % circle, table === 0 ? circle : (round + circle - table) % circle].sort((a, b) => a - b);
}

export function nextFixture(campaign: Campaign): Fixture {
  const { companies, scenarios, history, seed } = campaign;
  const round = Math.floor(history.length / gamesPerRound(campaign));
  const pair = pairAt(campaign, history.length);
  const scenario = scenarios[round % scenarios.length];
  // Seats change each round. With an even number of scenarios that alone would give each the same seats every time.
  const turn = round + (scenarios.length % 2 === 0 ? Math.floor(round / scenarios.length) : 0);
  const seat = requiredSeat(scenario, companies[pair[0]].list, companies[pair[1]].list) ?? turn % 2;
  const game = history.length + 1;
  return {
    game,
    round: round + 1,
    scenario,
    seated: [pair[seat], pair[1 - seat]],
    seed: deriveSeed(seed, "game", game),
  };
}

export function setupOf(campaign: Campaign): Setup<Stats, FeudalData> {
  const { scenario, seated } = nextFixture(campaign);
  const { companies, data } = campaign;
  return { scenario, warbands: forBoth((side) => warbandOf(companies[seated[side]], data)), data };
}

/** The report of the next game, once the engine has played it. */
export function reportOf(campaign: Campaign, { winner, aftermath }: FeudalOutcome): Report {
  if (!aftermath) throw new Error("this game has no aftermath");
  const { warbands } = setupOf(campaign);
  const starts = [0, warbands[0].figures.length, warbands[0].figures.length + warbands[1].figures.length];
  const sides = forBoth((side) => {
    const { figures } = warbands[side];
    const isEnemy = (id: number): boolean => id >= starts[1 - side] && id < starts[2 - side];
    const models = figures.map((_, index) => {
      const id = starts[side] + index;
      const isAmong = (some: readonly { figure: number }[]): boolean => some.some(({ figure }) => figure === id);
      const fate = isAmong(aftermath.casualties) ? "out" : isAmong(aftermath.prisoners) ? "prisoner" : "unhurt";
      return {
        fate,
        kills: aftermath.casualties.filter(({ figure, by }) => by === id && isEnemy(figure)).length,
      } as const;
    });
    // The outcome counts a die for each wealthy hero, which the aftermath rolls in his name.
    const wealthy = lootDiceOf(
      figures.flatMap(({ stats }) => stats.skills),
      campaign.data,
    );
    return { lootDice: aftermath.lootDice[side] - wealthy, bannerLeft: aftermath.bannerLeft[side], models };
  });
  return { winner, sides };
}
