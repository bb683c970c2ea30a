// The odds that the board shows for a shot or a charge.

import { meleeOdds, percent } from "../../common/odds-words.ts";
import { FEATURES } from "../ai/assessor.ts";
import type { ActionOf, FeudalAction } from "../rules/action.ts";
import { lineOfShot } from "../rules/line-of-shot.ts";
import { shotNeed } from "../rules/roll-chains.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import type { Scene, State } from "../rules/state.ts";
import { shotExpectation } from "../rules/wound-chances.ts";

/** For one missile, with no Power or Faith spent. */
function shotOdds(scene: Scene, action: ActionOf<"shoot">): string | undefined {
  const [shooter, target] = [scene.state.figures[action.figure], scene.state.figures[action.target]];
  const arm = shooter.profile.missiles.find(({ name }) => name === action.weapon);
  const line = lineOfShot(scene, shooter, target);
  if (!arm || !line) return undefined;
  const chance = shotExpectation(scene, shooter, arm, target, line, ({ id }, onMount) =>
    Number(id === target.id && !onMount),
  );
  const needs = shotNeed(shooter.profile, arm);
  return `Hits on ${needs}+${line.length > 0 ? `, with ${line.length} in the way` : ""}; about ${percent(chance)} to wound`;
}

export function oddsOf(game: FeudalGame, state: State, action: FeudalAction): string | undefined {
  const { battle } = game;
  if (action.type === "shoot") return shotOdds({ battle, state }, action);
  if (action.type !== "move") return undefined;
  const after: Scene = { battle, state: { ...game.apply(state, action), phase: "fight" } };
  return meleeOdds(after, FEATURES, action.figure);
}
