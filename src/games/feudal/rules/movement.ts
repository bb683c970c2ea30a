import type { Base } from "../../../geometry/base.ts";
import { within } from "../../../geometry/gap.ts";
import { roundPoint } from "../../../geometry/point.ts";
import {
  breachBy,
  exactInches,
  figureOnTable,
  figuresOf,
  idsOf,
  NO_FOES,
  nameOf,
  nearestFirst,
  noSuchFigure,
} from "../../../rules/figures.ts";
import { decision, minorDecision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import type { Move } from "./action.ts";
import { chargeBreach, meetingOf } from "./charge.ts";
import { foesAt, isHeld } from "./engagement.ts";
import { isOnTheTable, isPrisoner, modelsOf } from "./models.ts";
import { endOf, foesAfter, moveBreach, saddleOf, willEngage } from "./move-rules.ts";
import { sideHoldingCaptive } from "./prizes.ts";
import type { AutomaticStep, DecisionStep, Model, Scene, StateDraft } from "./state.ts";
import type { Activation, Task } from "./task.ts";

export function activationOf<Kind extends "move" | "shoot">(
  kind: Kind,
  side: Side,
  order: readonly number[],
): Activation<Kind> {
  return { kind, side, order, caller: NONE, most: order.length };
}

/** One side's part of Move. Its prisoners and the captive go last, to follow those who lead them. */
export const beginMove: AutomaticStep<"begin-move"> = {
  begin(draft, { side }) {
    const { battle, state } = draft;
    const own = modelsOf(draft, battle.members[side]);
    const waking = state.figures
      .filter((model) => model.stance === "unconscious" && model.side === side && isOnTheTable(model))
      .map(
        ({ id }): Task => ({
          kind: "die-test",
          figure: id,
          purpose: "wake",
          need: battle.data.rolls.wake,
          pass: [{ kind: "wake", figure: id }],
        }),
      );
    const order = [
      ...nearestFirst(draft, side).filter((id) => !isPrisoner(state.figures[id])),
      ...idsOf(own.filter(({ presence }) => presence === "reserve")),
      ...idsOf(figuresOf(draft, enemyOf(side)).filter(isPrisoner)),
      ...(sideHoldingCaptive(draft) === side ? [battle.captive] : []),
    ];
    const monks: Task[] =
      side === state.first
        ? [{ kind: "move", side, order: battle.monks, caller: NONE, most: draft.battle.data.values.monksMoved }]
        : [];
    draft.next([
      ...waking,
      { kind: "arrive", side },
      activationOf("move", side, order),
      ...monks,
      { kind: "inspire", side },
    ]);
  },
};

export function canMove(scene: Scene, model: Model): boolean {
  return (
    isOnTheTable(model) && !model.moved && !model.stunned && model.stance !== "unconscious" && !isHeld(scene, model)
  );
}

function haltedBreach(scene: Scene, model: Model): Breach | undefined {
  if (canMove(scene, model)) return undefined;
  if (model.moved) return breachBy(scene, model, "move.rate", "has already moved this turn");
  if (model.stunned) return breachBy(scene, model, "fight.thrown", "was unhorsed, and does nothing more this turn");
  if (model.stance === "unconscious") return breachBy(scene, model, "gear.concussion", "is unconscious");
  return breachBy(scene, model, model.stance === "prone" ? "move.prone" : "move.engage", "is engaged");
}

function heroicMoveBreach(scene: Scene, model: Model, move: Move, caller: number): Breach | undefined {
  if (caller === NONE || caller === model.id) return undefined;
  const { figures } = scene.state;
  const hero = figures[caller];
  if (canMove(scene, hero)) return breachBy(scene, hero, "hero.action", "moves before those who follow him");
  const strays = (end: Base | undefined): boolean =>
    end !== undefined && !within(end, hero.base, scene.battle.data.values.heroicReach + 1e-9);
  const refuse = (how: string): Breach =>
    breachBy(
      scene,
      model,
      "hero.action",
      `must end within ${exactInches(scene.battle.data.values.heroicReach)} of ${nameOf(scene, hero)}${how}`,
    );
  if (strays(endOf(model, move))) return refuse("");
  if (strays(saddleOf(scene, model, move))) return refuse(", and his mount stands further off");
  const meeting = move.charge === undefined ? undefined : meetingOf(scene, model, figures[move.charge]);
  return strays(meeting?.[0]) ? refuse(", and a counter-charge would meet him further off") : undefined;
}

/** Checks a move by a model that may make one. */
export function activationMoveBreach(scene: Scene, model: Model, move: Move, caller: number): Breach | undefined {
  return (
    moveBreach(scene, model, move) ?? chargeBreach(scene, model, move) ?? heroicMoveBreach(scene, model, move, caller)
  );
}

/** Whether a model would be engaging a fearsome enemy, if these became its foes. */
function fears(scene: Scene, model: Model, foes: readonly number[]): boolean {
  return foes.some((id) => !model.foes.includes(id) && scene.state.figures[id].profile.effects.pluckToEngage);
}

function afterPluck(tester: Model, isAfraid: boolean, pass: Task[], fail: Task[] = []): Task[] {
  return isAfraid ? [{ kind: "pluck", figure: tester.id, purpose: "fear", pass, fail }] : pass;
}

/** A move's path, unless it is a charge that its target chooses to meet. `hasTested` if the mover's Pluck test is already due. */
function travelOrCounterCharge(scene: Scene, model: Model, move: Move, hasTested: boolean): Task[] {
  const travel: Task[] = [{ kind: "travel", move, crossed: 0 }];
  const target = move.charge === undefined ? undefined : scene.state.figures[move.charge];
  const ends = target && meetingOf(scene, model, target);
  if (!target || !ends) return travel;
  // At the midpoint either rider may be within reach of other enemies too.
  const chargerFears = !hasTested && fears(scene, model, foesAt(scene, model, ends[0], NO_FOES));
  const targetFears = fears(scene, target, [model.id, ...foesAt(scene, target, ends[1], NO_FOES)]);
  const meeting = afterPluck(model, chargerFears, [{ kind: "meet", charger: model.id, target: target.id }]);
  return [
    {
      kind: "question",
      side: target.side,
      topic: "counter-charge",
      usual: false,
      figure: target.id,
      yes: afterPluck(target, targetFears, meeting, travel),
      no: travel,
    },
  ];
}

/** Starts a legal move: standing up, any Pluck test, any counter-charge, and then the path. */
export function setOut(draft: StateDraft, order: Move): void {
  const { figure, dismount = false, mount = false, charge, engage = NO_FOES } = order;
  const plain: Move = { type: "move", figure, path: order.path.map(roundPoint), dismount, mount, engage };
  const move = charge === undefined ? plain : { charge, ...plain };
  const model = draft.edit(move.figure);
  model.moved = true;
  const isAfraid = fears(draft, model, foesAfter(draft, model, move, endOf(model, move)));
  const going = travelOrCounterCharge(draft, model, move, isAfraid);
  if (model.stance !== "prone") {
    draft.next(afterPluck(model, isAfraid, going));
    return;
  }
  model.spent = 0.5;
  const getUp: Task = { kind: "get-up", figure: model.id };
  // Where getting up is itself what engages the enemy, the test comes first.
  const fearsToRise = fears(draft, model, foesAt(draft, model, model.base, NO_FOES, willEngage(model)));
  draft.next(fearsToRise ? afterPluck(model, true, [getUp, ...going]) : [getUp, ...afterPluck(model, isAfraid, going)]);
}

export function afterActing<Kind extends "move" | "shoot">(
  { kind, side, order, caller, most }: Activation<Kind>,
  figure: number,
  acted: boolean,
): Activation<Kind> {
  const rest = order[0] === figure ? order.slice(1) : order.filter((id) => id !== figure);
  return { kind, side, order: rest, caller, most: acted ? most - 1 : most };
}

export const movement: DecisionStep<"move", "move" | "hold" | "done"> = {
  answers: ["move", "hold", "done"],
  begin(draft, { side, order, most }) {
    draft.battle.situations?.refresh(draft);
    const { figures } = draft.state;
    const next = most > 0 ? order.find((id) => canMove(draft, figures[id])) : undefined;
    if (next === undefined) return undefined;
    const { profile, guards } = figures[next];
    return (profile.kind === "warrior" && guards.length === 0 ? decision : minorDecision)(side, "move", next);
  },
  defaultAction(scene, { order }) {
    const id = order.find((candidate) => canMove(scene, scene.state.figures[candidate]));
    const model = id === undefined ? undefined : scene.state.figures[id];
    return !model || model.profile.kind === "monk" ? { type: "done" } : { type: "hold", figure: model.id };
  },
  check(scene, { order, caller }, action) {
    if (action.type === "done") return undefined;
    const model = figureOnTable(scene, action.figure);
    if (!model) return noSuchFigure("move.rate");
    const halted = haltedBreach(scene, model);
    if (halted) return halted;
    if (!order.includes(model.id))
      return breachBy(
        scene,
        model,
        caller === NONE ? "move.rate" : "hero.action",
        "is not one of those who may move now",
      );
    return action.type === "move" ? activationMoveBreach(scene, model, action, caller) : undefined;
  },
  decided(draft, task, action) {
    if (action.type === "done") return;
    draft.next([afterActing(task, action.figure, action.type === "move")]);
    // Standing still is not a move: one who stays out of a heroic move keeps his own, and a rider may yet counter-charge.
    if (action.type === "move") setOut(draft, action);
    else if (action.figure === task.caller) draft.edit(action.figure).moved = true;
  },
};
