import { NONE } from "../../state/game-state.ts";
import { COLOURS, enemyOf } from "../../state/side.ts";
import { capitalised } from "../../text/words.ts";
import { tellAct } from "./acts.ts";
import { isConsequence, isUntold } from "./asides.ts";
import { isPartOfAttack, tellAttack, withoutEchoes } from "./attacks.ts";
import { tellCondition, tellMarker, tellRemovals } from "./changes.ts";
import { isRollOff, pointsOf, tellRollOff } from "./dice.ts";
import { tellFight } from "./fights.ts";
import { isWounding, tellWound, tellWounding } from "./hits.ts";
import { tellJourney } from "./journeys.ts";
import { line, type Moment, named, type Passage, type Roster, SILENCE } from "./moment.ts";
import { tellMoves } from "./moves.ts";
import { tellPlacing } from "./placing.ts";
import { tellTest } from "./tests.ts";

/** The lines for one phase's events; none if nothing happened. */
export function tellPhase(roster: Roster, phase: readonly Moment[]): string[] {
  const moments = withoutEchoes(phase).filter((moment, index, all) => !isUntold(moment, index, all));
  const lines: string[] = [];
  let sequel: Passage["sequel"];
  for (let start = 0; start < moments.length; ) {
    const { event } = moments[start];
    // A winner who was on the ground stands up as part of the fight.
    const rises = sequel === "below" && event.type === "condition" && event.condition === "prone";
    const follows = sequel !== undefined && (rises || isConsequence(event, moments.at(start + 1)?.event));
    const passage =
      tellFight(roster, moments, start) ?? tellJourney(roster, moments, start) ?? passageAt(roster, moments, start);
    const words = passage.lines.map(capitalised);
    if (!follows) sequel = passage.sequel;
    if (follows && sequel === "beside") lines.push([lines.pop(), ...words].join(" "));
    else lines.push(...words.map((told) => (follows ? `  ${told}` : told)));
    start += passage.length;
  }
  return lines;
}

function passageAt(roster: Roster, moments: readonly Moment[], start: number): Passage {
  const { event, before } = moments[start];
  switch (event.type) {
    case "first":
      return line(`${COLOURS[event.side]} goes first.`);
    case "edge":
      return line(`${COLOURS[event.side]} takes the ${event.edge} edge as its own.`);
    case "placed":
      return tellPlacing(roster, moments, start, event);
    case "moved":
      return tellMoves(roster, moments, start, { event, before });
    case "based":
      return line(`${named(roster, event.figure)} is unhorsed.`);
    case "spent":
      return line(`${named(roster, event.figure)} spends ${pointsOf(event)}.`);
    case "rolled":
      if (isRollOff(event)) return tellRollOff(moments, start, event);
      if (isWounding(event)) return tellWounding(roster, moments, start, event);
      return (isPartOfAttack(event) ? tellAttack : tellTest)(roster, moments, start, event);
    case "declared":
      return (event.target === NONE ? tellAct : tellAttack)(roster, moments, start, event);
    case "wounded":
      return line(tellWound(roster, event));
    case "removed":
      return tellRemovals(roster, moments, start, event);
    case "condition":
      return tellCondition(roster, moments, start, event);
    case "marker":
      return line(tellMarker(roster, event));
    case "ended":
      return event.reason === "fled" && event.winner !== null
        ? line(`${COLOURS[enemyOf(event.winner)]} heads for the hills!`)
        : SILENCE;
    case "fought":
    case "scored":
    case "turn":
    case "phase":
      return SILENCE;
  }
}
