import { placed, pointFrom } from "../../../geometry/base.ts";
import { breachBy, figureOnTable, figuresOf, inMelee, nearestFirst, noSuchFigure } from "../../../rules/figures.ts";
import { decision, minorDecision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { canStand } from "../../../rules/standing.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import type { ActionOf, FigureMove } from "./action.ts";
import { attackDice } from "./attack-dice.ts";
import { isSurrounded } from "./contact.ts";
import { canMove, haltedBreach, makeMove, moveBreach } from "./figure-move.ts";
import { inShieldwall } from "./figures.ts";
import { takeLoot } from "./loot.ts";
import type { AutomaticStep, DecisionStep, Figure, Scene, StateDraft, Task } from "./state.ts";
import { membersOf } from "./wall.ts";
import { fillsGap, formWall, formWallBreach, joinWall, joinWallBreach, mayFormWall } from "./wall-forming.ts";
import { faceAbout, faceAboutBreach, moveWall, wallMoveBreach } from "./wall-moving.ts";

type MoveType = "move" | "hold" | "form-wall" | "join-wall" | "wall-move" | "wall-about" | "end-movement";

export const beginMovement: AutomaticStep<"begin-movement"> = {
  begin: (draft, { side }) => draft.next([{ kind: "move", side, order: nearestFirst(draft, side) }]),
};

/** A member's step from the second rank into a gap directly ahead of it, if there is one. */
export function stepIntoGap(scene: Scene, member: Figure): FigureMove | undefined {
  if (!canMove(member) || inMelee(member)) return undefined;
  const { base } = member;
  const ahead = placed(base, pointFrom(base, 0, 1.02), base.facing);
  if (!canStand(scene, member, ahead) || !fillsGap(scene, member, ahead)) return undefined;
  return { figure: member.id, path: [{ x: ahead.x, y: ahead.y }], facing: base.facing };
}

export function hasMoveToMake(scene: Scene, figure: Figure): boolean {
  if (figure.moved || figure.presence !== "table") return false;
  if (!inShieldwall(figure)) return canMove(figure) && !isSurrounded(scene, figure);
  return membersOf(scene, figure).every((member) => !member.moved) || stepIntoGap(scene, figure) !== undefined;
}

function endMovement(draft: StateDraft, side: Side): void {
  // A figure that did not move, or has just come out of melee, can still pick up a marker that it touches.
  if (draft.battle.takesLoot[side]) for (const { id } of figuresOf(draft, side)) takeLoot(draft, id);
}

function figureActionBreach(
  scene: Scene,
  figure: Figure,
  action: ActionOf<Exclude<MoveType, "form-wall" | "end-movement">>,
): Breach | undefined {
  switch (action.type) {
    case "hold":
      return figure.moved ? haltedBreach(scene, figure) : undefined;
    case "move":
      if (inShieldwall(figure)) return breachBy(scene, figure, "wall.move", "is in a shieldwall, which moves as one");
      return haltedBreach(scene, figure) ?? moveBreach(scene, figure, action);
    case "join-wall":
      return joinWallBreach(scene, figure, action);
    default:
      if (!inShieldwall(figure)) return breachBy(scene, figure, "wall.move", "is not in a shieldwall");
      return action.type === "wall-move"
        ? wallMoveBreach(scene, figure, action.distance)
        : faceAboutBreach(scene, figure);
  }
}

function moveOrWithdraw(draft: StateDraft, { figure, path, facing }: FigureMove): void {
  const { foes } = draft.state.figures[figure];
  const move = { figure, path, facing };
  if (foes.length === 0) {
    makeMove(draft, move);
    return;
  }
  const freeAttacks = foes
    .filter((foe) => !draft.state.figures[foe].fleeing)
    .map((attacker): Task => {
      const dice = attackDice(draft.state.figures[attacker].profile, "free-attack");
      return { kind: "attack", attacker, target: figure, type: "free-attack", dice };
    });
  draft.emit?.({ type: "declared", figure, act: "withdraw", target: foes[0] });
  draft.next([...freeAttacks, { kind: "casualties" }, { kind: "withdraw", move }]);
}

export const movement: DecisionStep<"move", MoveType> = {
  answers: ["move", "hold", "form-wall", "join-wall", "wall-move", "wall-about", "end-movement"],
  begin(draft, { side, order }) {
    draft.battle.situations?.refresh(draft);
    const { figures } = draft.state;
    const next = order.find((id) => !figures[id].moved && hasMoveToMake(draft, figures[id]));
    if (next !== undefined) return decision(side, "move", next);
    // A player who has just lined his men up must still be able to declare them a wall.
    const shields = figuresOf(draft, side).filter((figure) => mayFormWall(draft, figure));
    if (shields.length >= draft.battle.data.values.smallestWall) return minorDecision(side, "move");
    endMovement(draft, side);
    return undefined;
  },
  defaultAction({ state: { pending } }) {
    const figure = pending.kind === "decision" ? pending.figure : NONE;
    return figure === NONE ? { type: "end-movement" } : { type: "hold", figure };
  },
  check(scene, { side }, action) {
    if (action.type === "end-movement") return undefined;
    if (action.type === "form-wall") return formWallBreach(scene, side, action);
    const figure = figureOnTable(scene, action.figure);
    return figure?.side === side ? figureActionBreach(scene, figure, action) : noSuchFigure("move.distance");
  },
  decided(draft, task, action) {
    if (action.type === "end-movement") return endMovement(draft, task.side);
    draft.next([task]);
    if (action.type === "form-wall") formWall(draft, action);
    else if (action.type === "move") moveOrWithdraw(draft, action);
    else if (action.type === "join-wall") joinWall(draft, action);
    else if (action.type === "hold") draft.edit(action.figure).moved = true;
    else if (action.type === "wall-about") faceAbout(draft, draft.state.figures[action.figure]);
    else moveWall(draft, draft.state.figures[action.figure], action.distance);
  },
};

export const withdraw: AutomaticStep<"withdraw"> = {
  begin(draft, { move }) {
    if (figureOnTable(draft, move.figure)) makeMove(draft, move, "withdraw");
  },
};
