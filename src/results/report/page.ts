import { whole } from "../../text/numbers.ts";
import { capitalised, counted } from "../../text/words.ts";
import type { Results } from "../results.ts";
import { describeRules, type RulesInPlay } from "../rules-in-play.ts";
import { type Html, html } from "./html.ts";
import { matrixSection } from "./matrix.ts";
import {
  forfeitSection,
  rankingSection,
  type Sample,
  sampleSection,
  scenarioSection,
  troopSection,
} from "./sections.ts";
import { STYLE } from "./style.ts";

export interface Page {
  readonly about: {
    readonly title: string;
    /** The game's title. */
    readonly ruleset?: string;
    /** A club's results have none. */
    readonly rules?: RulesInPlay;
    readonly games: number;
    readonly scheduled?: number;
    readonly interrupted?: boolean;
    readonly faults?: readonly unknown[];
    readonly seed?: number;
    readonly signature?: string;
  };
  readonly results: Results;
  /** For each scenario, the games that lasted each number of turns. */
  readonly lengths: readonly (readonly number[])[];
  readonly samples: readonly Sample[];
}

export function reportPage({ about, results, lengths, samples }: Page): string {
  const { title, ruleset, rules, games, scheduled = games, interrupted, faults = [], seed, signature } = about;
  const notes = [
    ...(interrupted ? [`this run was stopped after ${whole(games)} of ${counted(scheduled, "game")}`] : []),
    ...(faults.length > 0 ? [`${counted(faults.length, "game")} hit an engine fault, and cannot be rated`] : []),
    ...results.warnings,
  ];
  return htmlFile(
    title,
    html`<p>${ruleset && `${ruleset}. `}${counted(games, "game")} among ${counted(results.standings.length, "entrant")}.
${signature && `Seed ${seed}, signature ${signature}.`}
${rules && describeRules(rules, Infinity)}</p>
${notes.map((note) => html`<p class="note">${capitalised(note)}.</p>`)}
${games > 0 ? rankingSection(results) : ""}
${results.forfeited.length > 0 ? forfeitSection(results) : ""}
${games > 0 ? matrixSection(results) : ""}
${results.scenarios.length > 0 ? scenarioSection(results, lengths) : ""}
${results.troops.length > 0 ? troopSection(results) : ""}
${samples.length > 0 ? sampleSection(samples) : ""}
`,
  );
}

/** One HTML file, with no script and nothing to fetch. */
export function htmlFile(title: string, body: Html): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>${title} - Holmgang</title><style>${STYLE}</style></head><body>
<h1>${title}</h1>
${body}</body></html>
`.toString();
}
