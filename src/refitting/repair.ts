import { sum } from "d3-array";
import { bestBy } from "../arrays/ranking.ts";
import { keyOf, type Recruiter, type UnnamedRecruit } from "../games/common/recruiter.ts";
import { formatOf } from "../games/index.ts";
import { MAX_FIGURES } from "../parsing/limits.ts";
import { breachText } from "../parsing/problem.ts";
import type { WarbandBreach } from "../rules/ruleset.ts";
import { pick, type Random } from "../state/random.ts";
import type { Warband } from "../state/warband.ts";
import { type BuildConstraints, costOf, matched, recruiterOf, unowned, warbandOf } from "./constraints.ts";

/** Attempts to spend what is left over. */
const TOP_UPS = 24;

/** Makes legal warbands of one list, out of whatever figures are wished for. */
export class WarbandRepairer {
  readonly constraints: BuildConstraints;
  readonly list: string | undefined;
  /** The figures that it can draw on. */
  readonly stock: readonly UnnamedRecruit[];
  private readonly recruiter: Recruiter;
  private readonly maxFigures: number | undefined;
  private readonly required: readonly UnnamedRecruit[];
  /** The most square inches of bases that are known to fit every zone. To try a deployment is slow. */
  private largestFittingArea = 0;

  /** `known` are more figures for the stock. `maxFigures` is the limit where the constraints have no scenario. */
  constructor(
    constraints: BuildConstraints,
    list: string | undefined,
    known: readonly UnnamedRecruit[] = [],
    maxFigures?: number,
  ) {
    this.maxFigures = maxFigures;
    this.constraints = constraints;
    this.list = list;
    this.recruiter = recruiterOf(constraints);
    const enlisted = (figure: UnnamedRecruit): UnnamedRecruit => this.recruiter.inList(figure, list);
    this.required = constraints.required.map(enlisted);
    const offered = [
      ...this.recruiter.stock(list, constraints.data),
      ...[...known, ...(constraints.owned ?? [])].map(enlisted),
    ];
    const distinct = new Map(offered.map((figure) => [keyOf(figure), figure]));
    this.stock = [...distinct.values()].filter(
      (figure) => this.isSound(figure) && unowned(constraints, [figure]).length === 0,
    );
  }

  /** Why no warband can be made, if none can. */
  obstacle(): string | undefined {
    const { constraints } = this;
    const { currency } = constraints.ruleset.muster;
    const core = this.core();
    const [lacking] = unowned(constraints, core);
    if (lacking)
      return `a required ${formatOf(constraints.ruleset.id).troopName(lacking.troop ?? "figure")} is not among the miniatures owned`;
    if (!core.some(this.leads)) return "no figure that could lead the warband is among the miniatures owned";
    const cost = this.costOf(core);
    const who = this.required.length > 0 ? "a leader and the required figures cost" : "the cheapest leader costs";
    if (cost > constraints.points) return `${constraints.points} ${currency} are too few: ${who} ${cost}`;
    const [breach] = [...this.breaches(core), ...this.zoneBreaches(core)];
    return breach && breachText(breach);
  }

  /** A legal warband with as many of these figures as can be kept, and with what is left over spent. */
  build(wanted: readonly UnnamedRecruit[], random: Random): Warband | undefined {
    const kept = this.repaired(wanted, random);
    if (!kept) return undefined;
    const figures = this.toppedUp(kept, random);
    while (this.zoneBreaches(figures).length > 0) {
      const cheapest = bestBy(this.spareAmong(figures), (figure) => -this.costOf([figure]));
      if (!cheapest) return undefined;
      figures.splice(figures.indexOf(cheapest), 1);
    }
    return warbandOf(this.constraints, this.list, figures);
  }

  /** As many of these figures as are legal together, with any that the warband must have. */
  repaired(wanted: readonly UnnamedRecruit[], random: Random): UnnamedRecruit[] | undefined {
    const sound = wanted.filter((figure) => this.isSound(figure));
    const figures = [...sound, ...matched(sound, this.required, this.recruiter.satisfies).unmet];
    if (!figures.some(this.leads)) figures.push(...this.core().filter(this.leads));
    while (!this.isLegal(figures)) {
      const spare = this.spareAmong(figures);
      if (spare.length === 0) return undefined;
      figures.splice(figures.indexOf(this.offenderAmong(figures, spare) ?? pick(random, spare)), 1);
    }
    return figures;
  }

