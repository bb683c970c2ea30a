import type { GameRecord } from "../formats/record.ts";
import type { RecordedSetup } from "../formats/record-scene.ts";
import type { Wording } from "../games/common/wording.ts";
import { wordingOf } from "../games/index.ts";
import type { Outcome } from "../state/outcome.ts";
import type { FigureWorth, Scenario, ScoringTerm } from "../state/scenario.ts";
import { type Both, COLOURS, enemyOf, type Side } from "../state/side.ts";
import { amount, counted, lookUp, spelledOut } from "../text/words.ts";

export function titleOf({ scene }: GameRecord): string {
  return `${scene.name}: ${scene.warbands[0]} against ${scene.warbands[1]}`;
}

/** Who a side is: "Red: Ungar's crew (attacker), 12 figures, 300 points, played by scripted". */
export function describeSide({ scene, roster, agents }: GameRecord, side: Side): string {
  const figures = roster.filter((entry) => entry.side === side && entry.extra === undefined);
  const cost = figures.reduce((sum, entry) => sum + entry.cost, 0);
  const strength = `${counted(figures.length, "figure")} costing ${amount(cost)}`;
  return `${COLOURS[side]}: ${scene.warbands[side]} (${scene.seats[side].role}), ${strength}, played by ${agents[side]}`;
}

export function describeResult(record: GameRecord): string {
  const { outcome, fault, scene } = record;
  if (outcome === undefined) return fault === undefined ? "The game is unfinished." : `The game broke off: ${fault}`;
  const first = outcome.winner ?? 0;
  const score = `${amount(outcome.terms[first].score)} to ${amount(outcome.terms[enemyOf(first)].score)}`;
  const verdict = outcome.winner === null ? "A draw" : `${COLOURS[first]} (${scene.warbands[first]}) wins`;
  const scored = outcome.terms.some((terms) => terms.score !== 0);
  return `${verdict} ${describeEnd(wordingOf(record.ruleset), outcome)}.${scored ? ` The score is ${score}.` : ""}`;
}

function describeEnd({ defeats }: Wording, { winner, reason, turns }: Outcome): string {
  if (reason === "turn-limit") return `when time runs out after turn ${turns}`;
  if (reason === "left-the-table") return `in turn ${turns}, when the last of one side has left the table`;
  if (reason === "objective") return `in turn ${turns} by reaching ${winner === null ? "both goals" : "its goal"}`;
  const defeat = lookUp(defeats, reason);
  if (defeat && winner !== null) return `in turn ${turns}, when ${COLOURS[enemyOf(winner)]} ${defeat}`;
  if (reason !== "wiped-out") return `in turn ${turns} (${spelledOut(reason)})`;
  return `in turn ${turns}, with ${winner === null ? "nobody" : `no ${COLOURS[enemyOf(winner)]} figure`} left to fight`;
}

/** A share is scored only when time runs out, so a game with no other score has none to show until then. */
export function showsScore({ scoring }: RecordedSetup, scores: Both<number>): boolean {
  return scoring.some((term) => term.for !== "share") || scores.some((score) => score !== 0);
}

export function edgeWords(edge: string): string {
  return lookUp({ own: "its own edge", opposite: "the far edge" }, edge) ?? `the ${edge} edge`;
}

/** "10 turns", or "6 to 10 turns". */
export function describeLength({ turns, lastTurn }: Pick<Scenario, "turns" | "lastTurn">): string {
  return lastTurn
    ? `${lastTurn.from} to ${turns} turns: after each, it ends on a roll of ${lastTurn.roll}+`
    : counted(turns, "turn");
}

/** What a scoring term is worth, and for what. */
export function describeTerm(term: ScoringTerm, place = "it"): string {
  const share = (times: number): string => (times === 1 ? "the cost" : `${amount(times)} × the cost`);
  const each = ({ points, timesCost }: FigureWorth): string =>
    timesCost === 0
      ? `${amount(points)} for each figure`
      : `${points > 0 ? `${amount(points)} and ` : ""}${share(timesCost)} of each figure`;
  switch (term.for) {
    case "kills":
      return `${share(term.timesCost)} of each enemy removed`;
    case "holding":
      return `${amount(term.points)} for each turn ended holding ${place}${term.fromTurn > 1 ? `, from turn ${term.fromTurn}` : ""}`;
    case "reaching":
      return `${share(term.timesCost)} of each figure wholly in ${place} at the end`;
    case "share":
      return `the percentage of its starting cost that is outdoors in ${place} when time runs out`;
    case "loot":
      return `${amount(term.points)} for each marker carried off`;
    case "leader":
      return `${amount(term.points)} when the enemy's leader is removed`;
    case "leaving":
      return `${each(term)} that leaves by ${edgeWords(term.edge)}`;
    case "surviving":
      return `${each(term)} that is still in the game at the end`;
  }
}
