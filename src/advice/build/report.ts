import { uniqueNames } from "../../formats/figure-names.ts";
import { draftOf } from "../../formats/warband-draft.ts";
import { formatOf } from "../../games/index.ts";
import type { Estimate } from "../../ratings/elo.ts";
import { FEWEST_GAMES_FOR_VERDICT, isClearLoss } from "../../ratings/verdict.ts";
import { costOf } from "../../refitting/constraints.ts";
import { scaleFor } from "../../results/report/charts.ts";
import { type Html, html, section, table } from "../../results/report/html.ts";
import { htmlFile } from "../../results/report/page.ts";
import { describeRules, type RulesInPlay } from "../../results/rules-in-play.ts";
import type { Recruit, Warband } from "../../state/warband.ts";
import { percent, whole } from "../../text/numbers.ts";
import { capitalised, counted, listed, spelledOut } from "../../text/words.ts";
import { leadText, type SearchSummary, scoreText } from "../arena.ts";
import type { Build } from "./finals.ts";
import type { Price } from "./prices.ts";
import { type BuildAdvice, type BuildRequest, FINALISTS } from "./search.ts";
import { swapBetween } from "./swaps.ts";

/** A line for each kind of figure: "4 × crossbowman (crossbow, dagger)". */
export function rosterOf(warband: Warband, data: unknown): string[] {
  return draftOf(withStockNames(warband), data).figures.map(({ count, name, troop, ...kit }) => {
    const extras = Object.entries(kit).flatMap(([key, value]) =>
      Array.isArray(value)
        ? value.map((word) => (key === "without" ? `no ${word}` : formatOf(warband.ruleset).troopName(word)))
        : `${key} ${value}`,
    );
    const kind = troop === undefined ? name : formatOf(warband.ruleset).troopName(String(troop));
    return `${count === 1 ? "" : `${count} × `}${kind}${extras.length > 0 ? ` (${extras.join(", ")})` : ""}`;
  });
}

/** Such as `Swap Bondi 4 and Bondi 5 for huskarl.` */
export function swapText(own: Warband, build: Warband, data: unknown): string {
  const { out, added } = swapBetween(own, build);
  const [gone, kept] = [false, true].map((stays) =>
    out.filter(({ name }) => build.figures.some((figure) => figure.name === name) === stays),
  );
  const names = (figures: readonly Recruit[]): string => listed(figures.map(({ name }) => name));
  const kinds = (figures: readonly Recruit[]): string => {
    return listed(rosterOf({ ...build, figures }, data).map((line) => (/^\d/.test(line) ? line : `1 × ${line}`)));
  };
  const isRefitted = ({ name }: Recruit): boolean => kept.some((figure) => figure.name === name);
  const [refitted, hired] = [true, false].map((wanted) =>
    build.figures.filter((figure) => added.includes(figure) && isRefitted(figure) === wanted),
  );
  return [
    ...(gone.length > 0
      ? [hired.length > 0 ? `Swap ${names(gone)} for ${kinds(hired)}.` : `Drop ${names(gone)}.`]
      : []),
    ...(gone.length === 0 && hired.length > 0 ? [`Add ${kinds(hired)}.`] : []),
    ...(refitted.length > 0 ? [`Field ${names(refitted)} as ${kinds(refitted)}.`] : []),
  ].join(" ");
}

/** Figures with names of their own would each have a line. */
function withStockNames(warband: Warband): Warband {
  const { figures } = warband;
  const troops = figures.map(({ troop }) => ({ troop: troop && formatOf(warband.ruleset).troopName(troop) }));
  return { ...warband, figures: uniqueNames(troops).map((name, index) => ({ ...figures[index], name })) };
}

export const NO_SWAP =
  "No swap that was tried was shown to be better, so keep your warband as it is, or search for longer.";

export function weaknessOf({ matchups }: Pick<Build, "matchups">): string {
  const named = (some: Build["matchups"]): string =>
    listed(some.map(({ opponent, score, games }) => `${opponent} (${percent(score)} in ${counted(games, "game")})`));
  const beaten = matchups.filter((matchup) => isClearLoss(matchup, FINALISTS * matchups.length));
  if (beaten.length > 0) return `It is beaten by ${named(beaten)}.`;
  const judged = matchups.filter(({ games }) => games >= FEWEST_GAMES_FOR_VERDICT);
  if (judged.length === 0) return "It met each enemy too seldom to say what beats it.";
  const rest = judged.length < matchups.length ? " It met some others too seldom to say." : "";
  return `No enemy was shown to beat it. Its lowest score is against ${named(judged.slice(0, 1))}.${rest}`;
}

