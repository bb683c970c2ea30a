import type { AgentSpec } from "../../agents/spec.ts";
import { bestBy } from "../../arrays/ranking.ts";
import { keyOf } from "../../games/common/recruiter.ts";
import { InputError } from "../../parsing/problem.ts";
import { type BuildConstraints, costOf, recruiterOf, warbandOf } from "../../refitting/constraints.ts";
import { WarbandRepairer } from "../../refitting/repair.ts";
import { deriveSeed, pick, type Random, seededRandom } from "../../state/random.ts";
import type { Warband } from "../../state/warband.ts";
import { spelledOut } from "../../text/words.ts";
import { type Arena, adjustedResultIn } from "../arena.ts";
import { bestDistinct, evolve, finalistsAmong } from "../evolve.ts";
import { NOISE } from "../fitness-table.ts";
import { scoutFor } from "../players.ts";
import { type Finals, playFinals, playSwaps } from "./finals.ts";
import { seriesAgainst } from "./fixtures.ts";
import { differenceBetween, mutated, randomWarband } from "./mutations.ts";
import { type Price, pricesFrom } from "./prices.ts";
import { SurrogateModel, warbandKey } from "./surrogate.ts";
import { isSmallSwap } from "./swaps.ts";

export interface BuildRequest extends BuildConstraints {
  /** The lists to choose from. A game without lists has one, `undefined`. */
  readonly lists: readonly (string | undefined)[];
  readonly field: readonly Warband[];
  /** The user's own warband. If there is one, the search starts from it alone. */
  readonly from?: Warband;
  /** Other warbands that are worth starting from. */
  readonly examples: readonly Warband[];
  readonly seed: number;
  /** Who plays both sides. */
  readonly agent: AgentSpec;
}

export interface BuildAdvice extends Finals {
  readonly prices: readonly Price[];
  /** How many warbands played. */
  readonly tried: number;
}

export const FINALISTS = 5;

const SWAPS = 3;

/** The share of the budget by which each epoch ends. Scripts play the first two, whose winners then join the field. */
const EPOCHS = { builds: [0.1, 0.2, 0.6], swaps: [0.06, 0.12, 0.4] };
const FIRST_STARTS = 64;
const LATER_STARTS = 20;
/** Many mutations change too much to be a swap. */
const TRIES_A_SWAP = 3;
const SURVIVORS = 12;
/** The finalists come from this many of the best. */
const SHORTLIST = 200;

/** The surrogate model picks each mutation from this many. Some go unscreened, so that its errors are found out. */
const SCREENED_MUTATIONS = [1, 4, 8];

/** Warbands are alike if they differ in less than this share of their points: as parents, and as finalists. */
const PARENT_SPACING = 0.06;
const FINALIST_SPACINGS = [0.15, 0.08, 1e-9];

/** A repairer for each list that can meet the constraints. Throws `InputError`, with the reasons, if none can. */
export function repairersFor(request: Omit<BuildRequest, "seed" | "agent">): WarbandRepairer[] {
  const { lists, examples, from, data } = request;
  const { isBare } = recruiterOf(request);
  const repairers = lists.map((list) => {
    // In a game without gear, a figure that is not bare has a profile of its own.
    const known = examples.filter((warband) => warband.list === list).flatMap(({ figures }) => figures);
    const stock = known.filter((figure) => list !== undefined || request.freeProfiles || isBare(figure, data));
    return new WarbandRepairer(request, list, [...stock, ...(from?.figures ?? [])]);
  });
  const obstacles = repairers.map((repairer) => repairer.obstacle());
  if (obstacles.includes(undefined)) return repairers.filter((_, index) => obstacles[index] === undefined);
  const isOneCause = new Set(obstacles).size === 1;
  throw new InputError(
    obstacles.slice(0, isOneCause ? 1 : undefined).map((obstacle, index) => ({
      message: `no warband can be built${isOneCause ? "" : ` from the list "${spelledOut(lists[index] ?? "")}"`}: ${obstacle}`,
      fix: "change --points, --require, --owned or --scenarios",
    })),
  );
}

