// Which events need no words of their own, and which belong to the attack before them.
import type { GameEvent } from "../../state/event.ts";
import { NONE } from "../../state/game-state.ts";
import { eventAt, type Moment } from "./moment.ts";

/** Whether the moment at an index goes unsaid, because it is a secret or its neighbours tell of it. */
export function isUntold({ event, before }: Moment, index: number, moments: readonly Moment[]): boolean {
  const begins = (condition: string, ahead: number): boolean => {
    const next = eventAt(moments, index + ahead, "condition");
    return next?.condition === condition && next.on;
  };
  switch (event.type) {
    // Scores are told at the end of the turn. Left in, they would come between losses that belong in one line.
    case "scored":
      return true;
    case "rolled": {
      // The deal would give away what the markers are worth.
      const victim = event.against === NONE ? undefined : before.pieces[event.against];
      return event.purpose === "deal" || (event.purpose === "concussion" && victim?.presence === "dead");
    }
    case "spent":
      return event.store === "faith";
    case "moved":
      return event.manner === "mount" || event.manner === "surrender";
    case "removed":
      return event.rule === "move.mount";
    case "based": {
      const mounts = eventAt(moments, index - 1, "moved")?.manner === "mount";
      return mounts || before.pieces[event.figure].presence === "reserve" || begins("prisoner", 1);
    }
    case "condition":
      if (event.condition === "prone") return !event.on && (begins("unconscious", 1) || begins("prisoner", 1));
      if (event.condition === "heartened") return event.figures.every((id) => before.pieces[id].presence !== "table");
      return event.condition === "stunned" && !event.on;
    default:
      return false;
  }
}

const AFTER_ROLLS: readonly string[] = ["wound", "fall", "concussion", "thrown", "stairs", "repartee"];
const SUFFERED: readonly string[] = ["prone", "unconscious", "stunned", "blocked"];
const LOST: readonly string[] = ["banner", "holding-captive"];

/** Whether an event can follow from a hit or a lost fight. `next` is the one after it. */
export function isConsequence(event: GameEvent, next: GameEvent | undefined): boolean {
  switch (event.type) {
    case "rolled":
      return AFTER_ROLLS.includes(event.purpose);
    case "condition":
      return (event.on ? SUFFERED : LOST).includes(event.condition);
    case "moved":
      return event.manner === "push" || event.manner === "fall";
    case "marker":
      return event.change === "dropped";
    case "removed":
      return event.presence === "dead";
    case "based":
      // One who dismounts by choice sets his mount down.
      return next?.type !== "placed";
    default:
      return event.type === "wounded";
  }
}
