import { draftOf } from "../../formats/warband-draft.ts";
import { formatOf } from "../../games/index.ts";
import type { Estimate } from "../../ratings/elo.ts";
import { FEWEST_GAMES_FOR_VERDICT, isClearLoss } from "../../ratings/verdict.ts";
import { scaleFor } from "../../results/report/charts.ts";
import { type Html, html, section, table } from "../../results/report/html.ts";
import { htmlFile } from "../../results/report/page.ts";
import { describeRules, type RulesInPlay } from "../../results/rules-in-play.ts";
import type { Warband } from "../../state/warband.ts";
import { percent, whole } from "../../text/numbers.ts";
import { capitalised, counted, listed, spelledOut } from "../../text/words.ts";
import { type SearchSummary, scoreText } from "../arena.ts";
import { costOf } from "./constraints.ts";
import type { Build } from "./finals.ts";
import type { Price } from "./prices.ts";
import { type BuildAdvice, type BuildRequest, FINALISTS } from "./search.ts";

/** A line for each kind of figure: "4 × crossbowman (crossbow, dagger)". */
export function rosterOf(warband: Warband, data: unknown): string[] {
  return draftOf(warband, data).figures.map(({ count, name, troop, ...kit }) => {
    const extras = Object.entries(kit).flatMap(([key, value]) =>
      Array.isArray(value)
        ? value.map((word) => (key === "without" ? `no ${word}` : formatOf(warband.ruleset).troopName(word)))
        : `${key} ${value}`,
    );
    const kind = troop === undefined ? name : formatOf(warband.ruleset).troopName(String(troop));
    return `${count === 1 ? "" : `${count} × `}${kind}${extras.length > 0 ? ` (${extras.join(", ")})` : ""}`;
  });
}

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
${advice.builds.map((build) => buildSection(request, build))}
${advice.prices.length > 0 ? priceSection(advice.prices) : ""}`,
  );
}

function rankingSection(request: BuildRequest, { builds, searcher }: BuildAdvice): Html {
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
      { title: "Played by scripted", cell: (build) => html`<b>${scoreText(build)}</b>` },
      { title: "Games", cell: ({ games }) => whole(games) },
      { title: `Played by ${searcher}`, cell: ({ searched }) => scoreText(searched) },
      { title: "Games", cell: ({ searched }) => whole(searched.games) },
      { title: "", kind: "text", cell: ({ dependsOnBot }) => (dependsOnBot ? "rank depends on the bot" : "") },
    ]),
  );
}

function buildSection({ data }: BuildRequest, build: Build): Html {
  const lead = (share: number): number => 100 * share - 50;
  const scale = scaleFor([{ low: -50, high: 50 }]);
  return section(
    build.warband.name,
    `${capitalised(rosterOf(build.warband, data).join("; "))}. ${weaknessOf(build)}`,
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
    "How many points of score a warband gains if it moves a tenth of its budget into one troop or piece of gear, out of everything else. It is a regression over the warbands that were tried, as scripts play them against this field. Each bar is a 95% interval. A verdict needs more than that, since among so many some would miss zero by chance.",
    table(prices, [
      { title: "Troop or gear", kind: "text", cell: ({ item }) => item },
      { title: "Warbands", cell: ({ warbands }) => whole(warbands) },
      { title: "Gain", cell: ({ gain }) => (100 * gain).toFixed(1) },
      { title: "Verdict", kind: "text", cell: ({ verdict }) => verdict },
      { title: scale.axis, kind: "chart", cell: (price) => scale.bar(inPoints(price)) },
    ]),
  );
}
