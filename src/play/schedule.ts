import type { AgentSpec } from "../agents/spec.ts";
import { fittedToSeats } from "../refitting/seat-points.ts";
import type { Setup } from "../rules/ruleset.ts";
import { deriveSeed } from "../state/random.ts";
import type { Scenario } from "../state/scenario.ts";
import { type Both, enemyOf, forBoth, SIDES, type Side } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";
import type { Job } from "./job.ts";
import { THROWS } from "./luck.ts";

/** A warband with the agent that plays it. */
export interface Entrant {
  /** Unique in a tournament. */
  readonly name: string;
  readonly warband: Warband;
  readonly agent: AgentSpec;
}

/** Two entrants, by index, meeting in one scenario. */
interface Fixture {
  readonly scenario: number;
  readonly entrants: Both<number>;
}

/** Everything that decides a run's results. */
export interface Plan {
  /** The name of the file that `data` came from, for reports. */
  readonly rulesFile?: string;
  readonly seed: number;
  readonly data: unknown;
  readonly scenarios: readonly Scenario[];
  readonly entrants: readonly Entrant[];
  readonly fixtures: readonly Fixture[];
  /** The seat that a fixture's first entrant keeps. Left out, seats swap within each pair, unless the lists fix them. */
  readonly seat?: Side;
  /** Pairs of games for each fixture. More of them only add to the end of the schedule. */
  readonly pairs: number;
  /** The same number of games in all, but shared among the fixtures by where the ranking is in doubt. */
  readonly adaptive?: boolean;
  /** Whether each game's luck is measured. */
  readonly luck?: boolean;
}

/** One game's place in the schedule. */
export interface ScheduledGame {
  readonly fixture: number;
  readonly pair: number;
  readonly scenario: number;
  /** The entrants in seat order. */
  readonly seated: Both<number>;
  /** The seat of the fixture's first entrant. */
  readonly seat: Side;
}

/** The longest run of one fixture's pairs that is handed out together. */
const LONGEST_STRETCH = 32;

/** In each scenario, each challenger meets everyone. Where all are challengers, that is a round robin. */
export function fixturesOf(scenarios: number, isChallenger: readonly boolean[]): Fixture[] {
  const fixtures: Fixture[] = [];
  for (let scenario = 0; scenario < scenarios; scenario++) {
    for (let one = 0; one < isChallenger.length; one++) {
      for (let other = one + 1; other < isChallenger.length; other++) {
        if (isChallenger[one] || isChallenger[other]) fixtures.push({ scenario, entrants: [one, other] });
      }
    }
  }
  return fixtures;
}

export function gameCount(plan: Plan): number {
  return 2 * plan.pairs * plan.fixtures.length;
}

/** The seat that a warband must take against another, if a seat is kept for a list that only one of the two is of. */
export function requiredSeat({ seats }: Scenario, own?: string, other?: string): Side | undefined {
  if (own === other) return undefined;
  for (const seat of SIDES) {
    const { list } = seats[seat];
    if (list !== undefined && (list === own || list === other)) return list === own ? seat : enemyOf(seat);
  }
  return undefined;
}

/** The schedule is every fixture's first pair, then every fixture's second, and so on. */
export function placeOf(game: number, fixtures: number): Pick<ScheduledGame, "fixture" | "pair"> {
  const place = Math.floor(game / 2);
  return { fixture: place % fixtures, pair: Math.floor(place / fixtures) };
}

export function scheduledGame(plan: Plan, game: number): ScheduledGame {
  const { fixture, pair } = placeOf(game, plan.fixtures.length);
  const { scenario, entrants } = plan.fixtures[fixture];
  const [own, other] = entrants.map((index) => plan.entrants[index].warband.list);
  const seat = plan.seat ?? requiredSeat(plan.scenarios[scenario], own, other) ?? (game % 2 === 0 ? 0 : 1);
  const seated = [entrants[seat], entrants[enemyOf(seat)]] as const;
  return { fixture, pair, scenario, seated, seat };
}

/**
 * The two games of a pair have different seeds. On one seed, entrants that play alike would repeat the same game,
 * and it would count twice.
 */
export function seedOf(plan: Plan, game: number): number {
  const { scenario, seated, pair } = scheduledGame(plan, game);
  const players = seated.map((index) => [plan.entrants[index].warband.name, plan.entrants[index].agent.label] as const);
  return seedFrom(plan.seed, plan.scenarios[scenario].name, players, pair, game);
}

/** The same, from the names that a log keeps. */
export function seedFrom(
  runSeed: number,
  scenario: string,
  players: readonly (readonly [warband: string, agent: string])[],
  pair: number,
  game: number,
): number {
  return deriveSeed(runSeed, scenario, ...players.flat(), pair, game % 2);
}

export function setupOf(plan: Plan, game: number): Setup {
  return fittedToSeats(enteredSetupOf(plan, game));
}

/** With the warbands as they were entered, whatever points their seats have. */
export function enteredSetupOf(plan: Plan, game: number): Setup {
  const { scenario, seated } = scheduledGame(plan, game);
  const warbands = forBoth((side) => plan.entrants[seated[side]].warband);
  return { scenario: plan.scenarios[scenario], warbands, data: plan.data };
}

/**
 * The games of each fixture's first so many pairs. They come in stretches, so that a worker stays on a game that it
 * has prepared. The stretches start short, so that a run stopped early has seen every fixture.
 */
export function* gamesOf(plan: Plan, quotas: readonly number[]): Generator<number> {
  const most = quotas.reduce((one, other) => Math.max(one, other), 0);
  for (let from = 0; from < most; ) {
    const to = from + Math.min(from + 1, LONGEST_STRETCH);
    for (const [fixture, quota] of quotas.entries()) {
      for (let pair = from; pair < Math.min(to, quota); pair++) {
        const first = 2 * (pair * plan.fixtures.length + fixture);
        yield first;
        yield first + 1;
      }
    }
    from = to;
  }
}

export function jobOf(plan: Plan, game: number, record: boolean): Job {
  const { seated } = scheduledGame(plan, game);
  const agents = forBoth((side) => plan.entrants[seated[side]].agent);
  const luckThrows = plan.luck ? THROWS.careful : undefined;
  return { id: game, setup: setupOf(plan, game), agents, seed: seedOf(plan, game), record, luckThrows };
}

/**
 * Whether measuring luck saves more time than it costs. It takes several times as long as a scripted game, and adds
 * noise where one side is so weak that the dice do not matter.
 */
export function luckPays({ entrants, fixtures }: Pick<Plan, "entrants" | "fixtures">): boolean {
  return fixtures.some((fixture) => luckPaysBetween(fixture.entrants.map((entrant) => entrants[entrant].agent.name)));
}

export function luckPaysBetween(agents: readonly string[]): boolean {
  return !agents.some((name) => name === "idle" || name === "random") && agents.some((name) => name !== "scripted");
}
