// One page to take to the club: the map, the plan and the roster.

import { group } from "d3-array";
import type { FigureCard } from "../../games/common/glossary.ts";
import { moduleOf } from "../../games/index.ts";
import { type Html, html, table } from "../../results/report/html.ts";
import { htmlFile } from "../../results/report/page.ts";
import { type Game, warriorIds } from "../../rules/ruleset.ts";
import type { Side } from "../../state/side.ts";
import { capitalised } from "../../text/words.ts";
import { type BattlePlan, PLAN_TURN } from "./battle-plan.ts";

export interface ClubSheet {
  readonly title: string;
  readonly notes: readonly string[];
  readonly game: Game;
  readonly side: Side;
  /** An SVG file. */
  readonly map: string;
  readonly plan: BattlePlan;
  /** By each figure's id: what is written on its base, and where it starts. */
  readonly letters: readonly string[];
  readonly tapes: ReadonlyMap<number, string>;
}

export function clubSheet(sheet: ClubSheet): string {
  const { title, notes, map, plan, letters, tapes } = sheet;
  const source = `data:image/svg+xml,${encodeURIComponent(map)}`;
  const orders = table(plan.orders, [
    { title: "Who", kind: "text", cell: ({ troop }) => troop },
    { title: `By the end of turn ${PLAN_TURN}`, kind: "text", cell: ({ where }) => where },
    { title: "Fight", kind: "text", cell: ({ fight }) => fight ?? "" },
    { title: "Avoid", kind: "text", cell: ({ avoid }) => avoid ?? "" },
  ]);
  return htmlFile(
    title,
    html`<div class="club"><p>${notes.join(" ")}</p>
<div class="beside"><img alt="The deployment, with arrows to where each figure goes" src="${source}">
<div><h2>Setting up</h2><p>Measure to the middle of each base.</p>
<ul>${[...tapes].map(([id, tape]) => html`<li><b>${letters[id]}</b> ${tape}</li>`)}</ul></div></div>
<h2>The plan</h2><p>It is drawn from the games that this deployment played. The arrows are from the most typical.</p>
${orders}
${rosterOf(sheet)}</div>`,
  );
}

function rosterOf({ game, side, letters }: ClubSheet): Html {
  const { roster, setup } = game;
  const { controls, ruleset } = moduleOf(setup.scenario.ruleset);
  const state = game.start();
  const ids = warriorIds(roster, side);
  const cardOf = (id: number): FigureCard => controls?.cardOf(game, state, id) ?? { stats: [], rules: [] };
  function statsOf(id: number): string {
    const { stats, rules } = cardOf(id);
    const lists = [stats.map(({ name, value }) => `${name} ${value}`), rules.map(({ name }) => name.toLowerCase())];
    return lists.flatMap((list) => (list.length > 0 ? list.join(", ") : [])).join("; ");
  }
  const kinds = [...group(ids, (id) => `${roster[id].troop} ${roster[id].cost} ${statsOf(id)}`).values()];
  const rules = new Map(ids.flatMap((id) => cardOf(id).rules).map((rule) => [rule.name, rule]));
  return html`<h2>${setup.warbands[side].name}</h2>
${table(kinds, [
  {
    title: "Figures",
    kind: "text",
    cell: (kind) => kind.map((id) => `${roster[id].name} (${letters[id]})`).join(", "),
  },
  { title: "Stats", kind: "text", cell: ([id]) => statsOf(id) },
  { title: capitalised(ruleset.muster.currency), cell: ([id]) => roster[id].cost },
])}
<ul class="rules">${[...rules.values()].map(({ name, description }) => html`<li><b>${name}.</b> ${description}</li>`)}</ul>`;
}