export function buildReport(
  request: BuildRequest,
  advice: BuildAdvice,
  { games, interrupted }: SearchSummary,
  rules: RulesInPlay,
): string {
  const { ruleset, points, field, scenarios, seed } = request;
  return htmlFile(
    `Warbands of ${points} ${ruleset.muster.currency}`,
    html`<p>${ruleset.title}. ${counted(advice.tried, "warband")} were tried in ${counted(games, "game")}, with seed ${seed}.
The field is ${listed(field.map(({ name }) => name))}. The games were in ${listed(scenarios.map(({ name }) => name))}, in both seats.
${describeRules(rules, Infinity)}</p>
${interrupted ? html`<p class="note">This search was stopped early.</p>` : ""}
${rankingSection(request, advice)}
${advice.builds.length === 0 ? html`<p class="note">${NO_SWAP}</p>` : ""}
${[...advice.builds, advice.yours ?? []].flat().map((build) => buildSection(request, build))}
${advice.prices.length > 0 ? priceSection(advice.prices) : ""}`,
  );
}

function rankingSection(request: BuildRequest, { builds: found, yours, searcher }: BuildAdvice): Html {
  const builds = [yours ?? [], found].flat();
  return section(
    "Ranking",
    `Each score is against the field, on seeds that the search never saw, with its 95% interval. A build's rank depends on the bot if ${searcher} clearly puts it on the other side of another build.`,
    table(builds, [
      { title: "Warband", kind: "text", cell: ({ warband }) => warband.name },
      builds[0].warband.list !== undefined && {
        title: "List",
        kind: "text",
        cell: ({ warband }) => spelledOut(warband.list ?? ""),
      },
      { title: "Cost", cell: ({ warband }) => costOf(request, warband.figures) },
      { title: `Played by ${request.agent.label}`, cell: (build) => html`<b>${scoreText(build)}</b>` },
      yours !== undefined && { title: "Gain", cell: ({ gain }) => gain && leadText(gain) },
      { title: "Games", cell: ({ games }) => whole(games) },
      { title: `Played by ${searcher}`, cell: ({ searched }) => scoreText(searched) },
      { title: "Games", cell: ({ searched }) => whole(searched.games) },
      { title: "", kind: "text", cell: ({ dependsOnBot }) => (dependsOnBot ? "rank depends on the bot" : "") },
    ]),
  );
}

function buildSection({ data, from }: BuildRequest, build: Build): Html {
  const swap = from && build.gain ? `${swapText(from, build.warband, data)} ` : "";
  const lead = (share: number): number => 100 * share - 50;
  const scale = scaleFor([{ low: -50, high: 50 }]);
  return section(
    build.warband.name,
    `${swap}${capitalised(rosterOf(build.warband, data).join("; "))}. ${weaknessOf(build)}`,
    table(build.matchups, [
      { title: "Against", kind: "text", cell: ({ opponent }) => opponent },
      { title: "Games", cell: ({ games }) => whole(games) },
      { title: "Score", cell: scoreText },
      {
        title: scale.axis,
        kind: "chart",
        cell: ({ score, low, high }) => scale.bar({ value: lead(score), low: lead(low), high: lead(high) }),
      },
    ]),
  );
}

function priceSection(prices: readonly Price[]): Html {
  const inPoints = ({ gain, low, high }: Price): Estimate => ({ value: 100 * gain, low: 100 * low, high: 100 * high });
  const scale = scaleFor(prices.map(inPoints));
  return section(
    "Prices",
    "How many points of score a warband gains if it moves a tenth of its budget into one troop or piece of gear, out of everything else. It is a regression over the warbands that were tried, as the bot plays them against this field. Each bar is a 95% interval. A verdict needs more than that, since among so many some would miss zero by chance.",
    table(prices, [
      { title: "Troop or gear", kind: "text", cell: ({ item }) => item },
      { title: "Warbands", cell: ({ warbands }) => whole(warbands) },
      { title: "Gain", cell: ({ gain }) => (100 * gain).toFixed(1) },
      { title: "Verdict", kind: "text", cell: ({ verdict }) => verdict },
      { title: scale.axis, kind: "chart", cell: (price) => scale.bar(inPoints(price)) },
    ]),
  );
}
