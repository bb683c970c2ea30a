// How a game is won, and what its words mean.

import type { Glossary, Term } from "../games/common/glossary.ts";
import { partOf, rulesetOf, wordingOf } from "../games/index.ts";
import { describeLength, describeTerm, edgeWords } from "../play/summary.ts";
import type { Scenario, ScoringTerm } from "../state/scenario.ts";
import { type Both, COLOURS, enemyOf, forBoth, type Side } from "../state/side.ts";
import { amount, capitalised, counted, listed } from "../text/words.ts";

export interface Goal {
  /** One line. */
  readonly summary: string;
  readonly details: readonly string[];
}

export interface Briefing {
  readonly goals: Both<Goal>;
  readonly glossary: Glossary;
  /** The optional rules that are in play. */
  readonly options: readonly Term[];
}

const DEEDS: Readonly<Record<ScoringTerm["for"], string>> = {
  kills: "slay enemies",
  holding: "hold the marked ground",
  reaching: "end the game on the marked ground",
  share: "have more of the warband left on the marked ground",
  loot: "carry off loot",
  leader: "slay the enemy's leader",
  leaving: "get figures off the table",
  surviving: "keep figures alive",
};

export function briefingOf(scenario: Scenario, data: unknown): Briefing {
  const controls = partOf(scenario.ruleset, "controls");
  const glossary = controls.glossary(data);
  const options = { ...rulesetOf(scenario.ruleset).options, ...scenario.options };
  return {
    goals: forBoth((side) => goalOf(scenario, side, glossary.rout)),
    glossary,
    options: Object.entries(controls.options).flatMap(([id, term]) => (options[id] ? term : [])),
  };
}

function termsOf({ scoring }: Scenario, side: Side): ScoringTerm[] {
  return scoring.filter((term) => (term.side ?? side) === side);
}

/** What a side must do to win at once, if it can. */
function suddenWin(scenario: Scenario, side: Side): string | undefined {
  const { winsAt } = scenario.seats[side];
  const terms = termsOf(scenario, side);
  if (winsAt === undefined || terms.length === 0) return undefined;
  const [first] = terms;
  if (terms.length === 1 && first.for === "leader" && first.points >= winsAt) return DEEDS.leader;
  return terms.length === 1 && first.for === "loot" && first.points > 0
    ? `carry off ${counted(Math.ceil(winsAt / first.points), "loot marker")}`
    : `score ${amount(winsAt)}: ${deedsOf(terms)}`;
}

function deedsOf(terms: readonly ScoringTerm[]): string {
  return listed([
    ...new Set(terms.map((term) => DEEDS[term.for] + (term.for === "leaving" ? ` by ${edgeWords(term.edge)}` : ""))),
  ]);
}

function summaryOf(scenario: Scenario, side: Side, rout: Term): string {
  const { winnerAtLimit, turns } = scenario;
  const terms = termsOf(scenario, side);
  if (winnerAtLimit === side) return `hold out for ${counted(turns, "turn")}`;
  if (winnerAtLimit !== undefined) return `${suddenWin(scenario, side) ?? rout.name} by turn ${turns}`;
  if (terms.length === 0) return rout.name;
  if (terms.every((term) => term.for === "share")) return `${rout.name}, or ${DEEDS.share} after turn ${turns}`;
  return `score more by turn ${turns}: ${deedsOf(terms)}`;
}

function goalOf(scenario: Scenario, side: Side, rout: Term): Goal {
  const { winnerAtLimit, turns, ruleset } = scenario;
  const terms = termsOf(scenario, side);
  const sudden = [side, enemyOf(side)].flatMap((each) => {
    const deed = suddenWin(scenario, each);
    return deed ? `${COLOURS[each]} wins at once if it can ${deed}.` : [];
  });
  const atLimit = winnerAtLimit === undefined ? "the higher score" : COLOURS[winnerAtLimit];
  const details = [
    ...terms.map((term) => `${COLOURS[side]} scores ${describeTerm(term, "the marked ground")}.`),
    ...(terms.some((term) => term.for === "holding") ? ["A side holds ground if its figures there cost more."] : []),
    ...sudden,
    scenario.lastTurn
      ? `The game lasts ${describeLength(scenario)}. Then ${atLimit} wins.`
      : `After turn ${turns}, ${atLimit} wins.`,
    rout.description,
    ...(scenario.description ? [scenario.description] : []),
    ...(wordingOf(ruleset).tellScenario?.(scenario, (each) => COLOURS[each]) ?? []),
  ];
  return { summary: `${capitalised(summaryOf(scenario, side, rout))}.`, details: [...new Set(details)] };
}
