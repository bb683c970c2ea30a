// The odds that the board shows for an attack or a spell.

import type { Decision } from "../../../state/game-state.ts";
import { listed } from "../../../text/words.ts";
import { meleeOdds, percent } from "../../common/odds-words.ts";
import { named } from "../../common/story/moment.ts";
import { FEATURES } from "../ai/assessor.ts";
import type { Cast, RavenfeastAction } from "../rules/action.ts";
import { neededToHit } from "../rules/attack-dice.ts";
import { pastCoverChance, unsavedChance, woundChance } from "../rules/chances.ts";
import type { RavenfeastGame } from "../rules/ruleset.ts";
import { coverBetween } from "../rules/sight.ts";
import { caughtInFireball, paranoiaVictim, SPELL_RULES } from "../rules/spells.ts";
import type { Figure, Scene, State } from "../rules/state.ts";

function shotOdds(scene: Scene, shooter: Figure, target: Figure): string {
  const needs = neededToHit(scene, shooter, target, "shoot");
  const cover = coverBetween(scene, shooter, target) ?? 0;
  const chance = woundChance(scene, shooter, target, "shoot") * pastCoverChance(cover);
  return `Hits on ${needs} or less${cover > 0 ? ", through cover" : ""}; ${percent(chance)} to wound`;
}

function spellOdds(scene: Scene, wizard: Figure, cast: Cast): string {
  const { data, roster } = scene.battle;
  const target = scene.state.figures[cast.target];
  const works = `Works on ${data.magic.roll} or less`;
  if (SPELL_RULES[cast.spell].isResisted?.(wizard, target)) return `${works}, unless he passes a Morale test`;
  if (cast.spell === "teleport") return works;
  if (cast.spell === "paranoia") {
    const victim = paranoiaVictim(scene, target);
    return victim ? `${works}; he would strike ${named(roster, victim.id)}` : works;
  }
  const chance =
    (data.magic.roll / 6) * (1 - (1 - unsavedChance(scene, wizard, target, "fireball")) ** data.magic.fireballHits);
  const others = caughtInFireball(scene, target)
    .slice(1)
    .map(({ id }) => named(roster, id));
  return `${works}; ${percent(chance)} to wound${others.length > 0 ? `; also catches ${listed(others)}` : ""}`;
}

export function oddsOf(game: RavenfeastGame, state: State, action: RavenfeastAction): string | undefined {
  const { battle } = game;
  const scene = { battle, state };
  const actor = state.figures[(state.pending as Decision).figure];
  if (action.type === "shoot") return shotOdds(scene, actor, state.figures[action.target]);
  if (action.type === "cast") return spellOdds(scene, actor, action);
  if (action.type === "strike") {
    const target = state.figures[action.targets[0]];
    const needs = neededToHit(scene, actor, target, "strike");
    return `Hits on ${needs} or less; ${percent(woundChance(scene, actor, target, "strike"))} to wound with each die`;
  }
  if (action.type !== "move" || state.figures[action.figure].foes.length > 0) return undefined;
  const after: Scene = { battle, state: { ...game.apply(state, action), phase: "melee" } };
  return meleeOdds(after, FEATURES, action.figure);
}
