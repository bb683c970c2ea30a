// What the first game says. Each tip comes when it is of use, so the lesson keeps no place of its own.

import type { Hand } from "../game/use-hand.ts";

/** After this turn, only what has yet to come up is taught. */
const LAST_TAUGHT_TURN = 2;

export function tipFor({ view, picked, targets, proposal }: Hand): string | undefined {
  const { prompt, turn, result, trails, roster, log } = view;
  const isEarly = turn <= LAST_TAUGHT_TURN;
  const hasFought = log.some(({ phases }) => phases.some(({ name }) => name === "Melee"));
  const hasMoved = trails.some(({ figure }) => roster[figure].side === 0);
  if (result !== undefined)
    return "That is a whole game. Review it to see what luck and skill did, or start a new game, which is full-sized. A phone has that under Menu.";
  if (prompt?.kind === "place")
    return "You are Red. You score by slaying enemies, and by standing in the pale circle. Your figures are set out, so press Deploy.";
  if (prompt?.topic === "order" && isEarly)
    return "Each turn the lower die wins the Initiative, and says who goes first. Moving second lets you answer what Blue does.";
  if (prompt?.topic === "shoot" && isEarly)
    return "Your archer can shoot. Each orange target shows the chance to wound it. Pick one from the list.";
  if (prompt?.kind !== "move") return undefined;
  if (proposal && !hasFought) return "Nothing has happened yet. Press the gold button on the table to do it.";
  if (targets.some(({ odds }) => odds?.risk !== undefined) && !hasFought)
    return "It can charge an orange enemy: tap one to see the odds. Both then roll to hit, and armour may save. Two against one wins fights.";
  if (!isEarly) return undefined;
  if (turn === 2)
    return "Tap any word with a dotted line, any stat or any terrain to learn what it is. Stuck? Press Hint.";
  if (hasMoved)
    return `Move the others toward the circle too, then press End my moves. Your archer shoots only if he goes 3" or less.`;
  return picked.length === 0
    ? "Tap one of your ringed figures. The gold one is your Leader."
    : "It can go anywhere in the light patch. Tap a spot toward the circle, or drag it there.";
}
