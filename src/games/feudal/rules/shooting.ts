import {
  breachBy,
  figureOnTable,
  figuresOf,
  inMelee,
  NO_FOES,
  nearestFirst,
  noSuchFigure,
} from "../../../rules/figures.ts";
import { decision, plainDie } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { NONE } from "../../../state/game-state.ts";
import type { ActionOf } from "./action.ts";
import { hasLine, lineFault } from "./line-of-shot.ts";
import { isNear, isOnTheTable, isPrisoner, isReady } from "./models.ts";
import { endOf, foesAfter, moveBreach } from "./move-rules.ts";
import { activationOf, afterActing, setOut } from "./movement.ts";
import type { Arm } from "./profile.ts";
import { shotsOf } from "./roll-chains.ts";
import type { AutomaticStep, DecisionStep, Model, RollStep, Scene } from "./state.ts";
import type { Task } from "./task.ts";

const FAULTS = {
  "gear.move-or-shoot": "has moved, and cannot use that weapon",
  "gear.reduced-movement": "has made over half a move, and cannot use that weapon",
  "loot.carry": "is carrying loot",
  "hire.camp-follower": "cannot attack the camp follower until she attacks",
  "ransom.escort": "cannot shoot at a prisoner",
  "skill.stealthy": "cannot pick out a stealthy model from over",
  "shoot.friends": "has a friend in the way, or in that fight",
  "shoot.roll": "has that target out of range or sight",
};

type Fault = keyof typeof FAULTS;

/** The rule that keeps a model from using a missile weapon this turn, if any. */
export function weaponFault(shooter: Model, { effects }: Arm): Fault | undefined {
  if (shooter.marker !== NONE) return "loot.carry";
  if (effects.cannotMoveAndShoot && shooter.walked) return "gear.move-or-shoot";
  return effects.halfMoveToShoot && shooter.spent > 0.5 + 1e-3 ? "gear.reduced-movement" : undefined;
}

/** The rule that forbids a shot at a model, its line aside. */
export function targetFault({ battle }: Scene, shooter: Model, target: Model, { range }: Arm): Fault | undefined {
  if (target.peaceful) return "hire.camp-follower";
  if (isPrisoner(target)) return "ransom.escort";
  if (!isNear(shooter, target, range)) return "shoot.roll";
  const { seenWithin } = target.profile.effects;
  if (seenWithin !== null && !isNear(shooter, target, seenWithin)) return "skill.stealthy";
  return target.foes.some((foe) => foe !== shooter.id) && !battle.lifeIsCheap[shooter.side]
    ? "shoot.friends"
    : undefined;
}

function shotFault(scene: Scene, shooter: Model, target: Model, arm: Arm): Fault | undefined {
  return weaponFault(shooter, arm) ?? targetFault(scene, shooter, target, arm) ?? lineFault(scene, shooter, target);
}

export function hasShot(scene: Scene, shooter: Model): boolean {
  const { figures } = scene.state;
  return shooter.profile.missiles.some(
    (arm) =>
      !weaponFault(shooter, arm) &&
      scene.battle.opponents[shooter.side].some(
        (id) =>
          isOnTheTable(figures[id]) &&
          !targetFault(scene, shooter, figures[id], arm) &&
          hasLine(scene, shooter, figures[id]),
      ),
  );
}

function isFreeToAct(model: Model): boolean {
  return isReady(model) && !model.shot && !inMelee(model);
}

/** A fast shooter's one shot at the enemy that has just engaged it. */
export function freeShot(scene: Scene, shooter: Model, target: Model): Task[] {
  if (!shooter.profile.effects.shootsWhenEngaged || !isReady(shooter) || shooter.foes.length > 1) return [];
  const missile = shooter.profile.missiles.findIndex((arm) => !shotFault(scene, shooter, target, arm));
  return missile === -1 ? [] : [{ kind: "shot", figure: shooter.id, target: target.id, missile }];
}

