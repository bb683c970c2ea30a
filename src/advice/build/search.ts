import { bestBy } from "../../arrays/ranking.ts";
import { parseAgent } from "../../formats/agent-spec.ts";
import { keyOf } from "../../games/common/recruiter.ts";
import { InputError } from "../../parsing/problem.ts";
import { deriveSeed, pick, type Random, seededRandom } from "../../state/random.ts";
import type { Warband } from "../../state/warband.ts";
import { spelledOut } from "../../text/words.ts";
import { type Arena, resultIn } from "../arena.ts";
import { bestDistinct, evolve, finalistsAmong } from "../evolve.ts";
import { NOISE } from "../fitness-table.ts";
import { type BuildConstraints, costOf, recruiterOf, warbandOf } from "./constraints.ts";
import { type Finals, playFinals, SEARCH_SHARE } from "./finals.ts";
import { seriesAgainst } from "./fixtures.ts";
import { differenceBetween, mutated, randomWarband } from "./mutations.ts";
import { type Price, pricesFrom } from "./prices.ts";
import { WarbandRepairer } from "./repair.ts";
import { SurrogateModel, warbandKey } from "./surrogate.ts";

export interface BuildRequest extends BuildConstraints {
  /** The lists to choose from. A game without lists has one, `undefined`. */
  readonly lists: readonly (string | undefined)[];
  readonly field: readonly Warband[];
  /** The user's own warband. If there is one, the search starts from it alone. */
  readonly from?: Warband;
  /** Other warbands that are worth starting from. */
  readonly examples: readonly Warband[];
  readonly seed: number;
}

export interface BuildAdvice extends Finals {
  readonly prices: readonly Price[];
  /** How many warbands played. */
  readonly tried: number;
}

export const FINALISTS = 5;

/** After each but the last, its winner joins the field. */
const EPOCHS = 3;
const FIRST_STARTS = 64;
const LATER_STARTS = 24;
const SURVIVORS = 8;
/** The finalists come from this many of the best. */
const SHORTLIST = 200;

/** The surrogate model picks each mutation from this many. Some go unscreened, so that its errors are found out. */
const SCREENED_MUTATIONS = [1, 4, 8];

/** Warbands are alike if they differ in less than this share of their points: as parents, and as finalists. */
const PARENT_SPACING = 0.06;
const FINALIST_SPACINGS = [0.15, 0.08, 1e-9];

/** A repairer for each list that can meet the constraints. Throws `InputError`, with the reasons, if none can. */
export function repairersFor(request: Omit<BuildRequest, "seed">): WarbandRepairer[] {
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
  const { ruleset, field, from, seed } = request;
  const repairers = repairersFor(request);
  const repairerOf = ({ list }: Warband): WarbandRepairer | undefined =>
    repairers.find((repairer) => repairer.list === list);
  const random = seededRandom(deriveSeed(seed, "build"));
  const script = parseAgent("scripted", ruleset.id);
  const within = (share: number) => (one: Warband, other: Warband) => differenceBetween(request, one, other) < share;
  const surrogate = new SurrogateModel(request);
  const mutate = (warband: Warband): Warband | undefined => {
    const repairer = repairerOf(warband);
    const mutants = Array.from(
      { length: pick(random, SCREENED_MUTATIONS) },
      () => (repairer && mutated(repairer, warband, random)) ?? [],
    );
    const others = mutants.flat().filter((mutant) => warbandKey(mutant) !== warbandKey(warband));
    return bestBy(others, (mutant) => surrogate.estimate(mutant));
  };
  const champions: Warband[] = [];
  let ranking = (from ? [from] : request.examples).flatMap((warband) => {
    const repairer = repairerOf(warband);
    const kept = warband.figures.filter((figure) => repairer?.stock.some((each) => keyOf(each) === keyOf(figure)));
    return repairer?.build(kept, random) ?? [];
  });

  for (let epoch = 1; epoch <= EPOCHS && (epoch === 1 || !arena.isStopped); epoch++) {
    const survivors = epoch === 1 ? ranking : bestDistinct(ranking, within(PARENT_SPACING), SURVIVORS);
    const fresh = (): Warband | undefined =>
      survivors.length > 0 && (from || (epoch > 1 && random.below(3) > 0))
        ? mutate(pick(random, survivors))
        : randomWarband(pick(random, repairers), random);
    const newcomers = Array.from({ length: (epoch === 1 ? FIRST_STARTS : LATER_STARTS) - survivors.length }, fresh);
    const starts = [...survivors, ...newcomers.filter((warband) => warband !== undefined)];
    const evolved = await evolve(arena, (SEARCH_SHARE * epoch) / EPOCHS, {
      starts,
      random,
      noise: NOISE.whole,
      keyOf: warbandKey,
      mutate,
      areAlike: within(PARENT_SPACING),
      gameFor: seriesAgainst(request, withChampions(field, champions), script, deriveSeed(seed, "search", epoch)),
      onGame(warband, game) {
        if (!champions.includes(game.planned.setup.warbands[1 - game.planned.side]))
          surrogate.add(warband, resultIn(game));
      },
    });
    ranking = surrogate.samples.length > 0 ? interleaved(surrogate.ranking(), evolved) : evolved;
    champions.push({ ...evolved[0], name: `Champion ${epoch}` });
  }

  const finalists = finalistsAmong(ranking.slice(0, SHORTLIST), FINALIST_SPACINGS.map(within), FINALISTS);
  const finals = await playFinals(request, finalists, arena);
  const { samples } = surrogate;
  return { ...finals, prices: pricesFrom(samples), tried: samples.length };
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
