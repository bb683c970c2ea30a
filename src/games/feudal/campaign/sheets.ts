// A campaign as people read it: the standings, each warband's roster, and what happened after a game.

import { type Html, html, section, table } from "../../../results/report/html.ts";
import { htmlFile } from "../../../results/report/page.ts";
import { capitalised, listed, spelledOut } from "../../../text/words.ts";
import { type FeudalData, lineOf } from "../rules/data.ts";
import { displayName } from "../rules/muster.ts";
import { ridesByRight, STAT_NAMES } from "../rules/troops.ts";
import { nextAdvanceOf } from "./advances.ts";
import {
  type Campaign,
  type Company,
  type LedgerEntry,
  type Member,
  type SettledGame,
  STAT_TITLES,
} from "./campaign.ts";
import { hiremanRates, isHireman, isRoll } from "./members.ts";
import { standingsOf } from "./standings.ts";

export interface RosterLine {
  readonly name: string;
  readonly troop: string;
  readonly rank: string;
  /** In the order of `STAT_TITLES`, before armour. */
  readonly numbers: readonly string[];
  readonly gear: readonly string[];
  readonly skills: readonly string[];
  readonly experience: number;
  /** The experience at which it next advances. */
  readonly nextAdvance?: number;
  /** Its injuries, its retainer, and what keeps it from the field. */
  readonly notes: readonly string[];
}

export function rosterLines(company: Company, { companies, data }: Pick<Campaign, "companies" | "data">): RosterLine[] {
  return company.members.map((member) => {
    const { name, stats, experience } = member;
    const line = lineOf(stats, data);
    const numbers = STAT_NAMES.map((stat) => `${line[stat]}${isRoll(stat) ? "+" : ""}`);
    return {
      name,
      troop: displayName(stats.troop),
      rank: line.rank === "lord" ? "leader" : line.rank,
      numbers: [`${line.move}"`, ...numbers],
      gear: [...(ridesByRight(data.troops[stats.troop]) ? ["horse"] : []), ...stats.gear.map(displayName)],
      skills: stats.skills.map(displayName),
      experience,
      nextAdvance: isHireman(member, data) ? undefined : nextAdvanceOf(member, data),
      notes: notesOn(member, companies, data),
    };
  });
}

function notesOn(member: Member, companies: readonly Company[], data: FeudalData): string[] {
  const { injuries, away, heldBy } = member;
  return [
    ...injuries.map(spelledOut),
    ...(away > 0 ? [`misses ${away === 1 ? "the next game" : `${away} games`}`] : []),
    ...(heldBy ? [`held by ${companies[heldBy.company].name} for £${heldBy.ransom}`] : []),
    ...(isHireman(member, data) ? [`retainer £${hiremanRates(member, data).retainer}`] : []),
  ];
}

export function headlineOf(
  { companies }: Campaign,
  { scenario, companies: seated, winner }: Omit<SettledGame, "entries">,
): string {
  const [first, second] = seated.map((index) => companies[index].name);
  if (winner === null) return `${scenario}: ${first} and ${second} drew.`;
  return `${scenario}: ${winner === 0 ? `${first} beat ${second}` : `${second} beat ${first}`}.`;
}

/** "The scenario's loot. Rolled 3 and 5. +£8". */
export function entryText({ text, dice, pounds }: LedgerEntry): string {
  const money = pounds === undefined ? "" : ` ${pounds < 0 ? "-" : "+"}£${Math.abs(pounds)}`;
  return `${text}${dice ? ` Rolled ${listed(dice.map(String))}.` : ""}${money}`;
}

/** A page to print, with each warband on a sheet of its own. */
export function rosterPage(campaign: Campaign, wanted: readonly Company[] = campaign.companies): string {
  const standings = standingsOf(campaign);
  const sheet = (company: Company): Html => {
    const { list, treasury, infamy, games, wins, models } = standings[campaign.companies.indexOf(company)];
    const stores = company.stores.length > 0 ? ` Stores: ${company.stores.map(displayName).join(", ")}.` : "";
    return html`<div class="sheet">${section(
      company.name,
      `${capitalised(displayName(list))} list. Models ${models}, Infamy ${infamy}, treasury £${treasury}. Won ${wins} of ${games}.${stores} Move is on foot, and it and Grit are before armour.`,
      table(rosterLines(company, campaign), [
        {
          title: "Model",
          kind: "text",
          cell: ({ name, troop, rank }) =>
            html`<b>${name}</b><br>${troop}${rank === troop || rank === "henchman" ? "" : `, ${rank}`}`,
        },
        ...STAT_TITLES.map((title, index) => ({ title, cell: ({ numbers }: RosterLine) => numbers[index] })),
        {
          title: "Exp",
          cell: ({ experience, nextAdvance }) => `${experience}${nextAdvance ? ` of ${nextAdvance}` : ""}`,
        },
        {
          title: "Gear, skills and notes",
          kind: "text",
          cell: ({ gear, skills, notes }) =>
            [gear, skills, notes]
              .map((words) => words.join(", "))
              .filter(Boolean)
              .join("; "),
        },
      ]),
    )}</div>`;
  };
  return htmlFile(campaign.name, html`${wanted.map(sheet)}`);
}
