/**
 * The prices at which troops and gear break even. Random warbands of nearly equal points meet, and each result is
 * regressed on how much more one side spent on each item. An item's price is then scaled by what a point spent on it
 * is worth, against a point spent on anything. It is done again at the new prices, so no fit reaches far from its games.
 */

import { group, mean, range, rollup, sort, sum, variance } from "d3-array";
import { inverse, Matrix } from "ml-matrix";
import type { AgentSpec } from "../../agents/spec.ts";
import { formatOf } from "../../games/index.ts";
import { InputError } from "../../parsing/problem.ts";
import { requiredSeat } from "../../play/schedule.ts";
import { ELO_PER_LOGIT, type Estimate, Z_95 } from "../../ratings/elo.ts";
import { type BuildConstraints, recruiterOf } from "../../refitting/constraints.ts";
import { WarbandRepairer } from "../../refitting/repair.ts";
import { warbandCost } from "../../rules/ruleset.ts";
import { deriveSeed, pick, type Random, seededRandom } from "../../state/random.ts";
import { type Both, forBoth, SIDES } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { type Arena, adjustedResultIn, type PlannedGame, type PlayedGame } from "../arena.ts";
import { mutated, randomWarband, spendingByItem } from "../build/mutations.ts";
import { throwsFor } from "../players.ts";

export interface PricingRequest extends Pick<BuildConstraints, "ruleset" | "data" | "points" | "scenarios"> {
  readonly agent: AgentSpec;
  readonly seed: number;
}

export interface FairPrice {
  readonly item: string;
  readonly was: number;
  readonly price: number;
  /** The ends of its 95% interval. */
  readonly low: number;
  readonly high: number;
}

export interface Pricing {
  /** The rule data with the new prices. */
  readonly data: unknown;
  readonly prices: readonly FairPrice[];
  /** The standard deviation of Elo among fresh random warbands of equal points, with what chance adds taken out. */
  readonly spread: Readonly<Record<"before" | "after", Estimate>>;
}

/** The shares of the budget by which each fit ends, and then each of the two checks. */
const FITS_END = [0.12, 0.3, 0.7];
const CHECKS_END = [0.85, 1];
/** Were all warbands of equal points, what a point is worth could not be seen. */
const SIZES = [0.8, 0.9, 1, 1.1, 1.2];
/** How far, as a share, an item's worth is thought to lie from its price before any game is played. */
const PRIOR_DEVIATION = 0.4;
const MOST_STEP = 2;
const CHECKED_WARBANDS = 40;
const DRAWS_A_WARBAND = 4;
const NEARLY_ALL = 0.99;
const FEWEST_GAMES = 100;

/** Makes random warbands under some rule data. */
function warbandMaker(request: PricingRequest, data: unknown, sizes: readonly number[]): (random: Random) => Warband {
  const lists = formatOf(request.ruleset.id).lists(data);
  const repairers = sizes
    .flatMap((size) => {
      const constraints = {
        ...request,
        data,
        points: Math.round(size * request.points),
        required: [],
        freeProfiles: false,
      };
      return (lists.length > 0 ? lists : [undefined]).map((list) => new WarbandRepairer(constraints, list));
    })
    .filter((repairer) => repairer.obstacle() === undefined);
  return (random) => {
    const repairer = repairers.length > 0 ? pick(random, repairers) : undefined;
    const plain = repairer && randomWarband(repairer, random);
    if (!repairer || !plain)
      throw new InputError([{ message: `no warband can be made of ${request.points}`, fix: "raise --points" }]);
    // Stock troops come with the usual kit, and the rest of the gear must be seen too.
    return range(lists.length > 0 ? 3 : 0).reduce((warband) => mutated(repairer, warband, random) ?? warband, plain);
  };
}

/** Each pair that is drawn plays once in each seat. */
function* gamesAmong(
  request: PricingRequest,
  data: unknown,
  stage: string,
  draw: (random: Random) => Both<Warband>,
): Generator<PlannedGame> {
  const { scenarios, agent } = request;
  const random = seededRandom(deriveSeed(request.seed, stage));
  for (let round = 0; ; round++) {
    const [pair, scenario] = [draw(random), scenarios[round % scenarios.length]];
    for (const usual of SIDES) {
      const seat = requiredSeat(scenario, pair[0].list, pair[1].list) ?? usual;
      const setup = { scenario, warbands: forBoth((side) => pair[side === seat ? 0 : 1]), data };
      yield {
        setup,
        agents: [agent, agent],
        seed: deriveSeed(request.seed, stage, round, usual),
        luckThrows: throwsFor(agent),
        side: 0,
      };
    }
  }
}

