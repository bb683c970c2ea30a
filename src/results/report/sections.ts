import { sum } from "d3-array";
import { drawReplay } from "../../drawing/replay.ts";
import type { GameRecord } from "../../formats/record.ts";
import { framesOf } from "../../play/frames.ts";
import { tellGame } from "../../play/story.ts";
import { describeResult } from "../../play/summary.ts";
import { chance, margin, percent, signed, whole } from "../../text/numbers.ts";
import { capitalised, spelledOut } from "../../text/words.ts";
import { LUCK_SENTENCE } from "../adjusted.ts";
import { describeEndings } from "../endings.ts";
import { type Results, shortName } from "../results.ts";
import { returnOf } from "../troops.ts";
import { gauge, histogram, scaleFor } from "./charts.ts";
import { type Html, html, section, table } from "./html.ts";

export interface Sample {
  readonly game: number;
  readonly record: GameRecord;
}

/** A game of hundreds of figures would swamp the page. Its record can still be replayed. */
const LARGEST_PICTURE = 2_000_000;

export function rankingSection({ standings }: Results): Html {
  const scale = scaleFor(standings);
  const hasAgents = standings.some(({ agent }) => agent !== undefined);
  const hasLuck = standings.some(({ adjusted }) => adjusted);
  return section(
    "Ranking",
    [
      "Ratings are in Elo and average zero; a lead of 70 is a score of 60%. Each bar is a 95% interval. ",
      "“Ahead” is the chance that an entrant is truly stronger than the next.",
      hasAgents ? " A warband is rated as its agent plays it, in these scenarios." : "",
      hasLuck ? ` ${LUCK_SENTENCE}` : "",
    ],
    table(standings, [
      { title: "#", cell: (_, rank) => rank + 1 },
      { title: "Entrant", kind: "text", cell: shortName },
      hasAgents && { title: "Agent", kind: "text", cell: ({ agent }) => agent },
      { title: "Games", cell: ({ games }) => whole(games) },
      { title: "Score", cell: ({ score }) => percent(score) },
      hasLuck && { title: "Adjusted", cell: ({ adjusted }) => adjusted && percent(adjusted.score) },
      { title: "Elo", cell: ({ elo }) => html`<b>${signed(elo)}</b>` },
      { title: "95%", cell: margin },
      { title: "Ahead", cell: ({ aheadOfNext }) => chance(aheadOfNext) },
      { title: scale.axis, kind: "chart", cell: ({ elo, low, high }) => scale.bar({ value: elo, low, high }) },
    ]),
  );
}

export function scenarioSection({ scenarios }: Results, lengths: readonly (readonly number[])[]): Html {
  const scale = scaleFor(scenarios.map(({ advantage }) => advantage));
  const longest = Math.max(...lengths.map((counts) => counts.length - 1));
  return section(
    "Scenarios",
    "What the first seat is worth, in Elo, once the entrants are allowed for. A scenario may be fair if its bar crosses zero.",
    table(scenarios, [
      { title: "Scenario", kind: "text", cell: ({ name }) => name },
      { title: "Games", cell: ({ games }) => whole(games) },
      { title: "Drawn", cell: ({ games, draws }) => percent(draws / Math.max(games, 1)) },
      longest > 0 && { title: "Turns", cell: ({ turns }) => turns?.toFixed(1) },
      longest > 0 && {
        title: `1 to ${longest} turns`,
        kind: "text",
        cell: (_, each) => histogram(lengths[each], longest),
      },
      scenarios.some(({ endings }) => endings.length > 0) && { title: "Ended by", kind: "text", cell: describeEndings },
      { title: "First seat", kind: "text", cell: ({ firstSeat }) => firstSeat },
      { title: "Score", cell: ({ firstSeatScore }) => percent(firstSeatScore) },
      { title: "Worth in Elo", cell: ({ advantage }) => `${signed(advantage.value)} ${margin(advantage)}` },
      { title: scale.axis, kind: "chart", cell: ({ advantage }) => scale.bar(advantage) },
    ]),
  );
}

export function troopSection({ troops }: Results): Html {
  const total = (key: "cost" | "costKilled"): number => sum(troops, (troop) => troop.fielded * troop[key]);
  const usual = total("costKilled") / Math.max(total("cost"), 1);
  const most = Math.max(...troops.map(returnOf), usual, 0.01);
  return section(
    "Troops",
    [
      "The average figure of each troop in a game. Its return is the cost of the enemies that it killed, for each point of its own; ",
      `the line is the field's ${usual.toFixed(2)}. Only the last wound counts, and a figure that runs survives. Leading, screening and holding ground earn nothing here.`,
    ],
    table(troops, [
      { title: "Troop", kind: "text", cell: ({ troop }) => capitalised(spelledOut(troop)) },
      { title: "Fielded", cell: ({ fielded }) => whole(fielded) },
      { title: "Cost", cell: ({ cost }) => cost.toFixed(1) },
      { title: "Survival", cell: ({ survival }) => percent(survival) },
      { title: "Kills", cell: ({ kills }) => kills.toFixed(2) },
      { title: "Cost killed", cell: ({ costKilled }) => costKilled.toFixed(1) },
      { title: "Return", cell: (troop) => html`<b>${returnOf(troop).toFixed(2)}</b>` },
      { title: "", kind: "chart", cell: (troop) => gauge(returnOf(troop), usual, most) },
    ]),
  );
}

export function forfeitSection({ forfeited }: Results): Html {
  return section(
    "Forfeits",
    "These games count as losses.",
    table(forfeited, [
      { title: "Entrant", kind: "text", cell: ({ name }) => name },
      { title: "Games", cell: ({ games }) => whole(games) },
      { title: "For example", kind: "text", cell: ({ firstGame, message }) => `In game ${firstGame}, ${message}` },
    ]),
  );
}

export function sampleSection(samples: readonly Sample[]): Html {
  return section(
    "Some games",
    html`Any other can be played again with <code>holmgang replay games.jsonl --game N</code>.`,
    samples.map(({ game, record }) => {
      const { agents, scene } = record;
      const { name, warbands } = scene;
      const picture = drawReplay(record, { frames: framesOf(record) });
      // As an image, its ids cannot clash with another's.
      const source = `data:image/svg+xml,${encodeURIComponent(picture)}`;
      const [red, blue] = warbands.map((warband, side) =>
        agents[0] === agents[1] ? warband : `${warband} (${agents[side]})`,
      );
      return html`<details><summary><b>Game ${game}, ${name}: ${red} against ${blue}.</b> ${describeResult(record)}</summary>
${picture.length <= LARGEST_PICTURE ? html`<img loading="lazy" alt="The table at the end of each turn" src="${source}">` : ""}
<details><summary>Blow by blow</summary><pre>${tellGame(record)}</pre></details></details>\n`;
    }),
  );
}
