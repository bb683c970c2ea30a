// Rolls that are no part of an attack or a move, such as a test of nerve.
import { NONE } from "../../../state/game-state.ts";
import { spelledOut } from "../../../text/words.ts";
import type { Passage, Story } from "../wording.ts";
import { isTest, type Rolled, rollerOf, rollWording, throwAt, verdictOf } from "./dice.ts";
import { eventAt, line, named } from "./moment.ts";

export function tellTest(story: Story, start: number, roll: Rolled): Passage {
  const { roster, moments } = story;
  const { purpose, figure, against } = roll;
  const thrown = throwAt(story, start, roll);
  const who = rollerOf(story, roll);
  const whom = against === NONE ? "" : ` ${named(roster, against)}`;
  const { test } = rollWording(story, roll);
  if (test === undefined) {
    const matter = `${spelledOut(purpose)}${whom && ` against${whom}`}${isTest(roll) ? ":" : ""}`;
    return line(`${who} rolls for ${matter} ${verdictOf(thrown)}.`, thrown.length);
  }
  let { length } = thrown;
  const others: number[] = [];
  const isInRoll = (id: number): boolean => id === figure || id === against;
  for (const condition of test.tells ?? []) {
    const next = eventAt(moments, start + length, "condition");
    const comesOfRoll = test.isForGroup || (thrown.passed > 0 && next?.figures.some(isInRoll));
    if (next?.condition !== condition || !comesOfRoll) break;
    others.push(...next.figures.filter((id) => !isInRoll(id)));
    length++;
  }
  const company = others.length > 0 ? `, along with ${named(roster, ...others)}` : "";
  const verdict = thrown.passed > 0 ? test.pass : test.fail;
  return line(`${who} ${test.tries}${whom} ${thrown.dice} and ${verdict}${company}.`, length);
}
