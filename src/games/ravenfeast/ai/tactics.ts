import type { Tactics } from "../../../agents/tactics.ts";
import { LearnedValue } from "../../../agents/value/value.ts";
import type { Effort } from "../../../search/heuristics.ts";
import type { Side } from "../../../state/side.ts";
import type { RavenfeastAction } from "../rules/action.ts";
import type { Topic } from "../rules/kinds.ts";
import type { Profile } from "../rules/profile.ts";
import type { RavenfeastGame } from "../rules/ruleset.ts";
import type { State } from "../rules/state.ts";
import { FEATURES, isQuiet } from "./assessor.ts";
import { purposeOf } from "./explanations.ts";
import { deploymentAreaOf } from "./formations.ts";
import { INTENTS, moveFeatureSourceOf } from "./move-features.ts";
import { scriptedAction } from "./script/script.ts";
import { STYLES, type StyleName } from "./script/styles.ts";
import { variation } from "./variations.ts";
import { WEIGHTS } from "./weights.ts";

const EFFORTS: Readonly<Record<Topic, Effort>> = {
  move: "move",
  order: "ply",
  dissolve: "ply",
  cast: "ply",
  edge: "ply",
  deploy: "ply",
  arrive: "script",
  groups: "script",
  spears: "script",
  shoot: "ply",
  strike: "ply",
};

function styleFor({ battle }: RavenfeastGame, side: Side): StyleName {
  if (battle.scenario.markers.length > 0) return "objective";
  const profiles = battle.members[side].map((id) => battle.profiles[id]);
  const cost = (some: readonly Profile[]): number => some.reduce((sum, profile) => sum + profile.cost, 0);
  const share = (counts: (profile: Profile) => boolean): number => cost(profiles.filter(counts)) / cost(profiles);
  if (share(({ shooting, range }) => shooting > 0 && range > 6) >= 1 / 3) return "skirmish";
  const shields = share(({ locksShields, infantry }) => locksShields && infantry);
  return battle.options.shieldwall && shields >= 2 / 3 ? "shieldwall" : "objective";
}

export const ravenfeastTactics: Tactics<RavenfeastGame, State, RavenfeastAction> = {
  styles: STYLES,
  portfolio: ["objective", "shieldwall", "skirmish"] satisfies StyleName[],
  styleFor,
  choose: (game, state, style) =>
    scriptedAction({ battle: game.battle, state }, STYLES[style as StyleName]) ?? game.defaultAction(state),
  deploymentArea: ({ battle }, state, side) => deploymentAreaOf({ battle, state }, side),
  effortOf: ({ pending }) => (pending.kind === "decision" && !pending.minor ? EFFORTS[pending.topic] : "script"),
  utilityWeights: { win: 1, prize: 0.01, enemyPrize: 0, losses: 0 },
  bonuses: { withdraw: -0.015, "wall-about": -0.015 },
  turnSims: 2200,
  vary: ({ battle }, state, action, random) => variation({ battle, state }, action, random),
  purposeOf: ({ battle }, state, menu, action) => purposeOf({ battle, state }, menu, action),
  haveMoved: ({ phase }) => phase === "magic" || phase === "shooting" || phase === "melee",
  isQuiet,
  newValue: ({ battle }, model = WEIGHTS) => new LearnedValue(battle, FEATURES, model ?? undefined),
  features: FEATURES,
  moveFeatures: { intents: INTENTS, sourceOf: ({ battle }, state) => moveFeatureSourceOf({ battle, state }) },
  hasPrizes: ({ battle }) => battle.scenario.markers.length > 0,
  prizesOf: (_game, { terms }, side) => terms[side].loot,
};