  /** These legal figures, with what is left over spent. */
  toppedUp(start: readonly UnnamedRecruit[], random: Random): UnnamedRecruit[] {
    const nearlyAll = 0.9 * this.constraints.points;
    let figures = [...start];
    for (let tries = 0; tries < TOP_UPS || (tries < MAX_FIGURES && this.costOf(figures) < nearlyAll); tries++) {
      const dearer = this.withOneAddition(figures, random, tries % 4);
      if (this.costOf(dearer) > this.costOf(figures) && this.isLegal(dearer)) figures = dearer;
    }
    return figures;
  }

  readonly leads = (figure: UnnamedRecruit): boolean => this.recruiter.leads(figure, this.constraints.data);

  readonly costOf = (figures: readonly UnnamedRecruit[]): number => costOf(this.constraints, figures);

  refitted(figure: UnnamedRecruit, random: Random): UnnamedRecruit {
    const changed = this.recruiter.mutated(figure, this.constraints.data, random, this.constraints.freeProfiles);
    return this.isSound(changed) ? changed : figure;
  }

  /** One more of a figure that it has, most often; else a new one, or something more for one. */
  private withOneAddition(figures: readonly UnnamedRecruit[], random: Random, way: number): UnnamedRecruit[] {
    const index = random.below(figures.length);
    if (way < 2) return [...figures, figures[index]];
    return way === 2
      ? [...figures, pick(random, this.stock)]
      : figures.with(index, this.refitted(figures[index], random));
  }

  /** The least that a warband can be: the required figures, and a leader. */
  private core(): UnnamedRecruit[] {
    if (this.required.some(this.leads)) return [...this.required];
    const leaders = this.stock.filter(this.leads);
    const unarmed = leaders
      .map((figure) => this.recruiter.stripped(figure))
      .filter((figure) => unowned(this.constraints, [figure]).length === 0);
    const cheapest = bestBy([...leaders, ...unarmed], (figure) => -this.costOf([figure]));
    return [...this.required, ...(cheapest ? [cheapest] : [])];
  }

  /** Those that may be left out: not required, and not the only leader. */
  private spareAmong(figures: readonly UnnamedRecruit[]): UnnamedRecruit[] {
    const isSoleLeader = (figure: UnnamedRecruit): boolean =>
      this.leads(figure) && figures.filter(this.leads).length === 1;
    return matched(figures, this.required, this.recruiter.satisfies).spare.filter((figure) => !isSoleLeader(figure));
  }

  private offenderAmong(
    figures: readonly UnnamedRecruit[],
    spare: readonly UnnamedRecruit[],
  ): UnnamedRecruit | undefined {
    const blamed = this.breaches(figures).flatMap(({ figure }) => (figure === undefined ? [] : figures[figure]));
    const suspects = [...unowned(this.constraints, figures), ...blamed, ...spare.filter(this.leads)];
    return spare.find((figure) => suspects.some(({ troop }) => troop === figure.troop));
  }

  isLegal(figures: readonly UnnamedRecruit[]): boolean {
    const { constraints } = this;
    return (
      this.costOf(figures) <= constraints.points &&
      figures.length <= MAX_FIGURES &&
      unowned(constraints, figures).length === 0 &&
      matched(figures, this.required, this.recruiter.satisfies).unmet.length === 0 &&
      this.breaches(figures).length === 0
    );
  }

  /** Whether there is nothing wrong with the figure itself. */
  private isSound(figure: UnnamedRecruit): boolean {
    return this.breaches([figure]).every((breach) => breach.figure === undefined);
  }

  private breaches(figures: readonly UnnamedRecruit[]): WarbandBreach[] {
    const { ruleset, data, scenarios, points } = this.constraints;
    const recruits = figures.map((figure) => ({ ...figure, name: `the ${figure.troop ?? "figure"}` }));
    const warband = { ruleset: ruleset.id, name: "", description: "", list: this.list, points, figures: recruits };
    const limits = new Map(scenarios.map((scenario) => [scenario.maxFigures, scenario]));
    if (limits.size === 0) return ruleset.muster.breaches(warband, data, { maxFigures: this.maxFigures });
    return [...limits.values()].flatMap((scenario) => ruleset.muster.breaches(warband, data, scenario));
  }

  private zoneBreaches(figures: readonly UnnamedRecruit[]): WarbandBreach[] {
    const { ruleset, data, scenarios } = this.constraints;
    const size = sum(figures, (figure) => this.recruiter.footprint(figure, data));
    if (size <= this.largestFittingArea) return [];
    const warband = warbandOf(this.constraints, this.list, figures, "the warband");
    const found = scenarios.flatMap((scenario) => {
      const setup = { scenario, warbands: [warband, warband] as const, data };
      const breaches = ruleset.breaches(setup);
      return breaches.length > 0 ? breaches : ruleset.risks(setup);
    });
    if (found.length === 0) this.largestFittingArea = size;
    return found;
  }
}
