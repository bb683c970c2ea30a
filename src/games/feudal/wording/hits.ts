// What becomes of a hit that must still get past things and roll to wound.
import { NONE } from "../../../state/game-state.ts";
import { attackAt, type Opener, tellWound } from "../../common/story/attacks.ts";
import { type Rolled, throwAt } from "../../common/story/dice.ts";
import { type EventOf, eventAt, line, named } from "../../common/story/moment.ts";
import type { Passage, Story } from "../../common/wording.ts";
import { wordingFor } from "./rolls.ts";

const FATE = "out of action";

export function isWounding({ purpose, figure }: Rolled): boolean {
  return figure !== NONE && (purpose === "wound" || purpose === "fall");
}

/** A clause for each roll from `start` on that settles a hit. It stops before a roll that `isAnother` attack's. */
function hitClauses(story: Story, start: number, isAnother?: (roll: Rolled) => boolean): Passage {
  const lines: string[] = [];
  let end = start;
  for (;;) {
    const roll = eventAt(story.moments, end, "rolled");
    const hit = roll && wordingFor(roll).hit;
    if (!hit || isAnother?.(roll)) return { lines, length: end - start };
    const { passed, dice, length } = throwAt(story, end, roll);
    end += length;
    // Against great Grit a die that passes earns only another.
    const rollsAgain = isWounding(roll) && eventAt(story.moments, end, "rolled")?.purpose === roll.purpose;
    const verdict = passed === 0 ? hit.fail : rollsAgain ? "a chance of a wound" : hit.pass;
    const obstacle = (): string => (roll.against === NONE ? "cover" : named(story.roster, roll.against));
    lines.push(`${verdict.replace("@", obstacle)} ${dice}`);
  }
}

/** A shot that hits, with the rolls that settle the hit. Nothing for a miss, which the common words tell. */
export function tellShot(story: Story, start: number, first: Opener): Passage | undefined {
  const { opening, clauses, end } = attackAt(story, start, first);
  const hit = hitClauses(story, end);
  if (hit.length === 0) return undefined;
  // The hit may have struck somebody else, or a mount.
  const wound = eventAt(story.moments, end + hit.length, "wounded");
  const words = `${opening}: ${[...clauses, ...hit.lines].join(", ")}.${wound ? ` ${tellWound(story, wound, FATE)}` : ""}`;
  return { lines: [words], length: end - start + hit.length + (wound ? 1 : 0), sequel: "beside" };
}

/** One striker's rolls to wound one victim, or those of a fall, and what they leave of the victim. */
export function tellWounding(story: Story, start: number, first: Rolled): Passage {
  const { roster, moments } = story;
  const victim = first.against === NONE ? first.figure : first.against;
  const isAnother = (roll: Rolled): boolean =>
    isWounding(roll) && (roll.figure !== first.figure || roll.against !== first.against);
  const clauses: string[] = [];
  let wound: EventOf<"wounded"> | undefined;
  let end = start;
  while (wound?.woundsLeft !== 0) {
    const { lines, length } = hitClauses(story, end, isAnother);
    clauses.push(...lines);
    end += length;
    const next = eventAt(moments, end, "wounded");
    if (next?.figure !== victim) break;
    wound = next;
    end++;
  }
  const who = named(roster, first.figure);
  const opening = first.against === NONE ? `${who} lands hard` : `${who} rolls to wound ${named(roster, victim)}`;
  return line(`${opening}: ${clauses.join(", ")}.${wound ? ` ${tellWound(story, wound, FATE)}` : ""}`, end - start);
}
