import { bestBy } from "../../../arrays/ranking.ts";
import { type Face, FRONT, faceToward, inArc, spanOnFace } from "../../../geometry/arc.ts";
import { breachBy } from "../../../rules/figures.ts";
import { decision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import type { ActionOf } from "./action.ts";
import { declare } from "./attack.ts";
import { attackDice } from "./attack-dice.ts";
import { inShieldwall } from "./figures.ts";
import type { DecisionStep, Figure, Scene, StateDraft } from "./state.ts";
import { spearTargets } from "./wall-forming.ts";

export type Strike = ActionOf<"strike">;

/** An enemy must cover this much of a figure's front to be directly ahead, and not merely at its corner. */
const FRONTAGE = 0.1;

export function frontAfter({ state }: Scene, figure: Figure, face: number | undefined): Face {
  return face === undefined ? FRONT : faceToward(figure.base, state.figures[face].base);
}

/** Whether a figure has, or can turn to have, an enemy in its arc. One in a shieldwall cannot turn. */
export function canFace(figure: Figure, enemy: Figure): boolean {
  return !inShieldwall(figure) || inArc(figure.base, FRONT, enemy.base);
}

function inReach(scene: Scene, figure: Figure): readonly number[] {
  return figure.spearing ? [...new Set([...figure.foes, ...spearTargets(scene, figure)])] : figure.foes;
}

/** The enemies that a figure may strike with one side of its base as its front. */
export function strikable(scene: Scene, figure: Figure, front: Face): Figure[] {
  return inReach(scene, figure)
    .map((id) => scene.state.figures[id])
    .filter((enemy) => inArc(figure.base, front, enemy.base));
}

function isDirectlyAhead(figure: Figure, front: Face, enemy: Figure): boolean {
  if (!figure.foes.includes(enemy.id) || faceToward(figure.base, enemy.base) !== front) return false;
  const { from, to } = spanOnFace(figure.base, front, enemy.base);
  return to - from > FRONTAGE;
}

/** Each way that a figure could face, as the `face` of a strike. Not turning comes first. */
export function facingsOf(scene: Scene, figure: Figure): (number | undefined)[] {
  const facings: (number | undefined)[] = [undefined];
  if (inShieldwall(figure)) return facings;
  const fronts: Face[] = [FRONT];
  for (const foe of figure.foes) {
    const front = frontAfter(scene, figure, foe);
    if (fronts.includes(front)) continue;
    fronts.push(front);
    facings.push(foe);
  }
  return facings;
}

/** Every attack on `victim`, except that the first goes to an enemy directly ahead if `victim` is not one. */
export function strikeAt(scene: Scene, figure: Figure, face: number | undefined, victim: Figure): Strike {
  const targets = [victim.id];
  for (let left = attackDice(figure.profile, "strike"); left > 1; left--) targets.push(victim.id);
  if (figure.foes.some((foe) => foe !== victim.id)) {
    const front = frontAfter(scene, figure, face);
    if (!isDirectlyAhead(figure, front, victim))
      targets[0] = figure.foes.find((foe) => isDirectlyAhead(figure, front, scene.state.figures[foe])) ?? victim.id;
  }
  return face === undefined ? { type: "strike", targets } : { type: "strike", face, targets };
}

/** Strikes an enemy in front if there is one, and otherwise turns to one. */
function usualStrike(scene: Scene, figure: Figure): Strike {
  const walled = inShieldwall(figure);
  const choices = walled ? strikable(scene, figure, FRONT) : figure.foes.map((foe) => scene.state.figures[foe]);
  const victim =
    choices.length === 1
      ? choices[0]
      : bestBy(choices, (enemy) => Number(isDirectlyAhead(figure, FRONT, enemy)) + tieBreak(enemy.base));
  if (!victim) throw new Error("a figure with nobody in reach was asked to strike");
  const turns = !walled && faceToward(figure.base, victim.base) !== FRONT;
  return strikeAt(scene, figure, turns ? victim.id : undefined, victim);
}

function strikeBreach(scene: Scene, figure: Figure, { face, targets }: Strike): Breach | undefined {
  if (face !== undefined) {
    if (inShieldwall(figure)) return breachBy(scene, figure, "melee.face", "is in a shieldwall, and cannot turn");
    if (!figure.foes.includes(face))
      return breachBy(scene, figure, "melee.face", "can turn only to an enemy touching it");
  }
  const attacks = attackDice(figure.profile, "strike");
  if (targets.length !== attacks)
    return breachBy(scene, figure, "melee.roll", `must name a target for each of its ${attacks} Attacks`);
  const reach = inReach(scene, figure);
  if (!targets.every((id) => reach.includes(id))) {
    return breachBy(scene, figure, figure.spearing ? "wall.spears" : "melee.roll", "cannot reach that figure");
  }
  const front = frontAfter(scene, figure, face);
  const { figures } = scene.state;
  if (!targets.every((id) => inArc(figure.base, front, figures[id].base))) {
    return breachBy(scene, figure, "figure.arc", "cannot strike a figure behind it");
  }
  const ahead = figure.foes.filter((foe) => isDirectlyAhead(figure, front, figures[foe]));
  if (ahead.length === 0) return undefined;
  if (inShieldwall(figure)) {
    return ahead.includes(targets[0])
      ? undefined
      : breachBy(scene, figure, "wall.target", "must strike first at the enemy directly ahead");
  }
  return targets.some((id) => ahead.includes(id))
    ? undefined
    : breachBy(scene, figure, "melee.roll", "must make one attack on the enemy directly ahead");
}

function declareStrike(draft: StateDraft, id: number, { face, targets }: Strike): void {
  draft.edit(id).front = frontAfter(draft, draft.state.figures[id], face);
  targets.forEach((target, index) => {
    if (targets.indexOf(target) !== index) return;
    declare(draft, { attacker: id, target, type: "strike", dice: targets.filter((other) => other === target).length });
  });
}

export const strike: DecisionStep<"strike", "strike"> = {
  answers: ["strike"],
  begin(draft, { figure: id }) {
    const figure = draft.state.figures[id];
    if (figure.acted || figure.fleeing) return undefined;
    const choices = inShieldwall(figure) ? strikable(draft, figure, FRONT).length : figure.foes.length;
    if (choices > 1) return decision(figure.side, "strike", id);
    if (choices === 1) declareStrike(draft, id, usualStrike(draft, figure));
    return undefined;
  },
  defaultAction: (scene, { figure }) => usualStrike(scene, scene.state.figures[figure]),
  check: (scene, { figure }, action) => strikeBreach(scene, scene.state.figures[figure], action),
  decided: (draft, { figure }, action) => declareStrike(draft, figure, action),
};
