// What came of a shot or a fight, for a player with real dice.

import type { RosterEntry } from "../../../rules/ruleset.ts";
import type { GameEvent } from "../../../state/event.ts";
import { pick } from "../../../state/random.ts";
import { capitalised, counted, listed, lookUp } from "../../../text/words.ts";
import type { FightControls } from "../../common/controls.ts";
import { fateClauses, joinClauses, woundWords } from "../../common/result-words.ts";
import { named } from "../../common/story/moment.ts";
import type { Blow, FeudalAction } from "../rules/action.ts";
import type { Purpose, Topic } from "../rules/kinds.ts";
import type { State } from "../rules/state.ts";
import { hitsOn } from "./choice-words.ts";

type Roster = readonly RosterEntry[];

const STANCES: Readonly<Record<string, string>> = { prone: "is knocked down", unconscious: "is knocked out" };

/** What one figure's events come to. Of one who falls, only what he spent still matters. */
function fateOf(roster: Roster, events: readonly GameEvent[], namesSlayer: boolean): string[] {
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
    return [...fate, woundWords(0) + slayer];
  }
  if (wound) fate.push(woundWords(wound.woundsLeft));
  if (events.some(({ type }) => type === "based")) fate.push("is unhorsed");
  const conditions = events.filter((event) => event.type === "condition");
  if (conditions.some(({ condition, on }) => condition === "stunned" && on)) fate.push("is stunned");
  const stance = conditions.findLast(({ condition }) => lookUp(STANCES, condition));
  if (stance) fate.push(stance.on ? STANCES[stance.condition] : "gets up");
  return fate;
}

function clausesOf(roster: Roster, events: readonly GameEvent[]): string[] {
  const winners = events.find((event) => event.type === "fought")?.winners;
  // Who gets the credit for a kill matters in a campaign.
  const fates = fateClauses(roster, events, (own) => fateOf(roster, own, winners !== undefined && winners.length > 1));
  if (!winners) return fates;
  return [winners.length === 0 ? "a draw" : `won by ${named(roster, ...winners)}`, ...fates];
}

export function resultWords(roster: Roster, events: readonly GameEvent[]): string {
  return joinClauses(clausesOf(roster, events));
}

/** The dice in hand count only while they may still be changed. */
export function restOfAttack({ agenda, hands, pending }: State): unknown {
  return [agenda, (pending.kind !== "roll" || pending.purpose === "reroll") && hands];
}

function blowsIn(answers: readonly FeudalAction[]): Blow[] {
  return answers.flatMap((answer) => (answer.type === "blows" ? answer.blows : []));
}

export const FIGHTS: FightControls<FeudalAction, Topic, Purpose> = {
  firstRoll: "attack",
  sharing: "blows",
  reshared: (answer, answers, random) =>
    answer.type === "blows" ? { ...answer, blows: answer.blows.map(() => pick(random, blowsIn(answers))) } : answer,
  hitsWords(roster, events, answers) {
    const aims = blowsIn(answers).map(
      ({ by, target, mount }) => `by ${named(roster, by)} on ${named(roster, target)}${mount ? "'s mount" : ""}`,
    );
    const hits = events.find((event) => event.type === "fought")?.hits ?? 0;
    const [outcome, ...fates] = clausesOf(roster, events);
    return joinClauses([outcome, ...(aims.length > 0 ? hitsOn(aims.sort()) : [counted(hits, "Hit")]), ...fates]);
  },
};
