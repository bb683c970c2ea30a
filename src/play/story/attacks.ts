import { makeBase } from "../../geometry/base.ts";
import { gap } from "../../geometry/gap.ts";
import { NONE } from "../../state/game-state.ts";
import type { Board } from "../board.ts";
import { counted, inches, lookUp, spelledOut } from "../words.ts";
import { diceOf, type Rolled, successes, verdictOf } from "./dice.ts";
import { type EventOf, type Moment, named, type Passage, type Roster } from "./moment.ts";

const VERBS: Readonly<Record<string, string>> = {
  shoot: "shoots at",
  cover: "shoots at",
  strike: "strikes",
  "free-attack": "takes a parting blow at",
};

/** The rolls that a target makes, whoever the dice belong to. */
const DEFENCES: readonly string[] = ["save", "resist"];

const CLAUSES: Readonly<Record<string, (passed: number, dice: number) => string>> = {
  shoot: hits,
  strike: hits,
  "free-attack": hits,
  cast: (passed) => (passed > 0 ? "it works" : "it fizzles"),
  resist: (passed) => (passed > 0 ? "resisted" : "not resisted"),
  cover: (passed) => (passed > 0 ? "stopped by cover" : "through cover"),
  save: (passed, dice) => (passed === 0 ? "not saved" : passed === dice ? "saved" : `${passed} saved`),
};

function hits(passed: number, dice: number): string {
  if (passed === 0) return "a miss";
  return dice === 1 ? "a hit" : counted(passed, "hit");
}

export function isPartOfAttack(roll: Rolled): boolean {
  return roll.figure !== NONE && lookUp(CLAUSES, roll.purpose) !== undefined;
}

/** Whether a declared attack is a shot or blow whose dice, further on, will tell of it. */
export function isRolledLater(moments: readonly Moment[], start: number, declared: EventOf<"declared">): boolean {
  const { figure, target, act } = declared;
  const isItsRoll = ({ event }: Moment): boolean =>
    event.type === "rolled" && event.purpose === act && event.figure === figure && event.against === target;
  return moments.slice(start).some(isItsRoll);
}

/** A spell or other act from its declaration, or an attack from its first die, with all that follows from it. */
export function tellAttack(
  roster: Roster,
  moments: readonly Moment[],
  start: number,
  first: Rolled | EventOf<"declared">,
): Passage {
  const { opening, attacker, target } = open(roster, moments, start, first);
  const clauses: string[] = [];
  const seen = new Set<string>();
  let end = first.type === "declared" ? start + 1 : start;
  for (; end < moments.length; end++) {
    const { event } = moments[end];
    if (event.type === "rolled" && (end === start || continues(event, attacker, target, seen))) {
      const clause = lookUp(CLAUSES, event.purpose)?.(successes(event), event.results.length);
      clauses.push(clause ? `${clause} ${diceOf(event)}` : `${spelledOut(event.purpose)} ${verdictOf(event)}`);
      seen.add(event.purpose);
    } else break;
  }
  const next = moments.at(end)?.event;
  const wound = next?.type === "wounded" && next.figure === target ? next : undefined;
  const result = wound ? ` ${tellWound(roster, wound)}` : "";
  const line = `${opening}${clauses.length > 0 ? ": " : ""}${clauses.join(", ")}.${result}`;
  return { lines: [line], length: end - start + (wound ? 1 : 0) };
}

/** A roll goes on with an attack if it concerns the same figures, and is not the start of a second one. */
function continues(roll: Rolled, attacker: number, target: number, seen: ReadonlySet<string>): boolean {
  const concerned = [roll.figure, roll.against].every((figure) => [attacker, target, NONE].includes(figure));
  if (DEFENCES.includes(roll.purpose)) return roll.figure === target;
  if (roll.purpose === "cover") return concerned;
  return (
    concerned && roll.figure === attacker && !seen.has(roll.purpose) && !["morale", "rally"].includes(roll.purpose)
  );
}

function open(
  roster: Roster,
  moments: readonly Moment[],
  start: number,
  first: Rolled | EventOf<"declared">,
): { opening: string; attacker: number; target: number } {
  const who = named(roster, first.figure);
  if (first.type === "rolled" && (DEFENCES.includes(first.purpose) || first.against === NONE)) {
    const what = first.purpose === "save" ? "is hit" : `rolls to ${spelledOut(first.purpose)}`;
    return { opening: `${who} ${what}`, attacker: first.against, target: first.figure };
  }
  const [act, target] = first.type === "rolled" ? [first.purpose, first.against] : [first.act, first.target];
  const next = moments.at(start + 1)?.event;
  const isSpell = next?.type === "rolled" && next.purpose === "cast";
  const verb = lookUp(VERBS, act) ?? `${isSpell ? "casts" : "tries"} ${spelledOut(act)} on`;
  const whom = target === first.figure ? "itself" : named(roster, target);
  const range = act === "shoot" ? `, ${inches(rangeOf(roster, moments[start].before, first.figure, target))} away` : "";
  return { opening: `${who} ${verb} ${whom}${range}`, attacker: first.figure, target };
}

function rangeOf(roster: Roster, { pieces }: Board, from: number, to: number): number {
  return Math.max(gap(makeBase(roster[from].base, pieces[from]), makeBase(roster[to].base, pieces[to])), 0);
}

export function tellWound(roster: Roster, { figure, woundsLeft }: EventOf<"wounded">): string {
  const who = named(roster, figure);
  return woundsLeft > 0 ? `${who} is down to ${counted(woundsLeft, "wound")}.` : `${who} is slain!`;
}
