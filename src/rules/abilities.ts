// Abilities as data: what each changes, for whom, and when. What can be changed is each game's own.

import { NONE } from "../state/game-state.ts";
import { isIndoors } from "../table/ground.ts";
import { heightAt, isSlow } from "../table/surface.ts";
import type { CommonFigure, CommonScene } from "./common.ts";

/** `word` is a circumstance, a troop or an ability. */
export interface Condition {
  readonly word: string;
  readonly holds: boolean;
}

export interface Effect<Changes> {
  readonly changes: Changes;
  /** All must be true of the figure that is changed. */
  readonly when?: readonly Condition[];
  /** All must be true of one of the enemies that it is in melee with. */
  readonly against?: readonly Condition[];
  /** It changes others near its bearer, and not the bearer. Two bearers do no more than one. */
  readonly aura?: { readonly on: "friends" | "enemies"; readonly within: number };
}

export interface Ability<Changes> {
  readonly name: string;
  /** For players. */
  readonly description: string;
  readonly effects: readonly Effect<Changes>[];
}

export type Test<Sc, F> = (scene: Sc, figure: F) => boolean;

/** Those that every game has. */
export const CIRCUMSTANCE_TESTS = {
  wounded: ({ battle }, { id, wounds }) => wounds < battle.roster[id].wounds,
  "in-melee": (_, { foes }) => foes.length > 0,
  outnumbered: (_, { foes }) => foes.length > 1,
  carrying: (_, { marker }) => marker !== NONE,
  "on-high-ground": ({ battle }, { base }) => heightAt(battle.ground, base) > 0,
  "in-rough": ({ battle }, { base }) => isSlow(battle.ground, base),
  "in-woods": ({ battle }, { base }) => battle.ground.woods.has(base),
  indoors: ({ battle }, { base }) => isIndoors(battle.ground, base),
} satisfies Record<string, Test<CommonScene, CommonFigure>>;

export function isSituational({ when, against, aura }: Effect<unknown>): boolean {
  return (when ?? against ?? aura) !== undefined;
}

/** What some effects change whatever happens. */
export function standingChanges<Changes>(effects: readonly Effect<Changes>[]): Changes[] {
  return effects.filter((effect) => !isSituational(effect)).map(({ changes }) => changes);
}

/** Whether a word is true of one figure. */
export type Facts = (word: string) => boolean;

export function areConditionsMet({ when, against }: Effect<unknown>, own: Facts, foes: readonly Facts[]): boolean {
  const meets = (facts: Facts, all: readonly Condition[]): boolean =>
    all.every(({ word, holds }) => facts(word) === holds);
  return meets(own, when ?? []) && (!against || foes.some((foe) => meets(foe, against)));
}

/** The situational changes to one of two figures who are alone on the table. A foe is one that it is in melee with. */
export function changesInDuel<Changes>(
  own: { readonly effects: readonly Effect<Changes>[]; readonly facts: Facts },
  foe?: typeof own,
): Changes[] {
  return [
    ...own.effects.filter((effect) => isSituational(effect) && !effect.aura),
    ...(foe?.effects.filter(({ aura }) => aura?.on === "enemies") ?? []),
  ]
    .filter((effect) => areConditionsMet(effect, own.facts, foe ? [foe.facts] : []))
    .map(({ changes }) => changes);
}
