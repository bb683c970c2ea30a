// The odds that the board shows for an attack or a spell.

import { nameOf } from "../../../rules/figures.ts";
import type { Decision } from "../../../state/game-state.ts";
import { listed } from "../../../text/words.ts";
import type { Odds } from "../../common/controls.ts";
import { meleeOdds, percent } from "../../common/odds-words.ts";
import { named } from "../../common/story/moment.ts";
import { FEATURES } from "../ai/assessor.ts";
import type { Cast, RavenfeastAction } from "../rules/action.ts";
import { neededToHit } from "../rules/attack-dice.ts";
import { hitChance, moraleFailChance, pastCoverChance, unsavedChance, woundChance } from "../rules/chances.ts";
import type { RavenfeastGame } from "../rules/ruleset.ts";
import { coverBetween } from "../rules/sight.ts";
import { caughtInFireball, paranoiaVictim, SPELL_RULES } from "../rules/spells.ts";
import type { Figure, Scene, State } from "../rules/state.ts";

export function shotOdds(scene: Scene, shooter: Figure, target: Figure): Odds {
  const needs = neededToHit(scene, shooter, target, "shoot");
  const cover = coverBetween(scene, shooter, target) ?? 0;
  const chance = woundChance(scene, shooter, target, "shoot") * pastCoverChance(scene.battle, cover);
  return {
    words: `Hits on ${needs} or less${cover > 0 ? ", through cover" : ""}; ${percent(chance)} to wound`,
    chance,
  };
}

function spellOdds(scene: Scene, wizard: Figure, cast: Cast): Odds {
  const { data, roster } = scene.battle;
  const target = scene.state.figures[cast.target];
  const works = { words: `Works on ${data.magic.roll} or less`, chance: data.magic.roll / 6 };
  if (SPELL_RULES[cast.spell].isResisted?.(wizard, target)) {
    const chance = works.chance * moraleFailChance(target);
    return { words: `${works.words}, unless he passes a Morale test; ${percent(chance)} in all`, chance };
  }
  if (cast.spell === "teleport") return works;
  if (cast.spell === "paranoia") {
    const victim = paranoiaVictim(scene, target);
    return victim ? { ...works, words: `${works.words}; he would strike ${named(roster, victim.id)}` } : works;
  }
  const chance = works.chance * (1 - (1 - unsavedChance(scene, wizard, target, "fireball")) ** data.magic.fireballHits);
  const others = caughtInFireball(scene, target)
    .slice(1)
    .map(({ id }) => named(roster, id));
  const caught = others.length > 0 ? `; also catches ${listed(others)}` : "";
  return { words: `${works.words}; ${percent(chance)} to wound${caught}`, chance };
}

function strikeOdds(scene: Scene, striker: Figure, targets: readonly number[]): Odds {
  const each = [...new Set(targets)].map((id) => {
    const dice = targets.filter((other) => other === id).length;
    return { id, chance: 1 - (1 - woundChance(scene, striker, scene.state.figures[id], "strike")) ** dice };
  });
  return {
    words: listed(
      each.map(({ id, chance }) => `${percent(chance)} to wound ${nameOf(scene, scene.state.figures[id])}`),
    ),
    chance: Math.max(...each.map(({ chance }) => chance)),
  };
}

/** Each enemy who is not fleeing has one blow at it, with no save. */
function withdrawalOdds(scene: Scene, figure: Figure): Odds {
  const foes = figure.foes.map((id) => scene.state.figures[id]).filter(({ fleeing }) => !fleeing);
  const risk = 1 - foes.reduce((unhurt, foe) => unhurt * (1 - hitChance(scene, foe, figure, "free-attack")), 1);
  return { words: `${percent(risk)} to be wounded by a parting blow`, chance: 0, risk };
}

export function oddsOf(game: RavenfeastGame, state: State, action: RavenfeastAction): Odds | undefined {
  const { battle } = game;
  const scene = { battle, state };
  const actor = state.figures[(state.pending as Decision).figure];
  if (action.type === "shoot") return shotOdds(scene, actor, state.figures[action.target]);
  if (action.type === "cast") return spellOdds(scene, actor, action);
  if (action.type === "strike") return strikeOdds(scene, actor, action.targets);
  if (action.type !== "move" && action.type !== "wall-move" && action.type !== "join-wall") return undefined;
  if (state.figures[action.figure].foes.length > 0) return withdrawalOdds(scene, state.figures[action.figure]);
  const after: Scene = { battle, state: { ...game.apply(state, action), phase: "melee" } };
  return meleeOdds(after, FEATURES, action.figure);
}
