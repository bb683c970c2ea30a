// What came of an attack, with nothing left out that changes a figure.

import type { Blow } from "../games/feudal/rules/action.ts";
import type { Input } from "../play/driver.ts";
import { named } from "../play/story/moment.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import { capitalised, counted, listed, lookUp } from "../text/words.ts";

type Roster = readonly RosterEntry[];

const STANCES: Readonly<Record<string, string>> = { prone: "is knocked down", unconscious: "is knocked out" };

/** What befell one figure. Of one who falls, only what he spent still matters. */
function fateOf(roster: Roster, id: number, all: readonly GameEvent[], namesSlayer: boolean): string[] {
  const events = all.filter((event) =>
    "figure" in event ? event.figure === id : event.type === "condition" && event.figures.includes(id),
  );
  const spending = ["power", "faith"].flatMap((store) => {
    const points = events.reduce(
      (sum, event) => sum + (event.type === "spent" && event.store === store ? event.points : 0),
      0,
    );
    return points > 0 ? `${points} ${capitalised(store)}` : [];
  });
  const fate = spending.length > 0 ? [`spends ${listed(spending)}`] : [];
  if (events.some((event) => event.type === "moved" && event.manner === "fall")) fate.push("goes over the edge");
  const wound = events.findLast((event) => event.type === "wounded");
  if (wound?.woundsLeft === 0) {
    const slayer = namesSlayer && roster[wound.by] ? ` to ${named(roster, wound.by)}` : "";
    return [...fate, `falls${slayer}`];
  }
  if (wound) fate.push(`has ${counted(wound.woundsLeft, "wound")} left`);
  if (events.some(({ type }) => type === "based")) fate.push("is unhorsed");
  const conditions = events.filter((event) => event.type === "condition");
  if (conditions.some(({ condition, on }) => condition === "stunned" && on)) fate.push("is stunned");
  const stance = conditions.findLast(({ condition }) => lookUp(STANCES, condition));
  if (stance) fate.push(stance.on ? STANCES[stance.condition] : "gets up");
  return fate;
}

function partsOf(roster: Roster, events: readonly GameEvent[]): string[] {
  const fought = events.find((event) => event.type === "fought");
  const winners = fought?.winners ?? [];
  const concerned = new Set(
    events.flatMap((event) => ("figure" in event ? event.figure : "figures" in event ? event.figures : [])),
  );
  return [
    ...(fought ? [winners.length === 0 ? "a draw" : `won by ${named(roster, ...winners)}`] : []),
    ...(events.some((event) => event.type === "condition" && event.condition === "song")
      ? ["a death worthy of a song"]
      : []),
    ...[...concerned]
      .sort((one, other) => one - other)
      .flatMap((id) => {
        // Who gets the credit for a kill matters in a campaign.
        const fate = fateOf(roster, id, events, winners.length > 1);
        return fate.length > 0 ? `${named(roster, id)} ${listed(fate)}` : [];
      }),
  ];
}

export function resultWords(roster: Roster, events: readonly GameEvent[]): string {
  return capitalised(partsOf(roster, events).join("; ") || "no harm");
}

/** For a fight whose Hits are yet to be rolled for. */
export function hitsWords(roster: Roster, events: readonly GameEvent[], inputs: readonly Input[]): string {
  const blows = inputs.flatMap((input) =>
    "action" in input && "blows" in input.action ? (input.action.blows as Blow[]) : [],
  );
  const aims = blows.map(
    ({ by, target, mount }) => `${named(roster, by)} on ${named(roster, target)}${mount ? "'s mount" : ""}`,
  );
  const shares = [...new Set(aims)]
    .sort()
    .map((aim) => `${counted(aims.filter((one) => one === aim).length, "Hit")} by ${aim}`);
  const hits = events.find((event) => event.type === "fought")?.hits ?? 0;
  const [outcome, ...rest] = partsOf(roster, events);
  return capitalised([outcome, ...(shares.length > 0 ? shares : [counted(hits, "Hit")]), ...rest].join("; "));
}
