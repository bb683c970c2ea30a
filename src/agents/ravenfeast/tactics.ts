import type { RavenfeastGame } from "../../rules/ravenfeast/ruleset.ts";
import type { State } from "../../rules/ravenfeast/state.ts";
import type { Decision } from "../../state/game-state.ts";
import type { Side } from "../../state/side.ts";
import type { Tactics } from "../tactics.ts";
import { scriptedAction } from "./script.ts";
import { STYLES, type StyleName } from "./styles.ts";
import { winningChance } from "./value.ts";

function styleFor({ battle }: RavenfeastGame, side: Side): StyleName {
  return battle.takesLoot[side] ? "rush" : "objective";
}

export const ravenfeastTactics: Tactics<RavenfeastGame, State> = {
  styles: Object.fromEntries(Object.entries(STYLES).map(([name, { summary }]) => [name, summary])),
  styleFor,
  choose: (game, state, style) =>
    scriptedAction({ battle: game.battle, state }, STYLES[style as StyleName], state.pending as Decision) ??
    game.defaultAction(state),
  value: ({ battle }, state, side) => winningChance({ battle, state }, side),
};
