import { FRONT, inArc } from "../../../geometry/arc.ts";
import { placed } from "../../../geometry/base.ts";
import { gap, within } from "../../../geometry/gap.ts";
import { distance, type Point, roundPoint } from "../../../geometry/point.ts";
import { breachBy, figureOnTable, figuresOf, inches, noSuchFigure } from "../../../rules/figures.ts";
import { dropLoot } from "../../../rules/markers.ts";
import { decision } from "../../../rules/procedure.ts";
import { bestBy, tieBreak } from "../../../rules/ranking.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { MOVE_TOLERANCE, standingBreach, touches } from "../../../rules/standing.ts";
import { passes } from "../../../state/game-state.ts";
import { parted } from "../../../table/ground.ts";
import { isOnTable } from "../../../table/table.ts";
import type { Cast } from "./action.ts";
import { foesAt, relocate } from "./contact.ts";
import { rollUnder } from "./figures.ts";
import { remove } from "./losses.ts";
import { moraleRoll } from "./morale.ts";
import { hasHandsFree } from "./shooting.ts";
import { canSee } from "./sight.ts";
import type { DecisionStep, Figure, RollStep, Scene, StateDraft, Task } from "./state.ts";
import { leaveWall } from "./wall.ts";

const FAULTS = {
  "magic.cast": "is out of range",
  "figure.arc": "is behind the Wizard",
  "shoot.sight": "is out of sight",
};

/** The rule that puts a figure beyond a Wizard's spells, if any. */
export function spellFault(scene: Scene, wizard: Figure, target: Figure): keyof typeof FAULTS | undefined {
  if (target.id === wizard.id) return undefined;
  if (!within(wizard.base, target.base, scene.battle.data.magic.range + 1e-9)) return "magic.cast";
  if (!inArc(wizard.base, FRONT, target.base)) return "figure.arc";
  return canSee(scene, wizard, target) ? undefined : "shoot.sight";
}

export function teleportRange({ battle }: Scene, wizard: Figure, target: Figure): number {
  return target.side === wizard.side ? battle.data.magic.teleportFriend : battle.data.magic.teleportEnemy;
}

export function teleportBreach(
  scene: Scene,
  wizard: Figure,
  target: Figure,
  to: Point | undefined,
): Breach | undefined {
  const refuse = (cause: string): Breach => breachBy(scene, target, "magic.teleport", cause);
  if (!to) return refuse("needs a place to be sent to");
  const base = placed(target.base, to, target.base.facing);
  const range = teleportRange(scene, wizard, target);
  if (!(distance(target.base, base) <= range + MOVE_TOLERANCE)) return refuse(`can be sent at most ${inches(range)}`);
  if (!isOnTable(scene.battle.ground.table, base)) {
    return target.side === wizard.side ? refuse("is a friend, and cannot be sent off the table") : undefined;
  }
  const breach = standingBreach(scene, target, base);
  if (breach) return { rule: "magic.teleport", message: breach.message };
  return foesAt(scene, target, base).length > 0 ? refuse("cannot be sent into contact with its enemies") : undefined;
}

function castBreach(scene: Scene, wizard: Figure, cast: Cast): Breach | undefined {
  if (!wizard.profile.spells.includes(cast.spell))
    return breachBy(scene, wizard, "magic.cast", "does not know that spell");
  const target = figureOnTable(scene, cast.target);
  if (!target) return noSuchFigure("magic.cast");
  const rule = spellFault(scene, wizard, target);
  if (rule) return breachBy(scene, target, rule, FAULTS[rule]);
  return cast.spell === "teleport" ? teleportBreach(scene, wizard, target, cast.to) : undefined;
}

export const cast: DecisionStep<"cast", "cast" | "pass"> = {
  answers: ["cast", "pass"],
  begin({ state }, { figure }) {
    const wizard = state.figures[figure];
    return hasHandsFree(wizard) ? decision(wizard.side, "cast", figure) : undefined;
  },
  usual: () => ({ type: "pass" }),
  check: (scene, { figure }, action) =>
    action.type === "pass" ? undefined : castBreach(scene, scene.state.figures[figure], action),
  decided(draft, { figure }, action) {
    if (action.type === "pass") return;
    draft.edit(figure).acted = true;
    draft.tell?.({ type: "declared", figure, act: action.spell, target: action.target });
    draft.next([{ kind: "spell", figure, cast: action }]);
  },
};

export const spell: RollStep<"spell"> = {
  begin: ({ battle, state }, { figure, cast }) =>
    rollUnder("cast", state.figures[figure], cast.target, 1, battle.data.magic.roll),
  rolled(draft, { figure, cast }, [die], roll) {
    if (!passes(roll, die)) return;
    const target = draft.state.figures[cast.target];
    if (cast.spell === "fireball") fireball(draft, figure, target);
    else if (cast.spell === "paranoia") paranoia(draft, target);
    else if (target.side === roll.side) teleport(draft, cast);
    else draft.next([{ kind: "resist", figure, cast }]);
  },
};

export const resist: RollStep<"resist"> = {
  begin: ({ state }, { figure, cast }) => ({ ...moraleRoll("resist", state.figures[cast.target]), against: figure }),
  rolled(draft, { cast }, [die], roll) {
    if (!passes(roll, die)) teleport(draft, cast);
  },
};

/** The target of a fireball, and everyone touching it. */
export function caughtInFireball(scene: Scene, target: Figure): Figure[] {
  const beside = scene.state.figures.filter(
    (other) => other.presence === "table" && other.id !== target.id && touches(scene, target.base, other.base),
  );
  return [target, ...beside];
}

function fireball(draft: StateDraft, attacker: number, target: Figure): void {
  // No die scored these hits, so none of them can be a 1.
  const hits = new Array<number>(draft.battle.data.magic.fireballHits).fill(0);
  const saves = caughtInFireball(draft, target).map(
    ({ id }): Task => ({ kind: "save", attacker, target: id, blow: "fireball", hits }),
  );
  draft.next([...saves, { kind: "casualties" }]);
}

/** The friend that a paranoid figure would turn on. */
export function paranoiaVictim(scene: Scene, target: Figure): Figure | undefined {
  if (target.fleeing) return undefined;
  const { ground, data } = scene.battle;
  const near = figuresOf(scene, target.side).filter(
    ({ id, base }) =>
      id !== target.id &&
      within(target.base, base, data.magic.paranoiaReach + 1e-9) &&
      !parted(ground, target.base, base),
  );
  return bestBy(near, ({ base }) => tieBreak(base) - gap(target.base, base));
}

function paranoia(draft: StateDraft, target: Figure): void {
  const victim = paranoiaVictim(draft, target);
  leaveWall(draft, target.id);
  if (!victim) return;
  draft.next([
    { kind: "attack", attacker: target.id, target: victim.id, blow: "paranoia", dice: target.profile.attacks },
    { kind: "casualties" },
  ]);
}

function teleport(draft: StateDraft, { target, to }: Cast): void {
  const { base } = draft.state.figures[target];
  const end = roundPoint(to ?? base);
  dropLoot(draft, target);
  draft.tell?.({ type: "moved", figure: target, manner: "teleport", path: [end], facing: base.facing, engages: [] });
  leaveWall(draft, target);
  relocate(draft, target, placed(base, end, base.facing));
  if (!isOnTable(draft.battle.ground.table, end)) remove(draft, target, "dead", "magic.teleport");
}
