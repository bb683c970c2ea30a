import { type Duel, letterOf, type Odds } from "../games/common/duel.ts";
import { partOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import { SIDES } from "../state/side.ts";

/** The exact odds of a duel. Throws an `InputError` if it cannot happen, or if something said of it would not count. */
export function oddsOf(ruleset: string, duel: Duel): Odds {
  const calculator = partOf(ruleset, "odds");
  const unused = SIDES.flatMap((side) => {
    const counted = duel.shooting ? calculator.inShooting[side] : calculator.inMelee;
    const when = duel.shooting ? `for ${["a shooter", "a shot's target"][side]}` : "in melee";
    return duel.figures[side].circumstances
      .filter((circumstance) => !counted.includes(circumstance))
      .map((circumstance) => ({
        message: `${ruleset} has no rule for --${circumstance} ${when}`,
        fix: `leave it out for ${letterOf(side)}`,
      }));
  });
  if (duel.figures.every(({ circumstances }) => circumstances.includes("higher"))) {
    unused.push({ message: "A and B cannot both be the higher", fix: "name one" });
  }
  const problems = unused.length > 0 ? unused : calculator.faults(duel).map((message) => ({ message }));
  if (problems.length > 0) throw new InputError(problems);
  return calculator.odds(duel);
}