export const beginShoot: AutomaticStep<"begin-shoot"> = {
  begin(draft, { side }) {
    const acts = ({ profile }: Model): boolean => profile.missiles.length > 0 || profile.effects.dashes;
    const order = nearestFirst(draft, side, figuresOf(draft, side).filter(acts));
    draft.next([activationOf("shoot", side, order)]);
  },
};

function shootBreach(scene: Scene, shooter: Model, action: ActionOf<"shoot">): Breach | undefined {
  const arm = shooter.profile.missiles.find(({ name }) => name === action.weapon);
  if (!arm) return breachBy(scene, shooter, "shoot.roll", "has no such missile weapon");
  const target = figureOnTable(scene, action.target);
  if (!target || !scene.battle.opponents[shooter.side].includes(target.id)) return noSuchFigure("shoot.roll");
  const rule = shotFault(scene, shooter, target, arm);
  const limit = rule === "skill.stealthy" ? ` ${target.profile.effects.seenWithin}"` : "";
  return rule && breachBy(scene, shooter, rule, FAULTS[rule] + limit);
}

export const shooting: DecisionStep<"shoot", "shoot" | "dash" | "hold" | "done"> = {
  answers: ["shoot", "dash", "hold", "done"],
  begin(draft, { side, order, caller }) {
    const next = order.find((id) => {
      const model = draft.state.figures[id];
      return isFreeToAct(model) && ((caller === NONE && model.profile.effects.dashes) || hasShot(draft, model));
    });
    return next === undefined ? undefined : decision(side, "shoot", next);
  },
  defaultAction: () => ({ type: "done" }),
  check(scene, { order, caller }, action) {
    if (action.type === "done") return undefined;
    const model = figureOnTable(scene, action.figure);
    if (model && inMelee(model)) return breachBy(scene, model, "move.engage", "is engaged");
    if (model?.stance === "prone") return breachBy(scene, model, "move.prone", "is on the ground");
    if (!model || !order.includes(model.id) || !isFreeToAct(model))
      return noSuchFigure(caller === NONE ? "shoot.roll" : "hero.action");
    if (action.type === "shoot") return shootBreach(scene, model, action);
    return action.type === "dash" && !model.profile.effects.dashes
      ? breachBy(scene, model, "skill.fast", "does not have that skill")
      : undefined;
  },
  decided(draft, task, action) {
    if (action.type === "done") return;
    const { figure } = action;
    draft.next([afterActing(task, figure, true)]);
    if (action.type === "hold") return;
    const model = draft.edit(figure);
    model.shot = true;
    if (action.type === "dash") {
      draft.next([{ kind: "dash-roll", figure }]);
      return;
    }
    const missile = model.profile.missiles.findIndex(({ name }) => name === action.weapon);
    const shot: Task = { kind: "shot", figure, target: action.target, missile };
    draft.next(new Array<Task>(shotsOf(model.profile.missiles[missile])).fill(shot));
  },
};

export const dashRoll: RollStep<"dash-roll"> = {
  begin: ({ state }, { figure }) => plainDie(state.figures[figure].side, "dash", figure),
  rolled(draft, { figure }, [die]) {
    const laden = draft.state.figures[figure].marker !== NONE;
    draft.next([{ kind: "dash", figure, inches: laden ? die / 2 : die }]);
  },
};

export const dash: DecisionStep<"dash", "move" | "hold"> = {
  answers: ["move", "hold"],
  begin: ({ state }, { figure }) => decision(state.figures[figure].side, "dash", figure),
  defaultAction: (_scene, { figure }) => ({ type: "hold", figure }),
  check(scene, { figure, inches }, action) {
    if (action.figure !== figure) return noSuchFigure("skill.fast");
    if (action.type === "hold") return undefined;
    const model = scene.state.figures[figure];
    const breach = moveBreach(scene, model, action, inches);
    if (breach) return breach;
    const fights =
      action.charge !== undefined ||
      (action.engage ?? NO_FOES).length > 0 ||
      foesAfter(scene, model, action, endOf(model, action)).length > 0;
    return fights ? breachBy(scene, model, "skill.fast", "cannot dash into a fight") : undefined;
  },
  decided(draft, _task, action) {
    if (action.type === "move") setOut(draft, action);
  },
};
