import { scoreText } from "../advice/arena.ts";
import type { Build } from "../advice/build/finals.ts";
import type { Price } from "../advice/build/prices.ts";
import { buildReport, rosterOf, swapText, weaknessOf } from "../advice/build/report.ts";
import { type BuildRequest, repairersFor, resized, searchBuilds } from "../advice/build/search.ts";
import { defaultAgentFor } from "../advice/players.ts";
import { collect, type Inputs, readAgent, readInputs } from "../files/input/inputs.ts";
import { checkWhole } from "../files/input/numbers.ts";
import { type PartialResults, reportOrThrow } from "../files/output/partial.ts";
import { saveTogether } from "../files/output/series.ts";
import { readSource } from "../files/read.ts";
import { shippedIds } from "../files/shipped.ts";
import { identify } from "../formats/kind.ts";
import { checkSetup } from "../formats/setup.ts";
import { parseShorthand } from "../formats/shorthand.ts";
import { parseCollection } from "../formats/warband.ts";
import { draftOf } from "../formats/warband-draft.ts";
import type { UnnamedRecruit } from "../games/common/recruiter.ts";
import { formatOf } from "../games/index.ts";
import { MAX_FIGURES, MAX_POINTS } from "../parsing/limits.ts";
import { InputError, quoted } from "../parsing/problem.ts";
import { matchWord, suggestion } from "../parsing/spelling.ts";
import { makeYaml } from "../parsing/yaml-text.ts";
import { costOf } from "../refitting/constraints.ts";
import { type RulesInPlay, rulesInPlay } from "../results/rules-in-play.ts";
import { seededRandom } from "../state/random.ts";
import { type SearchOptions, type SearchReport, search } from "./searching.ts";

export interface BuildOptions extends SearchOptions, PartialResults<BuildReport> {
  readonly out: string;
  readonly points?: number;
  readonly list?: string;
  readonly against?: readonly string[];
  readonly scenarios?: readonly string[];
  /** Each like `archer`, or `serjeant+sword+shield:2`. */
  readonly require?: readonly string[];
  readonly from?: string;
  readonly owned?: string;
  readonly freeProfiles?: boolean;
}

interface SuggestedBuild extends Omit<Build, "warband"> {
  readonly name: string;
  /** Null, as the report is, if it could not be written. */
  readonly file: string | null;
  readonly list?: string;
  readonly cost: number;
  readonly roster: readonly string[];
  readonly weakness: string;
  /** What to change in the player's own warband, if the search began from that. */
  readonly swap?: string;
}

export interface BuildReport extends SearchReport {
  readonly ruleset: string;
  readonly rules: RulesInPlay;
  readonly points: number;
  readonly field: readonly string[];
  readonly scenarios: readonly string[];
  /** Who played both sides for `score`, and for `searched`. */
  readonly agent: string;
  readonly searcher: string;
  readonly builds: readonly SuggestedBuild[];
  /** The warband that the search began from, if there is one. */
  readonly yours?: SuggestedBuild;
  readonly prices: readonly Price[];
  readonly tried: number;
  /** The path of the report's page. */
  readonly report: string | null;
  readonly warnings: readonly string[];
}

export const BUILD_SECONDS = 240;
const USUAL_POINTS = 300;

const REPORT_NAME = "report.html";

export async function runBuild(options: BuildOptions): Promise<BuildReport> {
  const { request, rules, warnings } = planBuild(options);
  const { ruleset, data, points, field, scenarios, agent, from } = request;
  for (const warning of warnings) options.onWarning?.(warning);

  const { found, summary, faults } = await search(options, BUILD_SECONDS, (arena, seed) =>
    searchBuilds({ ...request, seed }, arena),
  );
  const nameOf = (rank: number): string => `build-${rank + 1}.yaml`;
  const texts = found.builds.map((build, rank) => {
    const description = `Found by search. Played by ${agent.label}, it scored ${scoreText(build)} against its field.`;
    return [nameOf(rank), makeYaml(draftOf({ ...build.warband, description }, data))];
  });
  const { paths, failure } = saveTogether(options.out, {
    ...Object.fromEntries(texts),
    [REPORT_NAME]: buildReport({ ...request, seed: summary.seed }, found, summary, rules),
    ...faults,
  });
  function described(build: Build, file: string | null): SuggestedBuild {
    const { warband, ...measured } = build;
    const { name, list, figures } = warband;
    return {
      name,
      file,
      list,
      cost: costOf(request, figures),
      roster: rosterOf(warband, data),
      ...measured,
      weakness: weaknessOf(build),
      swap: from && build.gain && swapText(from, warband, data),
    };
  }
  const builds = found.builds.map((build, rank) => described(build, paths[nameOf(rank)] ?? null));
  const yours = found.yours && described(found.yours, null);
  const names = { field: field.map(({ name }) => name), scenarios: scenarios.map(({ name }) => name) };
  const about = { ruleset: ruleset.id, rules, points, ...names, agent: agent.label };
  const report = paths[REPORT_NAME] ?? null;
  return reportOrThrow({ ...about, ...found, builds, yours, report, ...summary, warnings }, failure, options);
}

