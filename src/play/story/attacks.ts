import { makeBase } from "../../geometry/base.ts";
import { gap } from "../../geometry/gap.ts";
import type { GameEvent } from "../../state/event.ts";
import { NONE } from "../../state/game-state.ts";
import { counted, inches, lookUp, spelledOut } from "../../text/words.ts";
import type { Board } from "../board.ts";
import { type Rolled, throwAt, verdictOf } from "./dice.ts";
import { hitClauses, tellWound } from "./hits.ts";
import { type EventOf, eventAt, type Moment, named, type Passage, type Roster } from "./moment.ts";

type Opener = Rolled | EventOf<"declared">;

const VERBS: Readonly<Record<string, string>> = {
  shoot: "shoots at",
  strike: "strikes",
  "free-attack": "takes a parting blow at",
  withdraw: "tries to break away from",
};

/** The rolls that a target makes. */
const DEFENCES: readonly string[] = ["cover", "save", "resist"];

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
  return roll.figure !== NONE && roll.against !== NONE && lookUp(CLAUSES, roll.purpose) !== undefined;
}

/** A phase without the declarations of shots and blows that their own dice will tell of. */
export function withoutEchoes(moments: readonly Moment[]): Moment[] {
  const rolled = new Set(
    moments.flatMap(({ event }) =>
      event.type === "rolled" ? `${event.figure} ${event.purpose} ${event.against}` : [],
    ),
  );
  return moments.filter(
    ({ event }) => event.type !== "declared" || !rolled.has(`${event.figure} ${event.act} ${event.target}`),
  );
}

/** A spell or other act from its declaration, or an attack from its first die, with all that follows from it. */
export function tellAttack(roster: Roster, moments: readonly Moment[], start: number, first: Opener): Passage {
  const target = targetOf(first);
  const follows = (event: GameEvent | undefined, index: number): event is Rolled => {
    if (event?.type !== "rolled") return false;
    if (index === start || (DEFENCES.includes(event.purpose) && event.figure === target)) return true;
    return (
      first.type === "declared" && index === start + 1 && event.figure === first.figure && event.against === target
    );
  };
  const clauses: string[] = [];
  let end = first.type === "declared" ? start + 1 : start;
  for (let roll = moments.at(end)?.event; follows(roll, end); roll = moments.at(end)?.event) {
    const thrown = throwAt(moments, end, roll);
    const clause = lookUp(CLAUSES, roll.purpose)?.(thrown.passed, roll.results.length);
    clauses.push(clause ? `${clause} ${thrown.dice}` : `${spelledOut(roll.purpose)} ${verdictOf(thrown)}`);
    end += thrown.length;
  }
  const flight = hitClauses(roster, moments, end, () => false);
  clauses.push(...flight.lines);
  end += flight.length;
  const attack = `${openingOf(roster, moments, start, first)}${clauses.length > 0 ? ": " : ""}${clauses.join(", ")}.`;
  if (flight.length > 0) {
    // The hit may have struck somebody else, or a mount.
    const wound = eventAt(moments, end, "wounded");
    const words = wound ? `${attack} ${tellWound(roster, wound, "out of action")}` : attack;
    return { lines: [words], length: end - start + (wound ? 1 : 0), sequel: "beside" };
  }
  const harm = harmTo(roster, target, moments.slice(end, end + 2));
  return { lines: [[attack, ...harm.lines].join(" ")], length: end - start + harm.length };
}

function targetOf(first: Opener): number {
  if (first.type === "declared") return first.target;
  return DEFENCES.includes(first.purpose) ? first.figure : first.against;
}

function openingOf(roster: Roster, moments: readonly Moment[], start: number, first: Opener): string {
  const { before } = moments[start];
  // Blows in one phase land together, so the slain still strike and are struck.
  const isDying = (figure: number): boolean => before.pieces[figure].wounds === 0;
  const who = `${named(roster, first.figure)}${isDying(first.figure) ? ", dying," : ""}`;
  const act = first.type === "rolled" ? first.purpose : first.act;
  // A defence with no attack before it is a bystander's, as under a fireball.
  if (first.type === "rolled" && DEFENCES.includes(act)) return `${who} is caught too`;
  const target = targetOf(first);
  const next = moments.at(start + 1)?.event;
  const isSpell = next?.type === "rolled" && next.purpose === "cast";
  const verb = lookUp(VERBS, act) ?? `${isSpell ? "casts" : "tries"} ${spelledOut(act)} on`;
  const range = act === "shoot" ? `, ${inches(rangeOf(before, first.figure, target))} away` : "";
  const whom = `${isDying(target) ? "the dying " : ""}${named(roster, target)}`;
  return `${who} ${verb} ${target === first.figure ? "itself" : whom}${range}`;
}

function rangeOf({ pieces }: Board, from: number, to: number): number {
  return Math.max(gap(makeBase(pieces[from].base, pieces[from]), makeBase(pieces[to].base, pieces[to])), 0);
}

/** The wound that an attack ends in, if the next moments have one. */
function harmTo(roster: Roster, target: number, next: readonly Moment[]): Passage {
  const [first, second] = [next.at(0)?.event, next.at(1)?.event];
  const isWound = (event?: GameEvent): event is EventOf<"wounded"> =>
    event?.type === "wounded" && event.figure === target;
  if (first?.type === "condition" && first.condition === "song") {
    return { lines: [`${named(roster, target)} dies a death worthy of a song!`], length: isWound(second) ? 2 : 1 };
  }
  return isWound(first) ? { lines: [tellWound(roster, first)], length: 1 } : { lines: [], length: 0 };
}
