// A move with more to it than the going: standing up, dismounting, jumping or climbing.
import type { GameEvent } from "../../../state/event.ts";
import { NONE } from "../../../state/game-state.ts";
import { listed } from "../../../text/words.ts";
import { throwAt } from "../../common/story/dice.ts";
import { eventAt, line, named } from "../../common/story/moment.ts";
import { moveWords } from "../../common/story/moves.ts";
import type { Passage, Story } from "../../common/wording.ts";
import { wordingFor } from "./rolls.ts";

function standsUp(event: GameEvent): boolean {
  return event.type === "condition" && event.condition === "prone" && !event.on && event.figures.length === 1;
}

/** The journey that begins at `start`, if one does. A plain move is not one. */
export function tellJourney(story: Story, start: number): Passage | undefined {
  const { roster, moments } = story;
  const { event } = moments[start];
  const figure = event.type === "condition" ? event.figures[0] : "figure" in event ? event.figure : NONE;
  if (figure === NONE) return undefined;
  const first = standsUp(event) ? ["stands up"] : [];
  let end = start + first.length;
  const hurdles: string[] = [];
  let cleared = false;
  for (let roll = eventAt(moments, end, "rolled"); roll?.figure === figure; roll = eventAt(moments, end, "rolled")) {
    const { hurdle } = wordingFor(roll);
    if (hurdle === undefined) break;
    const { passed, dice, length } = throwAt(story, end, roll);
    hurdles.push(`${passed > 0 ? hurdle.pass : hurdle.fail} ${dice}`);
    cleared = passed > 0;
    end += length;
  }
  const loose = eventAt(moments, end + 1, "placed");
  if (eventAt(moments, end, "based")?.figure === figure && loose && roster[loose.figure].extra === "mount") {
    first.push("dismounts");
    end += 2;
  }
  if (end === start) return undefined;
  const move = eventAt(moments, end, "moved");
  const going = move?.figure === figure ? [moveWords(story, [move], moments[end].before)] : [];
  const stuck = cleared && going.length === 0 ? ", but finds no room beyond it" : "";
  // A move that is cut short ends at the roll that failed.
  const deeds = cleared ? [...first, ...hurdles, ...going] : [...first, ...going, ...hurdles];
  return line(`${named(roster, figure)} ${listed(deeds)}${stuck}.`, end - start + going.length);
}
