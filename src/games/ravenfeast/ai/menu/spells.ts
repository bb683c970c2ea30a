import { bestBy, rankedBy } from "../../../../arrays/ranking.ts";
import { bearing, headingOf } from "../../../../geometry/angle.ts";
import { meanPoint, offset, type Point, roundPoint } from "../../../../geometry/point.ts";
import { enemiesOf, figuresOf, inMelee } from "../../../../rules/figures.ts";
import type { Candidate } from "../../../../rules/ruleset.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { NONE } from "../../../../state/game-state.ts";
import { distanceFromEdge, EDGES, facingFrom } from "../../../../table/table.ts";
import type { Cast } from "../../rules/action.ts";
import { moraleFailChance, unsavedChance } from "../../rules/chances.ts";
import { SPELLS, type Spell } from "../../rules/data.ts";
import { inShieldwall } from "../../rules/figures.ts";
import { caughtInFireball, paranoiaVictim, spellFault, teleportBreach, teleportRange } from "../../rules/spells.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { LOOT_WORTH, strikeWorth, woundWorth } from "../worth.ts";

/** A spell, with the points that it should gain if it works. */
export interface Casting extends Candidate<Cast> {
  readonly worth: number;
}

/** What losing its place in a wall costs a figure, as a share of its price. */
const WALL_WORTH = 0.2;

function fireball(scene: Scene, wizard: Figure, target: Figure): Casting {
  let worth = 0;
  for (const caught of caughtInFireball(scene, target)) {
    const wounds = scene.battle.data.magic.fireballHits * unsavedChance(scene, wizard, caught, "fireball");
    const harm = Math.min(wounds, caught.wounds) * woundWorth(caught);
    worth += caught.side === wizard.side ? -harm : harm;
  }
  return { action: { type: "cast", spell: "fireball", target: target.id }, intent: "fireball", worth };
}

function paranoia(scene: Scene, _wizard: Figure, target: Figure): Casting | undefined {
  const victim = paranoiaVictim(scene, target);
  if (!victim) return undefined;
  const worth =
    strikeWorth(scene, target, victim, "paranoia") + (inShieldwall(target) ? WALL_WORTH * target.profile.cost : 0);
  return { action: { type: "cast", spell: "paranoia", target: target.id }, intent: "paranoia", worth };
}

/** The first of some facings in which the target can be sent the spell's whole range. */
function teleportPoint(scene: Scene, wizard: Figure, target: Figure, facings: readonly number[]): Point | undefined {
  const range = teleportRange(scene, wizard, target) - 0.002;
  return facings
    .map((facing) => roundPoint(offset(target.base, headingOf(facing), range)))
    .find((to) => !teleportBreach(scene, wizard, target, to));
}

function teleport(target: Figure, to: Point | undefined, intent: string, worth: number): Casting | undefined {
  return to && { action: { type: "cast", spell: "teleport", target: target.id, to }, intent, worth };
}

function teleportEnemy(scene: Scene, wizard: Figure, target: Figure): Casting | undefined {
  const { table } = scene.battle.ground;
  const unresisted = moraleFailChance(target);
  const edge = bestBy(EDGES, (candidate) => -distanceFromEdge(table, candidate, target.base)) ?? "south";
  if (distanceFromEdge(table, edge, target.base) < teleportRange(scene, wizard, target) - 0.01) {
    const to = teleportPoint(scene, wizard, target, [facingFrom(edge) + 180]);
    return teleport(target, to, "teleport-off-table", unresisted * woundWorth(target) * target.wounds);
  }
  if (target.marker === NONE && !inMelee(target)) return undefined;
  const spared = Math.max(0, ...target.foes.map((foe) => strikeWorth(scene, target, scene.state.figures[foe])));
  const lost = target.foes.reduce((sum, foe) => sum + strikeWorth(scene, scene.state.figures[foe], target), 0);
  const dropped = target.marker === NONE ? 0 : LOOT_WORTH;
  const away = bearing(wizard.base, target.base);
  const to = teleportPoint(scene, wizard, target, [away, away + 60, away - 60, away + 180]);
  return teleport(target, to, "teleport-enemy", unresisted * (spared - lost + dropped / 2));
}

function teleportFriend(scene: Scene, wizard: Figure, friend: Figure): Casting | undefined {
  if (friend.marker !== NONE) return undefined;
  const foes = friend.foes.map((foe) => scene.state.figures[foe]);
  const danger = foes.reduce((sum, foe) => sum + strikeWorth(scene, foe, friend) / foe.foes.length, 0);
  const threat = Math.max(...foes.map((foe) => strikeWorth(scene, friend, foe)));
  const away = bearing(meanPoint(foes.map(({ base }) => base)), friend.base);
  return teleport(
    friend,
    teleportPoint(scene, wizard, friend, [away, away + 45, away - 45]),
    "teleport-rescue",
    danger - threat,
  );
}

type SpellPlan = (scene: Scene, wizard: Figure, target: Figure) => Casting | undefined;

/** How a bot uses each spell. */
const PLANS: Readonly<Record<Spell, { readonly onEnemy: SpellPlan; readonly onFriendInMelee?: SpellPlan }>> = {
  fireball: { onEnemy: fireball },
  paranoia: { onEnemy: paranoia },
  teleport: { onEnemy: teleportEnemy, onFriendInMelee: teleportFriend },
};

/** The spells that a Wizard could cast to some purpose, the best first. */
export function rankedCastings(scene: Scene, wizard: Figure): Casting[] {
  const plans = SPELLS.filter((spell) => wizard.profile.spells.includes(spell)).map((spell) => PLANS[spell]);
  const found: (Casting | undefined)[] = [];
  for (const enemy of enemiesOf(scene, wizard)) {
    if (spellFault(scene, wizard, enemy)) continue;
    for (const { onEnemy } of plans) found.push(onEnemy(scene, wizard, enemy));
  }
  for (const friend of figuresOf(scene, wizard.side)) {
    if (!inMelee(friend) || spellFault(scene, wizard, friend)) continue;
    for (const { onFriendInMelee } of plans) found.push(onFriendInMelee?.(scene, wizard, friend));
  }
  return rankedBy(
    found.filter((casting) => casting !== undefined),
    ({ worth, action }) => worth + tieBreak(scene.state.figures[action.target].base),
  );
}
