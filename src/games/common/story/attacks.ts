import { NONE } from "../../../state/game-state.ts";
import { counted, inches, lookUp, spelledOut } from "../../../text/words.ts";
import { gapBetween } from "../board.ts";
import { extraWording, type Moment, type Passage, type Story } from "../wording.ts";
import { pointsOf, type Rolled, rollWording, throwAt, verdictOf } from "./dice.ts";
import { type EventOf, eventAt, line, named } from "./moment.ts";

/** The first event of an attack. */
export type Opener = Rolled | EventOf<"declared">;

export function hitsClause(passed: number, dice: number): string {
  if (passed === 0) return "a miss";
  return dice === 1 ? "a hit" : counted(passed, "hit");
}

export function isPartOfAttack(story: Story, roll: Rolled): boolean {
  return roll.figure !== NONE && roll.against !== NONE && rollWording(story, roll).clause !== undefined;
}

/** A phase without the declarations of shots and blows that their own dice will tell of. */
export function withoutRolledDeclarations(moments: readonly Moment[]): Moment[] {
  const rolled = new Set(
    moments.flatMap(({ event }) =>
      event.type === "rolled" ? `${event.figure} ${event.purpose} ${event.against}` : [],
    ),
  );
  return moments.filter(
    ({ event }) => event.type !== "declared" || !rolled.has(`${event.figure} ${event.act} ${event.target}`),
  );
}

/** An act that has no target, with any points that it costs. */
export function tellAct({ wording, roster, moments }: Story, start: number, event: EventOf<"declared">): Passage {
  const { figure, act } = event;
  const deed = `${named(roster, figure)} ${lookUp(wording.acts, act) ?? `declares ${spelledOut(act)}`}`;
  const spent = eventAt(moments, start + 1, "spent");
  return spent?.figure === figure ? line(`${deed}, for ${pointsOf(spent)}.`, 2) : line(`${deed}.`);
}

/** A spell or other act from its declaration, or an attack from its first die, with the wound that it ends in. */
export function tellAttack(story: Story, start: number, first: Opener): Passage {
  const { opening, clauses, end } = attackAt(story, start, first);
  const harm = harmTo(story, end, targetOf(story, first));
  const attack = `${opening}${clauses.length > 0 ? ": " : ""}${clauses.join(", ")}.`;
  return line([attack, ...harm.lines].join(" "), end - start + harm.length);
}

/** Who attacks whom, a clause for each roll of the attack and the defence, and the index of the moment after them. */
export function attackAt(
  story: Story,
  start: number,
  first: Opener,
): { opening: string; clauses: string[]; end: number } {
  const target = targetOf(story, first);
  const belongs = (roll: Rolled, index: number): boolean => {
    if (index === start || roll.isReroll || (rollWording(story, roll).isDefence && roll.figure === target)) return true;
    return first.type === "declared" && index === start + 1 && roll.figure === first.figure && roll.against === target;
  };
  const clauses: string[] = [];
  let end = first.type === "declared" ? start + 1 : start;
  for (;;) {
    const roll = eventAt(story.moments, end, "rolled");
    if (!roll || !belongs(roll, end)) return { opening: openingOf(story, start, first), clauses, end };
    const thrown = throwAt(story, end, roll);
    const clause = rollWording(story, roll).clause?.(thrown.passed, roll.results.length);
    const told = clause ? `${clause} ${thrown.dice}` : `${spelledOut(roll.purpose)} ${verdictOf(thrown)}`;
    clauses.push(roll.isReroll ? `on a re-roll ${told}` : told);
    end += thrown.length;
  }
}

function targetOf(story: Story, first: Opener): number {
  if (first.type === "declared") return first.target;
  return rollWording(story, first).isDefence ? first.figure : first.against;
}

function openingOf(story: Story, start: number, first: Opener): string {
  const { wording, roster, moments } = story;
  const { pieces } = moments[start].before;
  // Where blows land together, the slain still strike and are struck.
  const isDying = (figure: number): boolean => pieces[figure].wounds === 0;
  const who = `${named(roster, first.figure)}${isDying(first.figure) ? ", dying," : ""}`;
  // A defence with no attack before it is a bystander's.
  if (first.type === "rolled" && rollWording(story, first).isDefence) return `${who} is caught too`;
  const act = first.type === "rolled" ? first.purpose : first.act;
  const target = targetOf(story, first);
  const next = eventAt(moments, start + 1, "rolled");
  const isSpell = next && rollWording(story, next).attack === "spell";
  const verb = lookUp(wording.acts, act) ?? `${isSpell ? "casts" : "tries"} ${spelledOut(act)} on`;
  const isShot = lookUp(wording.rolls, act)?.attack === "shot";
  const range = isShot ? `, ${inches(gapBetween(pieces[first.figure], pieces[target]))} away` : "";
  const whom = `${isDying(target) ? "the dying " : ""}${named(roster, target)}`;
  return `${who} ${verb} ${target === first.figure ? "itself" : whom}${range}`;
}

/** The wound that an attack ends in, if the moments from `start` have one. */
function harmTo(story: Story, start: number, target: number): Passage {
  const { wording, roster, moments } = story;
  const condition = eventAt(moments, start, "condition")?.condition;
  const death = condition && lookUp(wording.conditions, condition)?.death;
  const wound = eventAt(moments, death ? start + 1 : start, "wounded");
  const isWounded = wound?.figure === target;
  if (death) return line(`${named(roster, target)} ${death}`, isWounded ? 2 : 1);
  return isWounded ? line(tellWound(story, wound)) : { lines: [], length: 0 };
}

/** `fate` is what the last wound makes of a warrior. */
export function tellWound({ wording, roster }: Story, wound: EventOf<"wounded">, fate = "slain"): string {
  const who = named(roster, wound.figure);
  if (wound.woundsLeft > 0) return `${who} is down to ${counted(wound.woundsLeft, "wound")}.`;
  return `${who} is ${extraWording(wording, roster[wound.figure])?.fate ?? fate}!`;
}