export async function searchBuilds(request: BuildRequest, arena: Arena): Promise<BuildAdvice> {
  const { ruleset, field, from, seed, agent } = request;
  const repairers = repairersFor(request);
  const repairerOf = ({ list }: Warband): WarbandRepairer | undefined =>
    repairers.find((repairer) => repairer.list === list);
  const random = seededRandom(deriveSeed(seed, "build"));
  const scout = scoutFor(agent, ruleset.id);
  // A warband that breaks what was asked for has to change, however much, and whether or not it gains.
  const own = from && repairerOf(from)?.isLegal(from.figures) && !isShort(request, from) ? from : undefined;
  const isWanted = (warband: Warband): boolean => !own || isSmallSwap(own, warband);
  const within = (share: number) => (one: Warband, other: Warband) => differenceBetween(request, one, other) < share;
  const scouted = new SurrogateModel(request);
  const played = scout === agent ? scouted : new SurrogateModel(request);
  const mutate = (warband: Warband): Warband | undefined => {
    const repairer = repairerOf(warband);
    const mutants = Array.from(
      { length: pick(random, SCREENED_MUTATIONS) },
      () => (repairer && mutated(repairer, warband, random)) ?? [],
    );
    const others = mutants.flat().filter((mutant) => warbandKey(mutant) !== warbandKey(warband) && isWanted(mutant));
    return bestBy(others, (mutant) => scouted.estimate(mutant) + played.estimate(mutant));
  };
  const champions: Warband[] = [];
  let ranking = (from ? [from] : request.examples).flatMap((warband) => {
    const repairer = repairerOf(warband);
    const kept = warband.figures.filter((figure) => repairer?.stock.some((each) => keyOf(each) === keyOf(figure)));
    return repairer?.build(kept, random) ?? [];
  });

  for (const [epoch, until] of EPOCHS[from ? "swaps" : "builds"].entries()) {
    if (epoch > 0 && arena.isStopped) break;
    const [player, surrogate] = epoch < 2 ? [scout, scouted] : [agent, played];
    const survivors = epoch === 0 ? ranking.filter(isWanted) : bestDistinct(ranking, within(PARENT_SPACING), SURVIVORS);
    const fresh = (): Warband | undefined => {
      if (own) return mutate(own);
      return survivors.length > 0 && (from || (epoch > 0 && random.below(3) > 0))
        ? mutate(pick(random, survivors))
        : randomWarband(pick(random, repairers), random);
    };
    const wanted = (epoch === 0 ? FIRST_STARTS : LATER_STARTS) - survivors.length;
    const newcomers = Array.from({ length: own ? TRIES_A_SWAP * wanted : wanted }, fresh);
    const starts = [...survivors, ...newcomers.filter((warband) => warband !== undefined).slice(0, wanted)];
    if (starts.length === 0) break;
    const evolved = await evolve(arena, until, {
      starts,
      random,
      noise: NOISE.whole,
      keyOf: warbandKey,
      mutate,
      areAlike: within(PARENT_SPACING),
      gameFor: seriesAgainst(request, withChampions(field, champions), player, deriveSeed(seed, "search", epoch)),
      onGame(warband, game) {
        if (!champions.includes(game.planned.setup.warbands[1 - game.planned.side]))
          surrogate.add(warband, adjustedResultIn(game));
      },
    });
    ranking = surrogate.samples.length > 0 ? interleaved(surrogate.ranking(), evolved) : evolved;
    if (!from) champions.push({ ...evolved[0], name: `Champion ${epoch + 1}` });
  }

  const shortlist = ranking.filter(isWanted).slice(0, SHORTLIST);
  const finalists = finalistsAmong(shortlist, FINALIST_SPACINGS.map(within), from ? SWAPS : FINALISTS);
  const finals = from
    ? await playSwaps(request, { from, keepsAll: !own }, finalists, arena)
    : await playFinals(request, finalists, arena);
  const tried = new Set([scouted, played].flatMap((surrogate) => surrogate.ranking().map(warbandKey))).size;
  return { ...finals, prices: pricesFrom(played.samples), tried };
}

function isShort(constraints: BuildConstraints, { figures }: Warband): boolean {
  return costOf(constraints, figures) < 0.75 * constraints.points;
}

/** The best against the field and the best against the winners too, by turns. */
function interleaved(one: readonly Warband[], other: readonly Warband[]): Warband[] {
  return [...one.flatMap((warband, place) => [warband, ...other.slice(place, place + 1)]), ...other.slice(one.length)];
}

/** Earlier winners take about a quarter of the games, so that the next is more than a counter to the field. */
function withChampions(field: readonly Warband[], champions: readonly Warband[]): Warband[] {
  const copies = (some: readonly Warband[], times: number): Warband[] =>
    some.flatMap((one) => Array(Math.max(Math.round(times), 1)).fill(one));
  return [
    ...copies(field, (3 * champions.length) / field.length),
    ...copies(champions, field.length / 3 / champions.length),
  ];
}

/** A warband cut down or filled out to a limit of points, from its own kinds of figure. */
export function resized(constraints: BuildConstraints, warband: Warband, random: Random): Warband | undefined {
  const cost = costOf(constraints, warband.figures);
  if (cost <= constraints.points && cost >= 0.95 * constraints.points) return warband;
  const repairer = new WarbandRepairer(
    { ...constraints, required: [], owned: undefined, freeProfiles: false },
    warband.list,
    warband.figures,
  );
  const followers = warband.figures.filter((figure) => !repairer.leads(figure));
  const more = Array.from({ length: Math.min(Math.floor(constraints.points / cost), 6) }, () => followers).flat();
  const built = repairer.build([...warband.figures, ...more], random) ?? repairer.build([], random);
  return built && warbandOf(constraints, warband.list, built.figures, warband.name);
}
