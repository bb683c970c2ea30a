import { breachBy } from "../../../rules/figures.ts";
import { minorDecision } from "../../../rules/procedure.ts";
import { NONE, type Roll } from "../../../state/game-state.ts";
import { dieToReroll, failedDice } from "./fight-roll.ts";
import type { Purpose } from "./kinds.ts";
import type { Branch, DieTest } from "./roll-chains.ts";
import type { AutomaticStep, DecisionStep, Hand, Model, RollStep, StateDraft } from "./state.ts";
import type { Branches, DieTask, Task } from "./task.ts";

/** A test that passes on `need` or more. */
export function rollOver(purpose: Purpose, model: Model, against: number, dice: number, need: number): Roll<Purpose> {
  return { kind: "roll", side: model.side, purpose, figure: model.id, against, dice, low: need, high: 6 };
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function changeHand({ state }: StateDraft, index: number, changes: Partial<Hand>): void {
  const { figure, purpose, dice, needs, goal, parry, arm } = state.hands[index];
  const hand = {
    figure,
    purpose,
    dice: changes.dice ?? dice,
    needs: changes.needs ?? needs,
    goal: changes.goal ?? goal,
    parry: changes.parry ?? parry,
    arm: changes.arm ?? arm,
  };
  const hands = state.hands.slice();
  hands[index] = hand;
  state.hands = hands;
}

function hasPassed({ dice, needs, goal }: Hand): boolean {
  return needs.length === 0 ? sumOf(dice) >= goal : dice[0] >= needs[0];
}

function reachesGoal({ dice, needs, goal }: Hand): boolean {
  return needs.length > 0 && goal > 0 && dice[0] >= goal;
}

/** Lets a roller re-roll his dice or spend Power on them, and then follows the branch that they have earned. */
export function offerAmendments(draft: StateDraft, hand: Hand, amendments: readonly Task[], branches: Branches): void {
  draft.state.hands = [hand];
  if (amendments.length === 0) followBranch(draft, branches);
  else draft.next([...amendments, { kind: "verdict", pass: branches.pass, fail: branches.fail, best: branches.best }]);
}

function followBranch(draft: StateDraft, branches: Branches): void {
  const hand = draft.state.hands[0];
  const tasks = hasPassed(hand) ? (reachesGoal(hand) ? branches.best : branches.pass) : branches.fail;
  if (tasks) draft.next(tasks);
}

export const POWER: Task = { kind: "power", hand: 0 };

/** Written out, and not spread, for the reason given at `Copier`. */
export function dieTask(
  { purpose, need, roller, against, reroll = false, luck = false }: DieTest,
  striker: number,
  victim: number,
  pass: readonly Task[],
  fail: readonly Task[],
): DieTask {
  const figure = roller === "striker" ? striker : victim;
  const other = roller === "striker" ? victim : striker;
  return { kind: "die-test", figure, against: against ?? other, purpose, need, reroll, luck, pass, fail };
}

/** Makes the dice of a chain into tasks, for two models to roll. */
export function tasksBetween(striker: number, victim: number): Branch<readonly Task[]> {
  return (test, pass, fail) => [dieTask(test, striker, victim, pass, fail)];
}

export const singleDie: RollStep<"die-test"> = {
  begin: ({ state }, { purpose, figure, against = NONE, need }) =>
    rollOver(purpose, state.figures[figure], against, 1, need),
  rolled(draft, task, dice) {
    const { figure, purpose, need, goal = 0, reroll, luck } = task;
    const amendments: Task[] = reroll ? [{ kind: "reroll", hand: 0 }] : [];
    if (!luck && draft.state.figures[figure].power > 0) amendments.push(POWER);
    offerAmendments(draft, { figure, purpose, dice, needs: [need], goal, parry: NONE, arm: NONE }, amendments, task);
  },
};

export const verdict: AutomaticStep<"verdict"> = { begin: followBranch };

export const reroll: DecisionStep<"reroll", "reroll"> = {
  answers: ["reroll"],
  begin({ state }, task) {
    const hand = state.hands[task.hand];
    const couldBeBetter =
      failedDice(hand.dice, hand.needs).length > 0 || (hand.goal > 0 && hand.goal <= 6 && !reachesGoal(hand));
    return couldBeBetter ? minorDecision(state.figures[hand.figure].side, "reroll", hand.figure) : undefined;
  },
  defaultAction({ state }, task) {
    const hand = state.hands[task.hand];
    const rerollsOne =
      hand.purpose === "fight" && state.figures[hand.figure].profile.arms[hand.arm].effects.rerollsAttackOfOne;
    const die = dieToReroll(hand.dice, hand.needs, rerollsOne);
    return die === undefined ? { type: "reroll" } : { type: "reroll", die };
  },
  check: ({ state }, task, { die }) =>
    die === undefined || state.hands[task.hand].dice[die] !== undefined
      ? undefined
      : { rule: "roll.again", message: "there is no such die" },
  decided(draft, { hand }, { die }) {
    if (die !== undefined) draft.next([{ kind: "rerolling", hand, die }]);
  },
};

export const rerolling: RollStep<"rerolling"> = {
  begin({ state }, { hand, die }) {
    const { figure, needs } = state.hands[hand];
    return rollOver("reroll", state.figures[figure], NONE, 1, needs[die]);
  },
  rolled: (draft, { hand, die }, [result]) =>
    changeHand(draft, hand, { dice: draft.state.hands[hand].dice.with(die, result) }),
};

/** A rider keeps his seat only on a 6 that he rolled, so Power cannot buy that one. */
function wantsNaturalSix({ purpose }: Hand): boolean {
  return purpose === "thrown";
}

/** Each way to spend Power that changes a hand's result, the cheapest first. */
export function usefulRaises(hand: Hand, power: number): number[][] {
  const { dice, needs, goal } = hand;
  const ways: number[][] = [];
  let raises = dice.map(() => 0);
  if (needs.length === 0) {
    const short = goal - sumOf(dice);
    const onFirst = Math.min(short, 6 - dice[0]);
    if (short > 0 && goal <= 12) ways.push([onFirst, short - onFirst]);
  }
  for (const die of failedDice(dice, needs)) {
    if (needs[die] > 6) continue;
    raises = raises.with(die, needs[die] - dice[die]);
    ways.push(raises);
  }
  if (needs.length === 1 && goal <= 6 && !wantsNaturalSix(hand) && goal > Math.max(dice[0], needs[0]))
    ways.push([goal - dice[0]]);
  return ways.filter((way) => sumOf(way) <= power);
}

export const power: DecisionStep<"power", "power"> = {
  answers: ["power"],
  begin({ state }, task) {
    const hand = state.hands[task.hand];
    const { side, id, power: points } = state.figures[hand.figure];
    return points > 0 && usefulRaises(hand, points).length > 0 ? minorDecision(side, "power", id) : undefined;
  },
  defaultAction: ({ state }, { hand }) => ({ type: "power", raises: state.hands[hand].dice.map(() => 0) }),
  check(scene, task, { raises }) {
    const { dice, figure } = scene.state.hands[task.hand];
    const hero = scene.state.figures[figure];
    const fits = (points: number, die: number): boolean =>
      Number.isInteger(points) && points >= 0 && dice[die] + points <= 6;
    if (raises.length !== dice.length || !raises.every(fits))
      return breachBy(scene, hero, "hero.power", "can raise each die he rolled, to at most 6");
    return sumOf(raises) > hero.power ? breachBy(scene, hero, "hero.power", `has only ${hero.power} Power`) : undefined;
  },
  decided(draft, task, { raises }) {
    const points = sumOf(raises);
    if (points === 0) return;
    const hand = draft.state.hands[task.hand];
    const { figure, dice } = hand;
    const results = dice.map((die, index) => die + raises[index]);
    changeHand(draft, task.hand, { dice: results, goal: wantsNaturalSix(hand) ? 7 : hand.goal });
    draft.edit(figure).power -= points;
    draft.emit?.({ type: "spent", figure, store: "power", points, results });
  },
};
