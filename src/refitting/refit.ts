import { group } from "d3-array";
import { rankedBy } from "../arrays/ranking.ts";
import { uniqueNames } from "../formats/figure-names.ts";
import { keyOf, type UnnamedRecruit } from "../games/common/recruiter.ts";
import { formatOf } from "../games/index.ts";
import { seededRandom } from "../state/random.ts";
import type { Recruit, Warband } from "../state/warband.ts";
import type { BuildConstraints } from "./constraints.ts";
import { WarbandRepairer } from "./repair.ts";

/** A warband that costs less than this share of its points is filled out. */
const WELL_SHORT = 0.9;

export interface RefitLimits extends Pick<BuildConstraints, "ruleset" | "data"> {
  /** Left out, the warband's own. */
  readonly points?: number;
  /** Left out, the rules' own limit. */
  readonly maxFigures?: number;
}

/** The same warband if it is legal and near its points, and otherwise one that is, with as little changed as can be. */
export function refitted(
  warband: Warband,
  { ruleset, data, maxFigures, points: asked }: RefitLimits,
): Warband | undefined {
  const points = asked ?? warband.points;
  if (points === undefined) return warband;
  const constraints: BuildConstraints = { ruleset, data, points, scenarios: [], required: [], freeProfiles: false };
  const repairer = new WarbandRepairer(constraints, warband.list, warband.figures, maxFigures);
  const isShort = (figures: readonly UnnamedRecruit[]): boolean => repairer.costOf(figures) < WELL_SHORT * points;
  if (repairer.isLegal(warband.figures) && !isShort(warband.figures)) return { ...warband, points };
  const kept = repairer.repaired(cutDown(repairer, warband.figures), seededRandom(0));
  if (!kept) return undefined;
  const own = isShort(kept) ? filledOut(repairer, kept) : kept;
  // Its own kinds of figure may all be at their limits.
  const figures = isShort(own) ? repairer.toppedUp(own, seededRandom(0)) : own;
  return { ...warband, points, figures: named(figures, warband) };
}

/** Like figures together, in the order that they first come. */
function kindsOf(figures: readonly UnnamedRecruit[]): UnnamedRecruit[][] {
  return [...group(figures, keyOf).values()];
}

/** Leaves out the least that brings it within its points. The last of a kind counts twice, to keep its character. */
function cutDown(repairer: WarbandRepairer, figures: readonly UnnamedRecruit[]): UnnamedRecruit[] {
  const over = repairer.costOf(figures) - repairer.constraints.points;
  // For each cost that can be saved, the least loss that saves it.
  const cuts = new Map<number, { gone: UnnamedRecruit[]; loss: number }>([[0, { gone: [], loss: 0 }]]);
  const followers = figures.filter((figure) => !repairer.leads(figure));
  for (const alike of kindsOf(followers)) {
    const each = repairer.costOf([alike[0]]);
    for (const [saved, cut] of [...cuts].filter(([saved]) => saved < over)) {
      for (let count = 1; count <= alike.length; count++) {
        // The fraction prefers fewer figures, where the points are the same.
        const loss = cut.loss + each * (count === alike.length ? count + 1 : count) + count / 1000;
        if (loss >= (cuts.get(saved + count * each)?.loss ?? Infinity)) continue;
        cuts.set(saved + count * each, { gone: [...cut.gone, ...alike.slice(-count)], loss });
      }
    }
  }
  const enough = [...cuts].flatMap(([saved, cut]) => (saved >= over ? cut : []));
  const gone = rankedBy(enough, ({ loss }) => -loss).at(0)?.gone ?? followers;
  return figures.filter((figure) => !gone.includes(figure));
}

/** Adds one more of each kind in turn, the commonest first, for as long as any is legal. */
function filledOut(repairer: WarbandRepairer, start: readonly UnnamedRecruit[]): UnnamedRecruit[] {
  const figures = [...start];
  const kinds = rankedBy(kindsOf(start), ({ length }) => length);
  for (let before = 0; before < figures.length; ) {
    before = figures.length;
    for (const [{ troop, stats }] of kinds) {
      if (repairer.isLegal([...figures, { troop, stats }])) figures.push({ troop, stats });
    }
  }
  return figures;
}

/** Like figures go together, numbered afresh. One that had a name of its own keeps it. */
function named(figures: readonly UnnamedRecruit[], was: Warband): Recruit[] {
  const troopsOf = (some: readonly UnnamedRecruit[]): { troop?: string }[] =>
    some.map(({ troop }) => ({ troop: troop && formatOf(was.ruleset).troopName(troop) }));
  const ownName = (figure: UnnamedRecruit): string | undefined => {
    const name = was.figures.find((recruit) => recruit === figure)?.name;
    return name?.startsWith(uniqueNames(troopsOf([figure]))[0]) ? undefined : name;
  };
  const ordered = kindsOf(figures).flat();
  const names = uniqueNames(troopsOf(ordered).map((each, index) => ({ ...each, name: ownName(ordered[index]) })));
  return ordered.map(({ troop, stats }, index) => ({ name: names[index], troop, stats }));
}
