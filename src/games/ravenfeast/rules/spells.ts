import { bestBy } from "../../../arrays/ranking.ts";
import { FRONT, inArc } from "../../../geometry/arc.ts";
import { placed } from "../../../geometry/base.ts";
import { gap, within } from "../../../geometry/gap.ts";
import { distance, type Point, roundPoint } from "../../../geometry/point.ts";
import { breachBy, exactInches, figuresOf } from "../../../rules/figures.ts";
import { dropLoot } from "../../../rules/markers.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { MOVE_TOLERANCE, standingBreach, touches } from "../../../rules/standing.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import { isContactBlocked } from "../../../table/ground.ts";
import { isOnTable } from "../../../table/table.ts";
import { attackDice } from "./attack-dice.ts";
import { foesAt, relocate } from "./contact.ts";
import type { RavenfeastData, Spell } from "./data.ts";
import type { Wording } from "./kinds.ts";
import { remove } from "./losses.ts";
import { canSee } from "./sight.ts";
import type { Figure, Scene, StateDraft, Task } from "./state.ts";
import { leaveWall } from "./wall.ts";

interface SpellRule extends Wording {
  price(prices: RavenfeastData["prices"]): number;
  /** Why it cannot be cast as it is given, though its target is in range and in sight. */
  breach?(scene: Scene, wizard: Figure, target: Figure, to: Point | undefined): Breach | undefined;
  /** Whether the target escapes it by passing a Morale test. */
  isResisted?(wizard: Figure, target: Figure): boolean;
  takeEffect(draft: StateDraft, wizard: Figure, target: Figure, to: Point | undefined): void;
}

export const SPELL_RULES: Readonly<Record<Spell, SpellRule>> = {
  fireball: {
    name: "Fireball",
    description: "Hits the target and everyone touching it, friend or enemy.",
    price: (prices) => prices.spell,
    takeEffect(draft, wizard, target) {
      // No die scored these hits.
      const hits = new Array<number>(draft.battle.data.magic.fireballHits).fill(0);
      const saves = caughtInFireball(draft, target).map(
        ({ id }): Task => ({ kind: "save", attacker: wizard.id, target: id, type: "fireball", hits }),
      );
      draft.next([...saves, { kind: "casualties" }]);
    },
  },
  paranoia: {
    name: "Paranoia",
    description: "The target leaves any shieldwall, and spends all its Attacks on the nearest friend in reach.",
    price: (prices) => prices.spell,
    takeEffect(draft, _wizard, target) {
      const victim = paranoiaVictim(draft, target);
      leaveWall(draft, target.id);
      if (!victim) return;
      const dice = attackDice(target.profile, "paranoia");
      draft.next([
        { kind: "attack", attacker: target.id, target: victim.id, type: "paranoia", dice },
        { kind: "casualties" },
      ]);
    },
  },
  teleport: {
    name: "Teleport",
    description:
      "Shifts a friend, or an enemy who fails a Morale test, and kills an enemy that it sends off the table.",
    price: (prices) => prices.spell,
    breach: teleportBreach,
    isResisted: (wizard, target) => target.side !== wizard.side,
    takeEffect(draft, _wizard, { id, base }, to) {
      const end = roundPoint(to ?? base);
      dropLoot(draft, id);
      draft.emit?.({ type: "moved", figure: id, manner: "teleport", path: [end], facing: base.facing, engages: [] });
      leaveWall(draft, id);
      relocate(draft, id, placed(base, end, base.facing));
      if (!isOnTable(draft.battle.ground.table, end)) remove(draft, id, "dead", "magic.teleport");
    },
  },
};

export type SpellFault = "magic.cast" | "figure.arc" | "shoot.sight";

/** The rule that puts a figure beyond a Wizard's spells, if any. */
export function spellFault(scene: Scene, wizard: Figure, target: Figure): SpellFault | undefined {
  if (target.id === wizard.id) return undefined;
  if (!within(wizard.base, target.base, scene.battle.data.magic.range + 1e-9)) return "magic.cast";
  if (!inArc(wizard.base, FRONT, target.base)) return "figure.arc";
  return canSee(scene, wizard, target) ? undefined : "shoot.sight";
}

export function teleportRange({ battle }: Scene, wizard: Figure, target: Figure): number {
  return target.side === wizard.side ? battle.data.magic.teleportFriend : battle.data.magic.teleportEnemy;
}

export function teleportBreach(
  scene: Scene,
  wizard: Figure,
  target: Figure,
  to: Point | undefined,
): Breach | undefined {
  const refuse = (cause: string): Breach => breachBy(scene, target, "magic.teleport", cause);
  if (!to) return refuse("needs a place to be sent to");
  const base = placed(target.base, to, target.base.facing);
  const range = teleportRange(scene, wizard, target);
  if (!(distance(target.base, base) <= range + MOVE_TOLERANCE))
    return refuse(`can be sent at most ${exactInches(range)}`);
  if (!isOnTable(scene.battle.ground.table, base)) {
    return target.side === wizard.side ? refuse("is a friend, and cannot be sent off the table") : undefined;
  }
  const breach = standingBreach(scene, target, base);
  if (breach) return { rule: "magic.teleport", message: breach.message };
  return foesAt(scene, target, base).length > 0 ? refuse("cannot be sent into contact with its enemies") : undefined;
}

/** The target of a fireball, and everyone touching it. */
export function caughtInFireball(scene: Scene, target: Figure): Figure[] {
  const beside = scene.state.figures.filter(
    (other) => other.presence === "table" && other.id !== target.id && touches(scene, target.base, other.base),
  );
  return [target, ...beside];
}

/** The friend that a paranoid figure would turn on. */
export function paranoiaVictim(scene: Scene, target: Figure): Figure | undefined {
  if (target.fleeing) return undefined;
  const { ground, data } = scene.battle;
  const near = figuresOf(scene, target.side).filter(
    ({ id, base }) =>
      id !== target.id &&
      within(target.base, base, data.magic.paranoiaReach + 1e-9) &&
      !isContactBlocked(ground, target.base, base),
  );
  return bestBy(near, ({ base }) => tieBreak(base) - gap(target.base, base));
}
