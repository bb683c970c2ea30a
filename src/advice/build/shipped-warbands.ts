// The shipped warbands under a user's rules, which may have changed their prices or their limits.

import { bestBy } from "../../arrays/ranking.ts";
import { parseWarband } from "../../formats/warband.ts";
import { keyOf } from "../../games/common/recruiter.ts";
import { formatOf } from "../../games/index.ts";
import { InputError } from "../../parsing/problem.ts";
import type { Source } from "../../parsing/source.ts";
import { matched } from "../../refitting/constraints.ts";
import { refitted } from "../../refitting/refit.ts";
import { type Ruleset, warbandCost } from "../../rules/ruleset.ts";
import type { Scenario } from "../../state/scenario.ts";
import type { Warband } from "../../state/warband.ts";
import { listed } from "../../text/words.ts";

interface Context {
  readonly ruleset: Ruleset;
  readonly data: unknown;
  readonly scenarios: readonly Scenario[];
}

/** A warband with the profiles of `data`, whether or not it is then legal. */
export function readUnlimited(source: Source, data: unknown): Warband {
  return parseWarband(source, { data, isUnlimited: true });
}

/** A shipped warband that is legal under the rules, and a warning if it had to change. */
export function shippedUnder(
  source: Source,
  { ruleset, data, scenarios }: Context,
): { warband: Warband; warning?: string } {
  const was = readUnlimited(source, data);
  const { currency } = ruleset.muster;
  const costOf = (warband: Warband): number => warbandCost(ruleset.muster, warband, data);
  const limits = new Set(scenarios.length > 0 ? scenarios.map(({ maxFigures }) => maxFigures) : [undefined]);
  // It is not filled out past any scenario's limit, but one that it is over already is for the scenario to refuse.
  const refits = [...limits].flatMap(
    (limit) => refitted(was, { ruleset, data, maxFigures: limit && Math.max(limit, was.figures.length) }) ?? [],
  );
  const warband = bestBy(refits, ({ figures }) => -figures.length);
  if (!warband) {
    const message = `under these rules "${was.name}" costs ${costOf(was)} ${currency}, and no legal part of it costs ${was.points} or less`;
    throw new InputError([{ message, fix: "make its leader cheaper, or name warbands of your own" }]);
  }
  const { spare: added, unmet: gone } = matched(warband.figures, was.figures, (a, b) => keyOf(a) === keyOf(b));
  const tally = (verb: string, figures: typeof added): string[] => {
    const troops = figures.map(({ troop }) => formatOf(ruleset.id).troopName(troop ?? "figure"));
    const counts = [...new Set(troops)].map((troop) => `${troop} x${troops.filter((each) => each === troop).length}`);
    return counts.length > 0 ? [`${verb} ${listed(counts)}`] : [];
  };
  const changes = [...tally("loses", gone), ...tally("gains", added)];
  if (changes.length === 0) return { warband };
  const warning = `${was.name} costs ${costOf(was)} ${currency} under these rules, so it is refitted to ${costOf(warband)} of ${was.points}: it ${changes.join(", and ")}`;
  return { warband, warning };
}