/** For each item, what a point spent on it is worth against the usual point, and the standard error of that. */
function worthOfItems(request: PricingRequest, data: unknown, games: readonly PlayedGame[]): Map<string, Both<number>> {
  const constraints = { ...request, data, required: [], freeProfiles: false };
  const bills = games.map(({ planned }) =>
    planned.setup.warbands.map((warband) => spendingByItem(constraints, warband)),
  );
  const leadIn = ([first, second]: Map<string, number>[], item: string): number =>
    (first.get(item) ?? 0) - (second.get(item) ?? 0);
  const named = new Set(bills.flat().flatMap((bill) => [...bill.keys()]));
  // What both sides always spend alike on tells nothing, and is left at its price.
  const swings = new Map([...named].map((item) => [item, sum(bills, (pair) => Math.abs(leadIn(pair, item)))]));
  const items = [...named].filter((item) => (swings.get(item) ?? 0) > 0);
  const rows = bills.map((pair, game) => {
    const leads = items.map((item) => leadIn(pair, item) / request.points);
    return [
      ...leads,
      sum(leads),
      ...request.scenarios.map((scenario) => Number(scenario === games[game].planned.setup.scenario)),
    ];
  });
  const design = new Matrix(rows);
  const results = games.map(adjustedResultIn);
  let [logOdds, usual] = [Matrix.zeros(design.columns, 1), 5];
  let covariance = Matrix.eye(design.columns);
  let dispersion = 1;
  // A logistic regression by Newton's method. A result with its luck taken out varies less than a win or a loss.
  for (let step = 0; step < 8; step++) {
    const chances = design
      .mmul(logOdds)
      .getColumn(0)
      .map((value) => 1 / (1 + Math.exp(-value)));
    const weights = chances.map((chance) => chance * (1 - chance));
    const errors = results.map((result, game) => result - chances[game]);
    dispersion = sum(errors, (error) => error * error) / sum(weights);
    const prior = Matrix.diag(
      range(design.columns).map(
        (column) => dispersion / (column < items.length ? (PRIOR_DEVIATION * usual) ** 2 : 100),
      ),
    );
    covariance = inverse(design.transpose().mmul(design.clone().mulColumnVector(weights)).add(prior));
    logOdds = logOdds.add(
      covariance.mmul(design.transpose().mmul(Matrix.columnVector(errors)).sub(prior.mmul(logOdds))),
    );
    usual = Math.max(logOdds.get(items.length, 0), 1);
  }
  const shares = items.map((item) => (swings.get(item) ?? 0) / sum(swings.values()));
  const meanExtra = sum(shares, (share, column) => share * logOdds.get(column, 0));
  return new Map(
    items.map((item, column) => {
      const contrast = Matrix.columnVector(
        range(design.columns).map((each) => Number(each === column) - (shares[each] ?? 0)),
      );
      const error = Math.sqrt(dispersion * contrast.transpose().mmul(covariance).mmul(contrast).get(0, 0));
      const scale = Math.max(usual + meanExtra, 1);
      return [item, [1 + (logOdds.get(column, 0) - meanExtra) / scale, error / scale]];
    }),
  );
}

async function spreadUnder(request: PricingRequest, data: unknown, arena: Arena, until: number): Promise<Estimate> {
  const [make, random] = [warbandMaker(request, data, [1]), seededRandom(deriveSeed(request.seed, "fresh"))];
  const costOf = (warband: Warband): number => warbandCost(request.ruleset.muster, warband, data);
  // One that leaves points unspent is not of equal points.
  const drawn = range(DRAWS_A_WARBAND * CHECKED_WARBANDS).map(() => make(random));
  const field = sort(drawn, (warband) => -Math.min(costOf(warband), NEARLY_ALL * request.points)).slice(
    0,
    CHECKED_WARBANDS,
  );
  function draw(dice: Random): Both<Warband> {
    const one = pick(dice, field);
    return [
      one,
      pick(
        dice,
        field.filter((other) => other !== one),
      ),
    ];
  }
  const games = await arena.play(gamesAmong(request, data, "check", draw), until, FEWEST_GAMES);
  const results = games.flatMap((game) =>
    SIDES.map((side) => ({
      own: game.planned.setup.warbands[side],
      other: game.planned.setup.warbands[1 - side],
      score: adjustedResultIn({ ...game, planned: { ...game.planned, side } }),
    })),
  );
  // Two games against one opponent are not independent, so each opponent gives one sample.
  const samples = [...group(results, ({ own }) => own).values()]
    .map((played) => [
      ...rollup(
        played,
        (some) => mean(some, ({ score }) => score) ?? 0,
        ({ other }) => other,
      ).values(),
    ])
    .filter(({ length }) => length > 1);
  const seen = variance(samples, (scores) => mean(scores)) ?? 0;
  const noise =
    mean(samples, (scores) => ((variance(scores) ?? 0) / scores.length) * (1 - scores.length / (field.length - 1))) ??
    0;
  const margin = Z_95 * seen * Math.sqrt(2 / Math.max(samples.length - 1, 1));
  const elo = (spread: number): number => {
    const lead = Math.min(Math.sqrt(Math.max(spread - noise, 0)), 0.49);
    return ELO_PER_LOGIT * Math.log((0.5 + lead) / (0.5 - lead));
  };
  return { value: elo(seen), low: elo(seen - margin), high: elo(seen + margin) };
}

export async function fitPrices(request: PricingRequest, arena: Arena): Promise<Pricing> {
  const recruiter = recruiterOf(request);
  let { data } = request;
  let prices: FairPrice[] = [];
  const before = new Map(recruiter.pricesIn(data));
  for (const until of FITS_END) {
    const make = warbandMaker(request, data, SIZES);
    const games = await arena.play(
      gamesAmong(request, data, `fit ${until}`, (random) => [make(random), make(random)]),
      until,
      FEWEST_GAMES,
    );
    if (games.length === 0) break;
    const worth = worthOfItems(request, data, games);
    const played = new Map(recruiter.pricesIn(data));
    data = recruiter.repriced(data, (item) => Math.min(Math.max(worth.get(item)?.[0] ?? 1, 1 / MOST_STEP), MOST_STEP));
    prices = recruiter.pricesIn(data).flatMap(([item, price]) => {
      const [factor, error] = worth.get(item) ?? [];
      if (factor === undefined || error === undefined) return [];
      const [low, high] = [-Z_95, Z_95].map((z) => Math.max((played.get(item) ?? 0) * (factor + z * error), 0));
      return { item, was: before.get(item) ?? price, price, low, high };
    });
  }
  const spread = {
    before: await spreadUnder(request, request.data, arena, CHECKS_END[0]),
    after: await spreadUnder(request, data, arena, CHECKS_END[1]),
  };
  return { data, prices, spread };
}
