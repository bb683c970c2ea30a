import { NONE, passes } from "../../../state/game-state.ts";
import { COLOURS } from "../../../state/side.ts";
import { capitalised, lookUp, spelledOut } from "../../../text/words.ts";
import type { Passage, RollWording, Story } from "../wording.ts";
import { type EventOf, eventAt, line, named, runOf } from "./moment.ts";

export type Rolled = EventOf<"rolled">;

/** A roll, with any re-roll and any points spent on it. */
export interface Throw {
  readonly roll: Rolled;
  /** How many dice pass in the end. A test of their total passes once or not at all. */
  readonly passed: number;
  /** "(rolled 2, re-rolled 3, raised to 4 with 1 Power; needs 4+)". */
  readonly dice: string;
  /** How many moments it covers. */
  readonly length: number;
}

export function rollWording({ wording }: Story, { purpose }: Rolled): RollWording {
  return lookUp(wording.rolls, purpose) ?? {};
}

/** The figure that rolls, or else its side. */
export function rollerOf({ roster }: Story, { figure, side }: Rolled): string {
  return figure === NONE ? COLOURS[side] : named(roster, figure);
}

export function throwAt(story: Story, start: number, roll: Rolled): Throw {
  const { moments } = story;
  const shown = (dice: readonly number[]): string =>
    roll.total === undefined ? dice.join(", ") : `${dice.join(" + ")} = ${sumOf(dice)}`;
  let { results } = roll;
  const steps = [`rolled ${shown(results)}`];
  const again = eventAt(moments, start + 1, "rolled");
  if (again && rollWording(story, again).isReroll && again.figure === roll.figure && results.length === 1) {
    results = again.results;
    steps.push(`re-rolled ${shown(results)}`);
  }
  const spent = eventAt(moments, start + steps.length, "spent");
  if (spent?.results && spent.figure === roll.figure) {
    results = spent.results;
    steps.push(`raised to ${shown(results)} with ${pointsOf(spent)}`);
  }
  const passed =
    roll.total === undefined ? results.filter((die) => passes(roll, die)).length : Number(sumOf(results) >= roll.total);
  return {
    roll,
    passed,
    dice: `(${steps.join(", ")}${isTest(roll) ? `; ${needOf(roll)}` : ""})`,
    length: steps.length,
  };
}

function sumOf(dice: readonly number[]): number {
  return dice.reduce((sum, die) => sum + die, 0);
}

/** "2 Power". */
export function pointsOf({ points, store }: EventOf<"spent">): string {
  return `${points} ${capitalised(spelledOut(store))}`;
}

export function isTest({ low, high, total }: Rolled): boolean {
  return low !== 0 || high !== 0 || total !== undefined;
}

/** "needs 1-4", "needs 5+" or "needs 6". */
export function needOf(roll: Rolled): string {
  if (roll.total !== undefined) return `needs ${roll.total}+`;
  const [low, high] = [Math.max(roll.low, 1), Math.min(roll.high, 6)];
  if (low > high) return "cannot pass";
  if (low === high) return `needs ${low}`;
  return `needs ${low}${high === 6 && low > 1 ? "+" : `-${high}`}`;
}

/** How a roll of no known purpose came out. */
export function verdictOf({ roll, passed, dice }: Throw): string {
  const { length } = roll.results;
  if (!isTest(roll)) return dice;
  if (length === 1 || roll.total !== undefined) return `${passed > 0 ? "passed" : "failed"} ${dice}`;
  return `${passed} of ${length} passed ${dice}`;
}

/** The two sides' dice for one prize, ties and all. */
export function tellRollOff(story: Story, start: number, roll: Rolled): Passage {
  const { moments } = story;
  const { purpose } = roll;
  const rolls = runOf(moments, start, "rolled", ({ event }) => event.purpose === purpose && isRollOff(event));
  const dice = rolls.map(({ event }, index) => {
    const again = index > 0 && index % 2 === 0 ? "then " : "";
    return `${again}${COLOURS[event.side]} ${event.results.join(" and ")}`;
  });
  const { heading = `Dice for ${spelledOut(purpose)}`, prize = (side: string) => `${side} goes first` } =
    rollWording(story, roll).rollOff ?? {};
  const [one, other] = rolls.slice(-2).map(({ event }) => sumOf(event.results));
  const winner = eventAt(moments, start + rolls.length, "first");
  const first = winner ? [`${prize(COLOURS[winner.side], one === other)}.`] : [];
  return line([`${heading}: ${dice.join(", ")}.`, ...first].join(" "), rolls.length + first.length);
}

export function isRollOff(roll: Rolled): boolean {
  return roll.figure === NONE && !isTest(roll);
}
