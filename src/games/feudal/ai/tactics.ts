import type { Tactics } from "../../../agents/tactics.ts";
import type { Effort } from "../../../search/heuristics.ts";
import type { Decision } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import type { FeudalAction } from "../rules/action.ts";
import type { Topic } from "../rules/kinds.ts";
import { isMarksman } from "../rules/models.ts";
import { sideHoldingCaptive } from "../rules/prizes.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import type { State } from "../rules/state.ts";
import { deploymentAreaOf } from "./deployment-area.ts";
import { purposeOf } from "./explanations.ts";
import { INTENTS, moveFeatureSourceOf } from "./move-features.ts";
import { positionFeaturesOf } from "./position-features.ts";
import { scriptedAction } from "./script.ts";
import { STYLES, type StyleName } from "./styles.ts";
import { variation } from "./variations.ts";
import { WEIGHTS } from "./weights.ts";

/** The share of a turn's search that each decision has. With none, the script answers. */
const EFFORTS: Readonly<Record<Topic, Effort>> = {
  move: "move",
  "counter-charge": 0.1,
  arrive: 0.02,
  edge: 0.1,
  deploy: 0.15,
  hide: 0,
  heroic: 0,
  preach: 0,
  shoot: 0,
  dash: 0,
  fights: 0,
  weapon: 0,
  blows: 0,
  push: 0,
  fall: 0,
  reroll: 0,
  power: 0,
  faith: 0,
  flee: 0,
  yield: 0,
  ransom: 0,
  escape: 0,
};

function haveMoved({ phase }: State): boolean {
  return phase === "shoot" || phase === "fight";
}

function styleFor({ battle }: FeudalGame, side: Side): StyleName {
  const { captiveOf } = battle.scenario;
  const inTheMiddle = !("edge" in battle.scenario.seats[side].zone);
  if (inTheMiddle || battle.takesLoot[side] || captiveOf !== undefined) return "objective";
  const marksmen = battle.members[side].filter((id) => isMarksman({ profile: battle.profiles[id] }));
  return marksmen.length * 3 >= battle.members[side].length ? "skirmish" : "battle";
}

export const feudalTactics: Tactics<FeudalGame, State, FeudalAction> = {
  styles: STYLES,
  portfolio: ["battle", "objective", "skirmish"] satisfies StyleName[],
  styleFor,
  choose: (game, state, style) =>
    scriptedAction({ battle: game.battle, state }, STYLES[style as StyleName]) ?? game.defaultAction(state),
  deploymentArea: ({ battle }, state, side) => deploymentAreaOf({ battle, state }, side),
  // After Move, the dice vary the result more than any choice does, so a few playouts cannot rank the choices.
  effortOf: (state) => (haveMoved(state) ? 0 : EFFORTS[(state.pending as Decision<Topic>).topic]),
  // Loot wins no game, but a player who left it lying would not be playing the scenario.
  utilityWeights: { win: 1, prize: 0.2, enemyPrize: -0.1, losses: 0 },
  turnSims: 320,
  vary: ({ battle }, state, action, random) => variation({ battle, state }, action, random),
  purposeOf: ({ battle }, state, menu, action) => purposeOf({ battle, state }, menu, action),
  haveMoved,
  positionFeatures: ({ battle }, state) => positionFeaturesOf({ battle, state }),
  weights: WEIGHTS,
  intents: INTENTS,
  moveFeatureSource: ({ battle }, state) => moveFeatureSourceOf({ battle, state }),
  prizesOf: ({ battle }, state, side) =>
    state.terms[side].loot + Number(sideHoldingCaptive({ battle, state }) === side),
};
