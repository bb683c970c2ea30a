// The odds that the board shows for a shot, a charge, a weapon or some Hits.

import { sum } from "d3-array";
import { nameOf } from "../../../rules/figures.ts";
import type { Decision } from "../../../state/game-state.ts";
import { listed } from "../../../text/words.ts";
import type { Odds } from "../../common/controls.ts";
import { meleeOdds, percent } from "../../common/odds-words.ts";
import { FEATURES } from "../ai/assessor.ts";
import type { ActionOf, FeudalAction } from "../rules/action.ts";
import { hitsInDuel } from "../rules/defaults.ts";
import { opponentsIn } from "../rules/fight.ts";
import { lineOfShot } from "../rules/line-of-shot.ts";
import { endOf, foesAfter } from "../rules/move-rules.ts";
import { shotNeed } from "../rules/roll-chains.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import type { Model, Scene, State } from "../rules/state.ts";
import { blowChance, shotExpectation } from "../rules/wound-chances.ts";

/** For one missile, with no Power or Faith spent. */
export function shotOdds(scene: Scene, action: ActionOf<"shoot">): Odds | undefined {
  const [shooter, target] = [scene.state.figures[action.figure], scene.state.figures[action.target]];
  const arm = shooter.profile.missiles.find(({ name }) => name === action.weapon);
  const line = lineOfShot(scene, shooter, target);
  if (!arm || !line) return undefined;
  const chance = shotExpectation(scene, shooter, arm, target, line, ({ id }, onMount) =>
    Number(id === target.id && !onMount),
  );
  const needs = shotNeed(shooter.profile, arm);
  const inTheWay = line.length > 0 ? `, with ${line.length} in the way` : "";
  return { words: `Hits on ${needs}+${inTheWay}; about ${percent(chance)} to wound`, chance };
}

/** Alone, against the first enemy in the fight and his first weapon. */
function weaponOdds(scene: Scene, model: Model, { weapon }: ActionOf<"weapon">): Odds | undefined {
  const [enemy] = opponentsIn(scene, model);
  const arm = model.profile.arms.find(({ name }) => name === weapon);
  if (!arm) return undefined;
  const [dealt, taken] = hitsInDuel(model, arm, enemy);
  const wounds = (hits: readonly number[], each: number): number =>
    sum(hits, (chance, count) => chance * (1 - (1 - each) ** count));
  const chance = wounds(dealt, blowChance(scene, model, arm, enemy.profile));
  const risk = wounds(taken, blowChance(scene, enemy, enemy.profile.arms[0], model.profile));
  const words = `One against one, ${percent(chance)} to wound ${nameOf(scene, enemy)}; ${percent(risk)} to be wounded`;
  return { words, chance, risk };
}

/** Before any doubling, Power or Faith. */
function blowsOdds(scene: Scene, { blows }: ActionOf<"blows">): Odds | undefined {
  const { figures, hands } = scene.state;
  const unhurt = new Map<string, number>();
  for (const { by, target, mount } of blows) {
    const arm = figures[by].profile.arms[hands.find(({ figure }) => figure === by)?.arm ?? 0];
    const profile = mount ? scene.battle.profiles[figures[target].mount] : figures[target].profile;
    const victim = nameOf(scene, figures[target]) + (mount ? "'s mount" : "");
    unhurt.set(victim, (unhurt.get(victim) ?? 1) * (1 - blowChance(scene, figures[by], arm, profile)));
  }
  if (blows.length === 0) return undefined;
  const words = listed([...unhurt].map(([victim, spared]) => `${percent(1 - spared)} to wound ${victim}`));
  return { words, chance: 1 - Math.min(...unhurt.values()) };
}

export function oddsOf(game: FeudalGame, state: State, action: FeudalAction): Odds | undefined {
  const { battle } = game;
  const scene = { battle, state };
  if (action.type === "shoot") return shotOdds(scene, action);
  if (action.type === "weapon") return weaponOdds(scene, state.figures[(state.pending as Decision).figure], action);
  if (action.type === "blows") return blowsOdds(scene, action);
  if (action.type !== "move") return undefined;
  // Dice or a counter-charge may come before he arrives, so he is set down where he means to end.
  const model = state.figures[action.figure];
  const end = endOf(model, action);
  const after = game.apply(state, action);
  const foes = foesAfter(scene, model, action, end);
  if (foes.length === 0) return undefined;
  const hasArrived = after.figures[model.id].foes.length > 0;
  const figures = after.figures.map((other) =>
    other.id === model.id
      ? { ...other, base: end, foes }
      : foes.includes(other.id)
        ? { ...other, foes: [...other.foes, model.id] }
        : other,
  );
  const engaged: State = { ...after, figures: hasArrived ? after.figures : figures, phase: "fight" };
  return meleeOdds({ battle, state: engaged }, FEATURES, action.figure);
}