/** Reads all that was asked for, and refuses what cannot be built. */
function planBuild(options: BuildOptions): {
  request: Omit<BuildRequest, "seed">;
  rules: RulesInPlay;
  warnings: string[];
} {
  const { against = [], freeProfiles = false } = options;
  const collection = options.owned === undefined ? undefined : readSource(options.owned);
  const warbands = [...(options.from === undefined ? [] : [options.from]), ...against];
  const inputs = readInputs(
    { ...options, ruleset: options.ruleset ?? (collection && identify(collection).ruleset), warbands },
    shippedIds,
  );
  const { ruleset, data, scenarios } = inputs;
  if (collection && identify(collection).ruleset !== ruleset.id) {
    throw new InputError([
      { file: collection.name, message: `these miniatures are not for ${ruleset.id}`, fix: "rulesets cannot be mixed" },
    ]);
  }
  const from = options.from === undefined ? undefined : inputs.warbands[0];
  const owned = collection && parseCollection(collection, data);
  const points = options.points ?? from?.points ?? scenarios[0].points ?? USUAL_POINTS;
  checkWhole("points", points, 1, MAX_POINTS);
  const required = collect(options.require ?? [], (text) => readRequired(text, inputs)).flat();
  const constraints = { ruleset, data, points, scenarios, required, owned: owned?.figures, freeProfiles };
  const lists = listsFor(inputs, options.list ?? from?.list ?? owned?.list);
  if (from && !lists.includes(from.list)) {
    throw new InputError([{ message: `"${from.name}" is of the list "${from.list}"`, fix: "leave out --list" }]);
  }
  const shipped = readInputs({ ruleset: ruleset.id, rules: options.rules }, shippedIds);
  const examples = shipped.warbands;
  repairersFor({ ...constraints, lists, field: [], from, examples });

  const named = inputs.warbands.slice(warbands.length - against.length, warbands.length);
  const field =
    named.length > 0 ? named : examples.flatMap((warband) => resized(constraints, warband, seededRandom(0)) ?? []);
  if (field.length === 0)
    throw new InputError([
      { message: "no shipped warband can play on these terms", fix: "name opponents with --against" },
    ]);
  const setups = scenarios.flatMap((scenario) =>
    field.map((one) => ({ scenario, warbands: [one, one] as const, data })),
  );
  collect(setups, checkSetup);
  const { currency } = ruleset.muster;
  const warnings = named
    .filter(({ figures }) => Math.abs(costOf(constraints, figures) - points) > 0.05 * points)
    .map(
      ({ name, figures }) =>
        `unequal ${currency}: ${name} costs ${costOf(constraints, figures)}, and the limit is ${points}`,
    );
  warnings.unshift(...new Set([...inputs.warnings, ...(named.length === 0 ? shipped.warnings : [])]));
  if (named.length === 0 && field.some((warband) => !examples.includes(warband))) {
    warnings.push(`the shipped warbands are cut down or filled out to ${points} ${currency}`);
  }
  const agent = readAgent(options.agent ?? defaultAgentFor(field), ruleset.id, {});
  return { request: { ...constraints, lists, field, from, examples, agent }, rules: rulesInPlay(inputs), warnings };
}

function listsFor({ ruleset, data }: Inputs, asked: string | undefined): readonly (string | undefined)[] {
  const known = formatOf(ruleset.id).lists(data);
  if (asked === undefined) return known.length > 0 ? known : [undefined];
  const list = matchWord(asked, known);
  if (list !== undefined) return [list];
  const fix = known.length > 0 ? suggestion(asked, known) : "leave out --list";
  throw new InputError([{ message: `${ruleset.id} has no list ${quoted(asked)}`, fix }]);
}

function readRequired(text: string, { ruleset, data }: Inputs): UnnamedRecruit[] {
  const [, figure, count = "1"] = /^(.*?)(?::\s*(\d+)\s*)?$/s.exec(text) ?? [];
  checkWhole(`the count in ${quoted(text)}`, Number(count), 1, MAX_FIGURES);
  const { troop, stats } = parseShorthand(figure, "--require", ruleset.id, data);
  return Array.from({ length: Number(count) }, () => ({ troop, stats }));
}
