import type { Decision } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import type { Topic } from "../rules/kinds.ts";
import { modelsOf } from "../rules/models.ts";
import { isOutOfAction } from "../rules/pluck.ts";
import { isHero } from "../rules/profile.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import type { Model, State } from "../rules/state.ts";
import { scriptedAction } from "./script.ts";
import { STYLES, type Style, type StyleName } from "./styles.ts";
import { feudalTactics } from "./tactics.ts";

/** It leaves the field when its chance of winning is below this: with a hero still to lose, and with none. */
const HOPELESS = { heroes: 0.15, none: 0.05 };

/** How much more a hero fears blows that could end his career. */
const CAUTION = 1.3;

function shouldFlee(game: FeudalGame, state: State, side: Side): boolean {
  const scene = { battle: game.battle, state };
  const first = feudalTactics.newValue(game).chanceIn(state);
  const hasHero = modelsOf(scene, scene.battle.members[side]).some(
    (model) => isHero(model.profile) && !isOutOfAction(model),
  );
  return (side === 0 ? first : 1 - first) < (hasHero ? HOPELESS.heroes : HOPELESS.none);
}

/** A ransom is cheaper than a roll on the injury table, for one who is outnumbered and a blow from falling. */
function shouldYield({ wounds, faith, foes }: Model): boolean {
  return wounds + faith === 1 && foes.length >= 2;
}

/** Tactics for a warband that must fight again: it cares more for loot, and for the lives of its heroes. */
export const campaignTactics: typeof feudalTactics = {
  ...feudalTactics,
  utilityWeights: { win: 1, prize: 0.3, enemyPrize: -0.1, losses: -0.0005 },
  // The value knows nothing of injuries and ransoms.
  effortOf: (state) =>
    ["yield", "ransom"].includes((state.pending as Decision).topic) ? "script" : feudalTactics.effortOf(state),
  choose(game, state, name) {
    const scene = { battle: game.battle, state };
    const decision = state.pending as Decision<Topic>;
    const model: Model | undefined = state.figures[decision.figure];
    if (decision.topic === "flee") return { type: "answer", yes: shouldFlee(game, state, decision.side) };
    if (decision.topic === "yield") return { type: "answer", yes: shouldYield(model) };
    if (decision.topic === "ransom") return { type: "answer", yes: true };
    const usual: Style = STYLES[name as StyleName];
    const fear = usual.fear * (model && isHero(model.profile) ? CAUTION : 1);
    return scriptedAction(scene, { ...usual, fear, errands: usual.errands + 1 }) ?? game.defaultAction(state);
  },
};
