import { type Duel, letterOf, type Odds, type OddsCalculator } from "../games/common/duel.ts";
import { feudalOdds } from "../games/feudal/odds/calculator.ts";
import { ravenfeastOdds } from "../games/ravenfeast/odds.ts";
import { InputError } from "../parsing/problem.ts";
import { SIDES } from "../state/side.ts";

const CALCULATORS: Readonly<Record<string, OddsCalculator>> = { ravenfeast: ravenfeastOdds, feudal: feudalOdds };

/** The exact odds of a duel. Throws an `InputError` if it cannot happen, or if something said of it would not count. */
export function oddsOf(ruleset: string, duel: Duel): Odds {
  const calculator = CALCULATORS[ruleset];
  const idle = SIDES.flatMap((side) => {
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
    idle.push({ message: "A and B cannot both be the higher", fix: "name one" });
  }
  const problems = idle.length > 0 ? idle : calculator.faults(duel).map((message) => ({ message }));
  if (problems.length > 0) throw new InputError(problems);
  return calculator.odds(duel);
}
