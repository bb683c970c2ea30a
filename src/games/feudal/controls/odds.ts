// The odds that the board shows for a shot or a charge.
import { meleeOdds, percent } from "../../common/odds-words.ts";
import { forecastOf } from "../ai/forecast.ts";
import type { ActionOf, FeudalAction } from "../rules/action.ts";
import { expectation } from "../rules/chances.ts";
import { lineOfShot } from "../rules/line-of-shot.ts";
import { isMounted } from "../rules/models.ts";
import { missileChain, RIDER_TEST, shotNeed, woundChain } from "../rules/roll-chains.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import { missileAt } from "../rules/shot.ts";
import type { Scene, State } from "../rules/state.ts";

/** For one missile, with no Power or Faith spent. */
function shotOdds(scene: Scene, action: ActionOf<"shoot">): string | undefined {
  const { data } = scene.battle;
  const [shooter, target] = [scene.state.figures[action.figure], scene.state.figures[action.target]];
  const arm = shooter.profile.missiles.find(({ name }) => name === action.weapon);
  const line = lineOfShot(scene, shooter, target);
  if (!arm || typeof line === "string") return undefined;
  const hit = { source: "shot", strength: arm.strength, arm } as const;
  const wounds = woundChain(expectation, data, hit, { profile: target.profile }, 1, 0);
  const onTarget = isMounted(target) ? expectation(RIDER_TEST, wounds, 0) : wounds;
  const ends = { onTarget, missed: 0, onOther: () => 0 };
  const chance = missileChain(expectation, data, missileAt(scene, shooter, arm, target, line), ends);
  const needs = shotNeed(shooter.profile, arm);
  return `Hits on ${needs}+${line.length > 0 ? `, with ${line.length} in the way` : ""}; about ${percent(chance)} to wound`;
}

export function oddsOf(game: FeudalGame, state: State, action: FeudalAction): string | undefined {
  const { battle } = game;
  if (action.type === "shoot") return shotOdds({ battle, state }, action);
  if (action.type !== "move") return undefined;
  const after: Scene = { battle, state: { ...game.apply(state, action), phase: "fight" } };
  return meleeOdds(after, forecastOf(after), action.figure);
}
