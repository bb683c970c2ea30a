// Which events need no words of their own, and which belong to the attack before them.
import { NONE } from "../../../state/game-state.ts";
import { eventAt } from "../../common/story/moment.ts";
import type { Moment, Sequel, Story } from "../../common/wording.ts";
import type { Purpose } from "../rules/kinds.ts";

export function isUntold(moments: readonly Moment[], index: number): boolean {
  const { event, before } = moments[index];
  const begins = (condition: string, ahead: number): boolean => {
    const next = eventAt(moments, index + ahead, "condition");
    return next?.condition === condition && next.on;
  };
  switch (event.type) {
    case "rolled": {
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

const AFTER_ROLLS: readonly string[] = [
  "wound",
  "fall",
  "concussion",
  "thrown",
  "stairs",
  "repartee",
] satisfies Purpose[];
const SUFFERED: readonly string[] = ["prone", "unconscious", "stunned", "blocked"];
const LOST: readonly string[] = ["banner", "holding-captive"];

/** Whether a moment can follow from a hit, whose sequel is beside it, or from a fight, whose sequel is below. */
export function isSequel({ moments }: Story, start: number, sequel: Sequel): boolean {
  const { event } = moments[start];
  switch (event.type) {
    case "rolled":
      return AFTER_ROLLS.includes(event.purpose);
    case "condition":
      // A winner who was on the ground stands up as part of the fight.
      if (sequel === "below" && event.condition === "prone") return true;
      return (event.on ? SUFFERED : LOST).includes(event.condition);
    case "moved":
      return event.manner === "push" || event.manner === "fall";
    case "marker":
      return event.change === "dropped";
    case "removed":
      return event.presence === "dead";
    case "based":
      // One who dismounts by choice sets his mount down.
      return !eventAt(moments, start + 1, "placed");
    default:
      return event.type === "wounded";
  }
}
