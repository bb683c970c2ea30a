// What one change does: the same games, on the same seeds, before it and after it.

import { group, mean, range, variance } from "d3-array";
import type { AgentSpec } from "../../agents/spec.ts";
import { partOf } from "../../games/index.ts";
import { requiredSeat } from "../../play/schedule.ts";
import { ELO_PER_LOGIT, type Estimate, Z_95 } from "../../ratings/elo.ts";
import { t95 } from "../../ratings/moments.ts";
import { zAmong } from "../../ratings/verdict.ts";
import { endingWords } from "../../results/endings.ts";
import { deriveSeed, seededRandom, shuffled } from "../../state/random.ts";
import type { Scenario } from "../../state/scenario.ts";
import { type Both, forBoth, type Side } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { type Arena, adjustedResultIn, type PlannedGame, type PlayedGame } from "../arena.ts";
import { throwsFor } from "../players.ts";

/** One side of a comparison. Its scenarios and warbands answer to the other's, place for place. */
export interface Variant {
  readonly data: unknown;
  readonly scenarios: readonly Scenario[];
  readonly warbands: readonly Warband[];
}

export interface ComparisonRequest {
  readonly variants: Both<Variant>;
  /** Only the first warband differs, so it plays in every game. */
  readonly isGauntlet: boolean;
  readonly agent: AgentSpec;
  readonly seed: number;
}

/** `value` is after less before, with its 95% interval. */
export interface Change extends Estimate {
  readonly what: string;
  readonly unit: "Elo" | "turns" | "share";
  readonly before: number;
  readonly after: number;
  /** It is beyond chance, even allowing for how many things were compared. */
  readonly isClear: boolean;
}

interface Meeting {
  readonly scenario: number;
  readonly seated: Both<number>;
}

interface ComparedGame extends PlannedGame, Meeting {
  readonly round: number;
}

/** One game as it went before, and after. */
type Twins = Both<PlayedGame<ComparedGame>>;

const FEWEST_GAMES = 40;

function meetingsOf({ variants: [{ scenarios, warbands }], isGauntlet, seed }: ComparisonRequest): Meeting[] {
  const places = range(warbands.length);
  const pairs = places.flatMap((one) => places.filter((other) => other > one).map((other) => [one, other] as const));
  const met = pairs.length === 0 ? [[0, 0] as const] : pairs.filter(([one]) => !isGauntlet || one === 0);
  const fixtures = scenarios.flatMap((_, scenario) => met.map((pair) => ({ scenario, pair })));
  // Shuffled, so that a run of any length has seen all alike.
  return shuffled(fixtures, seededRandom(seed)).flatMap(({ scenario, pair }) =>
    [0, 1].map((usual) => {
      const seat = requiredSeat(scenarios[scenario], warbands[pair[0]].list, warbands[pair[1]].list) ?? usual;
      return { scenario, seated: forBoth((side) => pair[side === seat ? 0 : 1]) };
    }),
  );
}

function* scheduleOf(request: ComparisonRequest): Generator<ComparedGame> {
  const { variants, agent, seed } = request;
  const meetings = meetingsOf(request);
  for (let round = 0; ; round++) {
    const meeting = meetings[round % meetings.length];
    for (const { data, scenarios, warbands } of variants) {
      const setup = {
        scenario: scenarios[meeting.scenario],
        warbands: forBoth((side) => warbands[meeting.seated[side]]),
        data,
      };
      yield {
        ...meeting,
        round,
        setup,
        agents: [agent, agent],
        seed: deriveSeed(seed, round),
        luckThrows: throwsFor(agent),
        side: 0,
      };
    }
  }
}

interface Measure extends Pick<Change, "what" | "unit"> {
  /** Undefined for a game that has no bearing on it. */
  of(game: PlayedGame<ComparedGame>): number | undefined;
}

