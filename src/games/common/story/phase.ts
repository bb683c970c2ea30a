import { NONE } from "../../../state/game-state.ts";
import { COLOURS, enemyOf } from "../../../state/side.ts";
import { capitalised, lookUp } from "../../../text/words.ts";
import type { Passage, Sequel, Story } from "../wording.ts";
import { isPartOfAttack, tellAct, tellAttack, tellWound, withoutRolledDeclarations } from "./attacks.ts";
import { tellCondition, tellMarker, tellRemovals } from "./changes.ts";
import { isRollOff, pointsOf, tellRollOff } from "./dice.ts";
import { agreeing, line, named, SILENCE } from "./moment.ts";
import { tellMoves } from "./moves.ts";
import { tellPlacing } from "./placing.ts";
import { tellTest } from "./tests.ts";

/** The lines for one phase's events; none if nothing happened. */
export function tellPhase(phase: Story): string[] {
  const { wording } = phase;
  // Scores are told at the end of the turn. Left in, they would come between losses that belong in one line.
  const moments = withoutRolledDeclarations(phase.moments).filter(
    ({ event }, index, all) => event.type !== "scored" && !wording.isUntold?.(all, index),
  );
  const story = { ...phase, moments };
  const lines: string[] = [];
  let sequel: Sequel | undefined;
  for (let start = 0; start < moments.length; ) {
    const follows = sequel !== undefined && wording.isSequel?.(story, start, sequel);
    const passage = wording.tell?.(story, start) ?? passageAt(story, start);
    const words = passage.lines.map(capitalised);
    if (!follows) sequel = passage.sequel;
    if (follows && sequel === "beside") lines.push([lines.pop(), ...words].join(" "));
    else lines.push(...words.map((told) => (follows ? `  ${told}` : told)));
    start += passage.length;
  }
  return lines;
}

function passageAt(story: Story, start: number): Passage {
  const { wording, roster, moments } = story;
  const { event, before } = moments[start];
  switch (event.type) {
    case "first":
      return line(`${COLOURS[event.side]} goes first.`);
    case "edge":
      return line(`${COLOURS[event.side]} takes the ${event.edge} edge as its own.`);
    case "placed":
      return tellPlacing(story, start, event);
    case "moved":
      return tellMoves(story, start, { event, before });
    case "based":
      return line(`${named(roster, event.figure)} is put on another base.`);
    case "spent":
      return line(`${named(roster, event.figure)} spends ${pointsOf(event)}.`);
    case "rolled":
      if (isRollOff(event)) return tellRollOff(story, start, event);
      return (isPartOfAttack(story, event) ? tellAttack : tellTest)(story, start, event);
    case "declared":
      return (event.target === NONE ? tellAct : tellAttack)(story, start, event);
    case "fought":
      return event.winners.length === 0
        ? line("The fight is a draw.")
        : line(`${named(roster, ...event.winners)} ${agreeing("win(s)", event.winners.length)} the fight.`);
    case "wounded":
      return line(tellWound(story, event));
    case "removed":
      return tellRemovals(story, start, event);
    case "condition":
      return tellCondition(story, start, event);
    case "marker":
      return line(tellMarker(roster, event));
    case "ended": {
      const defeat = lookUp(wording.defeats, event.reason);
      return defeat && event.winner !== null ? line(`${COLOURS[enemyOf(event.winner)]} ${defeat}!`) : SILENCE;
    }
    case "scored":
    case "turn":
    case "phase":
      return SILENCE;
  }
}
