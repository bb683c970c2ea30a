import { NONE } from "../../../state/game-state.ts";
import { COLOURS, enemyOf } from "../../../state/side.ts";
import { type Rolled, rollerOf, throwAt } from "../../common/story/dice.ts";
import { eventAt, line, named } from "../../common/story/moment.ts";
import { spot } from "../../common/story/placing.ts";
import type { Passage, Story } from "../../common/wording.ts";
import { tellFight } from "./fights.ts";
import { isWounding, tellShot, tellWounding } from "./hits.ts";
import { tellJourney } from "./journeys.ts";

/** The passage that begins at `start`, unless the common words will do for it. */
export function tellPassage(story: Story, start: number): Passage | undefined {
  return tellFight(story, start) ?? tellJourney(story, start) ?? tellEvent(story, start);
}

function tellEvent(story: Story, start: number): Passage | undefined {
  const { event } = story.moments[start];
  switch (event.type) {
    case "based":
      return line(`${named(story.roster, event.figure)} is unhorsed.`);
    case "rolled":
      return tellRoll(story, start, event);
    case "declared":
      if (event.target !== NONE) return tellShot(story, start, event);
      return event.act === "search" ? tellSearch(story, start, event.figure) : undefined;
    default:
      return undefined;
  }
}

function tellRoll(story: Story, start: number, roll: Rolled): Passage | undefined {
  if (isWounding(roll)) return tellWounding(story, start, roll);
  const who = rollerOf(story, roll);
  const { passed, dice, length } = throwAt(story, start, roll);
  switch (roll.purpose) {
    case "shoot":
      return roll.figure === NONE || roll.against === NONE ? undefined : tellShot(story, start, roll);
    case "thrown":
      return tellThrownRider(story, start, roll);
    case "dash":
      return line(`${who} may dash ${roll.results.join(", ")}".`, length);
    case "rival-calls": {
      const first = COLOURS[passed > 0 ? roll.side : enemyOf(roll.side)];
      return line(`${who} rolls to settle the rival calls ${dice}: ${first} goes first.`, length);
    }
    default:
      return undefined;
  }
}

function tellSearch({ roster, moments }: Story, start: number, figure: number): Passage {
  const found = eventAt(moments, start + 1, "placed");
  const search = `${named(roster, figure)} searches the building at ${spot(moments[start].before.pieces[figure])}`;
  return found && roster[found.figure].extra === "captive"
    ? line(`${search}, and finds the captive!`, 2)
    : line(`${search}, and finds nobody.`);
}

/** The die has three results, and only what happens next shows which it was. */
function tellThrownRider(story: Story, start: number, roll: Rolled): Passage {
  const { passed, dice, length } = throwAt(story, start, roll);
  const opening = `${rollerOf(story, roll)} takes a thrown-rider test ${dice.replace(/\)$/, " not to fall)")}`;
  if (eventAt(story.moments, start + length, "based")?.figure !== roll.figure)
    return line(`${opening} and keeps the saddle.`, length);
  const next = eventAt(story.moments, start + length + 1, "condition");
  const hurt = next?.on && next.figures.includes(roll.figure) && next.condition === (passed > 0 ? "stunned" : "prone");
  const landing = hurt ? "lands on foot, too shaken to do more this turn" : "lands on foot, ready";
  return line(`${opening} and ${passed > 0 ? landing : "is thrown to the ground"}.`, length + (hurt ? 2 : 1));
}