/** The score of whichever side alone has a warband that is picked out. */
function scoreOfThose(what: string, isPicked: (warband: number) => boolean): Measure {
  return {
    what,
    unit: "Elo",
    of(game) {
      const [first, second] = game.planned.seated.map(isPicked);
      const side: Side = first ? 0 : 1;
      return first === second ? undefined : adjustedResultIn({ ...game, planned: { ...game.planned, side } });
    },
  };
}

/** For each troop or piece of gear whose price or profile has changed, the warbands that have it against those that do not. */
function itemMeasures([before, after]: Both<Variant>): Measure[] {
  if (before.data === after.data) return [];
  const recruiter = partOf(before.scenarios[0].ruleset, "recruiter");
  const [was, now] = [before, after].map(({ data }) => new Map(recruiter.pricesIn(data)));
  const items = before.warbands.map(({ figures }) =>
    figures.flatMap((figure) => recruiter.itemisedCost(figure, before.data).map(([item]) => item)),
  );
  return [...was]
    .filter(([item, price]) => now.has(item) && now.get(item) !== price)
    .map(([item, price]) =>
      scoreOfThose(`Warbands with ${item} (${price} to ${now.get(item)})`, (warband) => items[warband].includes(item)),
    );
}

function measuresOf({ variants, isGauntlet }: ComparisonRequest, games: readonly Twins[]): Measure[] {
  const { scenarios, warbands } = variants[1];
  const reasons = [...new Set(games.flat().map(({ outcome }) => outcome.reason))].sort();
  return [
    ...scenarios.map(
      ({ name, seats }, scenario): Measure => ({
        what: `Seat advantage: ${seats[0].role} in ${name}`,
        unit: "Elo",
        of: (game) => (game.planned.scenario === scenario ? adjustedResultIn(game) : undefined),
      }),
    ),
    { what: "Length", unit: "turns", of: ({ outcome }) => outcome.turns },
    ...reasons.map(
      (reason): Measure => ({
        what: `Ended by ${endingWords(reason)}`,
        unit: "share",
        of: ({ outcome }) => Number(outcome.reason === reason),
      }),
    ),
    ...warbands
      .slice(0, isGauntlet ? 1 : undefined)
      .map(({ name }, place) => scoreOfThose(name, (warband) => warband === place)),
    ...itemMeasures(variants),
  ];
}

function changeIn({ what, unit, of }: Measure, games: readonly Twins[], measures: number): Change[] {
  const values = games.map((twins) => twins.map(of)).filter((pair): pair is number[] => !pair.includes(undefined));
  const { length } = values;
  if (length < 2) return [];
  const [before, after] = forBoth((variant) => mean(values, (pair) => pair[variant]) ?? 0);
  const margin = t95(length - 1) * Math.sqrt((variance(values, ([was, now]) => now - was) ?? 0) / length);
  // Half a game is added each way, so that a clean sweep has a rating.
  const elo = (score: number): number => {
    const wins = Math.min(Math.max(score, 0), 1) * length;
    return ELO_PER_LOGIT * Math.log((wins + 0.5) / (length - wins + 0.5));
  };
  const scaled = unit === "Elo" ? elo : (value: number): number => value;
  const apart = (by: number): number => scaled(after + by / 2) - scaled(before - by / 2);
  const isClear = Math.abs(after - before) > (margin * zAmong(measures)) / Z_95;
  return [
    {
      what,
      unit,
      before: scaled(before),
      after: scaled(after),
      value: apart(0),
      low: apart(-margin),
      high: apart(margin),
      isClear,
    },
  ];
}

export async function compareVariants(request: ComparisonRequest, arena: Arena): Promise<Change[]> {
  const played = await arena.play(scheduleOf(request), 1, FEWEST_GAMES);
  const games = [...group(played, ({ planned }) => planned.round).values()].flatMap(([before, after]): Twins[] =>
    after ? [[before, after]] : [],
  );
  const measures = measuresOf(request, games);
  return measures.flatMap((measure) => changeIn(measure, games, measures.length));
}
