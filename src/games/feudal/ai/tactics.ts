import type { Tactics } from "../../../agents/tactics.ts";
import { LearnedValue } from "../../../agents/value/value.ts";
import { inMelee } from "../../../rules/figures.ts";
import type { Effort } from "../../../search/heuristics.ts";
import type { Decision } from "../../../state/game-state.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import type { FeudalAction } from "../rules/action.ts";
import type { Topic } from "../rules/kinds.ts";
import { isMarksman } from "../rules/models.ts";
import { sideHoldingCaptive } from "../rules/prizes.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import type { State } from "../rules/state.ts";
import { FEATURES, isQuiet } from "./assessor.ts";
import { deploymentAreaOf } from "./deployment-area.ts";
import { purposeOf } from "./explanations.ts";
import { INTENTS, moveFeatureSourceOf } from "./move-features.ts";
import { scriptedAction } from "./script.ts";
import { STYLES, type StyleName } from "./styles.ts";
import { variation } from "./variations.ts";
import { WEIGHTS } from "./weights.ts";

const EFFORTS: Readonly<Record<Topic, Effort>> = {
  move: "move",
  "counter-charge": "ply",
  arrive: "ply",
  edge: "ply",
  deploy: "ply",
  hide: "script",
  heroic: "ply",
  preach: "ply",
  shoot: "ply",
  dash: "ply",
  fights: "ply",
  weapon: "script",
  blows: "script",
  push: "ply",
  fall: "script",
  reroll: "script",
  power: "ply",
  faith: "script",
  flee: "script",
  yield: "ply",
  ransom: "ply",
  escape: "script",
};

function haveMoved({ phase }: State): boolean {
  return phase === "shoot" || phase === "fight";
}

/** The value cannot judge a heroic action in Shoot or Fight, or the move that follows one. Monks and prisoners need no search. */
function effortOf(state: State): Effort {
  const { topic, minor } = state.pending as Decision<Topic>;
  if (topic === "move" && minor) return "script";
  return (topic === "move" || topic === "heroic") && haveMoved(state) ? "script" : EFFORTS[topic];
}

/** By this turn, warbands that mean to fight have had time to meet. */
const TURN_OF_CONTACT = 3;
const LONGEST_STAND_OFF = 6;

function standOffIn({ turn, figures }: State): number {
  return figures.some(inMelee) ? 0 : Math.min(Math.max(turn - TURN_OF_CONTACT, 0), LONGEST_STAND_OFF);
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
  effortOf,
  // Loot wins no game, but a player who left it lying would not be playing the scenario.
  utilityWeights: { win: 1, prize: 0.03, enemyPrize: -0.015, losses: 0 },
  // A lance is for charging, and the value sees little of that before the turn in which it strikes.
  bonuses: { charge: 0.008, "line-up-charge": 0.004 },
  standOffIn,
  turnSims: 900,
  vary: ({ battle }, state, action, random) => variation({ battle, state }, action, random),
  purposeOf: ({ battle }, state, menu, action) => purposeOf({ battle, state }, menu, action),
  haveMoved,
  isQuiet,
  newValue: ({ battle }, model = WEIGHTS) => new LearnedValue(battle, FEATURES, model ?? undefined),
  features: FEATURES,
  moveFeatures: { intents: INTENTS, sourceOf: ({ battle }, state) => moveFeatureSourceOf({ battle, state }) },
  hasPrizes: ({ battle }) => battle.scenario.markers.length > 0 || battle.captive !== NONE,
  prizesOf: ({ battle }, state, side) =>
    state.terms[side].loot + Number(sideHoldingCaptive({ battle, state }) === side),
};
