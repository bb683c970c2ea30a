// Rolls that are no part of an attack or a move: nerve, waking, escaping and the like.
import { NONE } from "../../state/game-state.ts";
import { COLOURS, enemyOf } from "../../state/side.ts";
import { lookUp, spelledOut } from "../../text/words.ts";
import { isTest, type Rolled, type Throw, throwAt, verdictOf } from "./dice.ts";
import { eventAt, line, type Moment, named, type Passage, type Roster } from "./moment.ts";

interface Wording {
  readonly tries: string;
  readonly pass: string;
  readonly fail: string;
  /** The conditions that it brings on or ends, which these words already tell of. */
  readonly tells?: readonly string[];
}

const TESTS: Readonly<Record<string, Wording>> = {
  morale: { tries: "checks morale", pass: "stands firm", fail: "breaks", tells: ["fleeing"] },
  rally: { tries: "tries to rally", pass: "takes heart", fail: "fails", tells: ["fleeing"] },
  hills: { tries: "tests Pluck to keep the warband in the field", pass: "passes", fail: "fails" },
  fear: { tries: "tests Pluck to face a fearsome enemy", pass: "passes", fail: "fails" },
  repartee: { tries: "tests Pluck against a sharp tongue", pass: "passes", fail: "fails" },
  faithful: { tries: "tests Pluck at prayer", pass: "gains 1 Faith", fail: "gains nothing", tells: ["faithful"] },
  wake: { tries: "rolls to wake", pass: "comes round", fail: "stays unconscious", tells: ["unconscious", "prone"] },
  mount: { tries: "tries to mount", pass: "is in the saddle", fail: "fails" },
  escape: { tries: "tries to escape", pass: "breaks free", fail: "is held", tells: ["prisoner"] },
  stairs: { tries: "totters on the stairs", pass: "stays up", fail: "tumbles" },
  concussion: { tries: "rolls for concussion on", pass: "succeeds", fail: "fails" },
  mockery: { tries: "mocks the enemy", pass: "raises a laugh", fail: "falls flat" },
  blessing: { tries: "preaches", pass: "is heeded", fail: "is not heeded" },
  curse: { tries: "denounces", pass: "takes away 1 Pluck", fail: "is not heeded", tells: ["cursed"] },
};

/** One figure may test its nerve for a group, which the condition that follows then names. */
export function tellTest(roster: Roster, moments: readonly Moment[], start: number, roll: Rolled): Passage {
  const thrown = throwAt(moments, start, roll);
  const { purpose, figure, against, side } = roll;
  const who = figure === NONE ? COLOURS[side] : named(roster, figure);
  const whom = against === NONE ? "" : ` ${named(roster, against)}`;
  if (purpose === "thrown") return tellThrownRider(who, moments, start, thrown);
  if (purpose === "dash") return line(`${who} may dash ${roll.results.join(", ")}".`, thrown.length);
  if (purpose === "rival-calls") {
    const first = COLOURS[thrown.passed > 0 ? side : enemyOf(side)];
    return line(`${who} rolls to settle the rival calls ${thrown.dice}: ${first} goes first.`, thrown.length);
  }
  const wording = lookUp(TESTS, purpose);
  if (wording === undefined) {
    const matter = `${spelledOut(purpose)}${whom && ` against${whom}`}${isTest(roll) ? ":" : ""}`;
    return line(`${who} rolls for ${matter} ${verdictOf(thrown)}.`, thrown.length);
  }
  let { length } = thrown;
  const others: number[] = [];
  for (const condition of wording.tells ?? []) {
    const next = eventAt(moments, start + length, "condition");
    const itsOwn =
      condition === "fleeing" || (thrown.passed > 0 && next?.figures.some((id) => id === figure || id === against));
    if (next?.condition !== condition || !itsOwn) break;
    others.push(...next.figures.filter((id) => id !== figure && id !== against));
    length++;
  }
  const company = others.length > 0 ? `, along with ${named(roster, ...others)}` : "";
  return line(
    `${who} ${wording.tries}${whom} ${thrown.dice} and ${thrown.passed > 0 ? wording.pass : wording.fail}${company}.`,
    length,
  );
}

/** The die has three results, and only what happens next shows which it was. */
function tellThrownRider(who: string, moments: readonly Moment[], start: number, thrown: Throw): Passage {
  const { roll, passed, dice, length } = thrown;
  const opening = `${who} takes a thrown-rider test ${dice.replace(/\)$/, " not to fall)")}`;
  if (eventAt(moments, start + length, "based")?.figure !== roll.figure)
    return line(`${opening} and keeps the saddle.`, length);
  const next = eventAt(moments, start + length + 1, "condition");
  const hurt = next?.on && next.figures.includes(roll.figure) && next.condition === (passed > 0 ? "stunned" : "prone");
  const landing = hurt ? "lands on foot, too shaken to do more this turn" : "lands on foot, ready";
  return line(`${opening} and ${passed > 0 ? landing : "is thrown to the ground"}.`, length + (hurt ? 2 : 1));
}
