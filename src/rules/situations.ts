// Gives each figure the profile that its situation calls for. The rules, the bots and the board all read profiles,
// and so need know nothing of conditions or auras.

import { within } from "../geometry/gap.ts";
import { areConditionsMet, type Effect, type Facts, isSituational } from "./abilities.ts";
import type { CommonFigure, CommonScene } from "./common.ts";

interface Profiled extends CommonFigure {
  readonly profile: unknown;
}

/** What one game says about the figures of a battle. */
interface SituationRules<Sc, F extends Profiled, Changes> {
  /** By id, for each member of the two warbands. */
  readonly effects: readonly (readonly Effect<Changes>[])[];
  readonly profiles: readonly F["profile"][];
  factsOf(scene: Sc, figure: F): Facts;
  profileWith(id: number, changes: readonly Changes[]): F["profile"];
}

export class Situations<Sc extends CommonScene<F>, F extends Profiled, Changes> {
  private readonly rules: SituationRules<Sc, F, Changes>;
  private readonly borne: readonly { readonly effect: Effect<Changes>; readonly bearers: readonly number[] }[];
  private readonly known = new Map<string, F["profile"]>();

  private constructor(rules: SituationRules<Sc, F, Changes>) {
    this.rules = rules;
    this.borne = [...new Set(rules.effects.flat().filter(isSituational))].map((effect) => ({
      effect,
      bearers: rules.effects.flatMap((own, id) => (own.includes(effect) ? id : [])),
    }));
  }

  /** Undefined for a battle with no such effects, which then pays nothing for them. */
  static of<Sc extends CommonScene<F>, F extends Profiled, Changes>(
    rules: SituationRules<Sc, F, Changes>,
  ): Situations<Sc, F, Changes> | undefined {
    return rules.effects.some((own) => own.some(isSituational)) ? new Situations(rules) : undefined;
  }

  /** Call it as a phase begins and after each move, so that blows struck at once cannot change each other. */
  refresh(draft: Sc & { edit(id: number): { profile: F["profile"] } }): void {
    for (let id = 0; id < this.rules.effects.length; id++) {
      const figure = draft.state.figures[id];
      if (figure.presence !== "table") continue;
      const profile = this.profileOf(draft, figure);
      if (profile !== figure.profile) draft.edit(id).profile = profile;
    }
  }

  /** The same figure, in no situation at all. */
  plain<Figure extends CommonFigure>(figure: Figure): Figure {
    return { ...figure, profile: this.rules.profiles[figure.id] };
  }

  /** The same figure, with only what it gains by charging anyone. */
  charging<Figure extends CommonFigure>(figure: Figure): Figure {
    const facts: Facts = (word) => word === "charging" || word === "moved" || word === "in-melee";
    const gains = this.rules.effects[figure.id].filter(
      (effect) =>
        !effect.aura &&
        effect.when?.some(({ word, holds }) => holds && facts(word)) &&
        areConditionsMet(effect, facts, []),
    );
    return {
      ...figure,
      profile: this.rules.profileWith(
        figure.id,
        gains.map(({ changes }) => changes),
      ),
    };
  }

  private profileOf(scene: Sc, figure: F): F["profile"] {
    const { rules, known } = this;
    const { figures } = scene.state;
    const active: Changes[] = [];
    let key = `${figure.id}`;
    for (const [index, { effect, bearers }] of this.borne.entries()) {
      const isReached = effect.aura
        ? bearers.some((id) => reaches(effect, figures[id], figure))
        : bearers.includes(figure.id);
      const factsOf = (id: number): Facts => rules.factsOf(scene, figures[id]);
      if (!isReached || !areConditionsMet(effect, factsOf(figure.id), figure.foes.map(factsOf))) continue;
      active.push(effect.changes);
      key += ` ${index}`;
    }
    if (active.length === 0) return rules.profiles[figure.id];
    if (!known.has(key)) known.set(key, rules.profileWith(figure.id, active));
    return known.get(key);
  }
}

function reaches({ aura }: Effect<unknown>, bearer: CommonFigure, other: CommonFigure): boolean {
  if (!aura || bearer.id === other.id || bearer.presence !== "table") return false;
  return (
    (bearer.side === other.side) === (aura.on === "friends") && within(bearer.base, other.base, aura.within + 1e-9)
  );
}
