import { sort, sum } from "d3-array";
import { uniqueNames } from "../formats/figure-names.ts";
import { keyOf, type Recruiter, type UnnamedRecruit } from "../games/common/recruiter.ts";
import { formatOf, partOf } from "../games/index.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Warband } from "../state/warband.ts";

/** What a warband must be, to be of use to whoever asked for it. */
export interface BuildConstraints {
  readonly ruleset: Ruleset;
  readonly data: unknown;
  readonly points: number;
  /** It must be legal in each, and fit the zones. */
  readonly scenarios: readonly Scenario[];
  readonly required: readonly UnnamedRecruit[];
  /** Left out, any miniature is to hand. */
  readonly owned?: readonly UnnamedRecruit[];
  readonly freeProfiles: boolean;
}

export function recruiterOf({ ruleset }: Pick<BuildConstraints, "ruleset">): Recruiter {
  return partOf(ruleset.id, "recruiter");
}

export function costOf({ ruleset, data }: BuildConstraints, figures: readonly UnnamedRecruit[]): number {
  return sum(figures, ({ stats }) => ruleset.muster.cost(stats, data));
}

/** The leader comes first, and then the rest by cost, with like figures together. */
export function warbandOf(
  constraints: BuildConstraints,
  list: string | undefined,
  figures: readonly UnnamedRecruit[],
  name = "Build",
): Warband {
  const { ruleset, data, points } = constraints;
  const precedence = (figure: UnnamedRecruit): number =>
    recruiterOf(constraints).leads(figure, data) ? Infinity : ruleset.muster.cost(figure.stats, data);
  const ordered = sort(figures, (figure) => -precedence(figure), keyOf);
  const names = uniqueNames(ordered.map(({ troop }) => ({ troop: troop && formatOf(ruleset.id).troopName(troop) })));
  const recruits = ordered.map(({ troop, stats }, index) => ({ name: names[index], troop, stats }));
  return { ruleset: ruleset.id, name, description: "", list, points, figures: recruits };
}

/** The figures that are left once each of `asked` has taken one that suits it, and those of `asked` that found none. */
export function matched(
  figures: readonly UnnamedRecruit[],
  asked: readonly UnnamedRecruit[],
  suits: (figure: UnnamedRecruit, asked: UnnamedRecruit) => boolean,
): { spare: UnnamedRecruit[]; unmet: UnnamedRecruit[] } {
  const spare = [...figures];
  // The most specific are matched first, so that a vague one does not take the only figure that suits them.
  const mostSpecificFirst = asked.toSorted((one, other) => keyOf(other).length - keyOf(one).length);
  const unmet: UnnamedRecruit[] = [];
  for (const one of mostSpecificFirst) {
    const index = spare.findIndex((figure) => suits(figure, one));
    if (index === -1) unmet.push(one);
    else spare.splice(index, 1);
  }
  return { spare, unmet };
}

/** The figures that the user has no miniature for. One that is listed by its troop alone can stand for any kit. */
export function unowned(constraints: BuildConstraints, figures: readonly UnnamedRecruit[]): UnnamedRecruit[] {
  const { owned, data } = constraints;
  if (!owned) return [];
  const { satisfies, isBare } = recruiterOf(constraints);
  const exact = matched(
    figures,
    owned.filter((one) => !isBare(one, data)),
    (figure, miniature) =>
      miniature.troop === undefined
        ? keyOf(figure) === keyOf(miniature)
        : satisfies(figure, miniature) && satisfies(miniature, figure),
  );
  return matched(
    exact.spare,
    owned.filter((one) => isBare(one, data)),
    (figure, { troop }) => figure.troop === troop,
  ).spare;
}
