// A campaign's story, as a page to print.

import { groups, sort } from "d3-array";
import { type Html, html, section, table } from "../../../results/report/html.ts";
import { htmlFile } from "../../../results/report/page.ts";
import { capitalised, listed } from "../../../text/words.ts";
import type { Campaign, LedgerEntry, SettledGame, Step } from "./campaign.ts";
import { describeEnd, rankedStandings } from "./ending.ts";
import { gamesPerRound } from "./fixtures.ts";
import { headlineOf, rosterLines } from "./sheets.ts";

/** The history keeps only words, so what is worth telling is known by them. */
const WORTH_TELLING: Readonly<Record<Step, RegExp>> = {
  injuries: / is dead\.$| (wound|heal|madness|nerves|eye|hardened): | of his gear\.$| is lost\.$/,
  ransoms: / is held by | is ransomed\.$/,
  experience: / becomes a hero\.$| learns /,
  loot: / is ransomed\.$/,
  retainers: / and leaves\.$| now leads | an heir /,
  market: / joins(, with .*)?\.$| is dismissed\.$/,
  muster: / and Infamy \d+\.$/,
};
const JOINS = /^(.*) joins(, with .*)?\.$/;
const TAKEN_BACK = / so that roll does not count\.$/;

const MOST_RENOWNED = 8;

/** What befell one warband after a game. */
export function eventsOf({ entries }: SettledGame, company: number): LedgerEntry[] {
  const own = entries.filter((entry) => entry.company === company);
  return own.filter(
    ({ step, text }, index) => WORTH_TELLING[step].test(text) && !TAKEN_BACK.test(own.at(index + 1)?.text ?? ""),
  );
}

function sentencesOf(events: readonly LedgerEntry[]): string[] {
  const recruits = events.flatMap(({ step, text }) => (step === "market" && JOINS.exec(text)?.[1]) || []);
  return [
    ...events.filter(({ step, text }) => step !== "muster" && !JOINS.test(text)).map(({ text }) => text),
    ...(recruits.length > 0 ? [`${listed(recruits)} ${recruits.length > 1 ? "join" : "joins"}.`] : []),
    ...events.filter(({ step }) => step === "muster").map(({ text }) => `Now ${text}`),
  ];
}

function gameAccount(campaign: Campaign, game: SettledGame): Html {
  const accounts = campaign.companies.flatMap(({ name }, company) => {
    const told = sentencesOf(eventsOf(game, company));
    return told.length === 0 ? [] : html`<p><b>${name}.</b> ${told.join(" ")}</p>`;
  });
  return html`<div class="game"><h3>${headlineOf(campaign, game)}</h3><div class="beside">${accounts}</div></div>\n`;
}

function renownedSection(campaign: Campaign): Html {
  const everyone = campaign.companies.flatMap((company) =>
    rosterLines(company, campaign).map((line) => ({ ...line, warband: company.name })),
  );
  return section(
    "The most renowned",
    "Of those who still serve, by experience.",
    table(sort(everyone, ({ experience }) => -experience).slice(0, MOST_RENOWNED), [
      { title: "Model", kind: "text", cell: ({ name }) => name },
      { title: "Warband", kind: "text", cell: ({ warband }) => warband },
      { title: "Experience", cell: ({ experience }) => experience },
      { title: "Skills and scars", kind: "text", cell: ({ skills, notes }) => [...skills, ...notes].join(", ") },
    ]),
  );
}

export function chroniclePage(campaign: Campaign): string {
  const standings = table(rankedStandings(campaign), [
    { title: "Warband", kind: "text", cell: ({ name }) => name },
    ...(["games", "wins", "draws", "models", "infamy"] as const).map((key) => ({
      title: capitalised(key),
      cell: (standing: Record<typeof key, number>) => standing[key],
    })),
  ]);
  const rounds = groups(campaign.history, (_, index) => Math.floor(index / gamesPerRound(campaign)) + 1).map(
    ([round, games]) => {
      const isWhole = games.length === gamesPerRound(campaign);
      const idle = campaign.companies.find((_, index) => !games.some(({ companies }) => companies.includes(index)));
      const rest = isWhole && idle ? html`<p>${idle.name} sat out.</p>` : "";
      return html`<h2>Round ${round}</h2>${games.map((game) => gameAccount(campaign, game))}${rest}`;
    },
  );
  return htmlFile(
    `The chronicle of ${campaign.name}`,
    html`<p class="note">${describeEnd(campaign)}</p>${standings}${rounds.length > 0 ? renownedSection(campaign) : ""}${rounds}`,
  );
}
