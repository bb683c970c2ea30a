// Makes the parts of a `Ruleset` that are alike in every game, from the parts that are a game's own.
import type { CommonBattle, CommonState } from "./common.ts";
import { crowdedZones, type DeploymentRules, packed } from "./deployment/zone-room.ts";
import { undersizedZones } from "./deployment/zone-size.ts";
import { type NudgeRules, nudgeBreach, takeNudge } from "./nudge.ts";
import { type Procedures, Sequencer } from "./procedure.ts";
import type { Action, Candidate, Game, Ruleset, Setup } from "./ruleset.ts";
import { outcomeOf } from "./scoring.ts";
import type { Copier, Scene } from "./state-draft.ts";

export interface Rulebook<Stats, Data, Battle extends CommonBattle, S extends CommonState> {
  makeBattle(setup: Setup<Stats, Data>): Battle;
  openingState(battle: Battle): S;
  readonly procedures: Procedures<Battle, S>;
  readonly copier: Copier<S>;
  readonly deploying: DeploymentRules<Scene<Battle, S>>;
  readonly nudging: NudgeRules<Scene<Battle, S>, S["figures"][number]>;
}

/**
 * The candidates for the pending decision, given its default answer. The rules take the bots' menu from outside, so
 * that tuning a bot cannot change a rule.
 */
export type Menu<Sc, A extends Action> = (scene: Sc, usual: A) => Candidate<A>[];

/** A game that hides something gives its own `view` and `imagine` in place of these. */
export function gameOf<Stats, Data, Battle extends CommonBattle, S extends CommonState, A extends Action>(
  { makeBattle, openingState, procedures, copier, nudging }: Rulebook<Stats, Data, Battle, S>,
  setup: Setup<Stats, Data>,
  menu: Menu<Scene<Battle, S>, A>,
): Game<S, A> & { readonly battle: Battle } {
  const battle = makeBattle(setup);
  const sequencer = new Sequencer<Battle, S, A>(battle, procedures, copier);
  return {
    setup,
    battle,
    roster: battle.roster,
    ...sequencer.transitions(openingState(battle)),
    candidates: (state) => menu({ battle, state }, sequencer.defaultAction(state)),
    checkNudge: (state, nudge) => nudgeBreach(nudging, { battle, state }, nudge),
    nudge: (state, nudge, listener) => sequencer.amend(state, (draft) => takeNudge(nudging, draft, nudge), listener),
    view: (state) => state,
    imagine: (view) => view,
    outcome: outcomeOf,
  };
}

export function zoneChecks<Stats, Data, Battle extends CommonBattle, S extends CommonState>(
  rules: Rulebook<Stats, Data, Battle, S>,
): Pick<Ruleset<Stats, Data>, "breaches" | "risks"> {
  const opening = (setup: Setup<Stats, Data>): Scene<Battle, S> => {
    const battle = rules.makeBattle(setup);
    return { battle, state: rules.openingState(battle) };
  };
  return {
    breaches: (setup) => undersizedZones(setup, opening(setup), (scene, side) => packed(rules.deploying, scene, side)),
    risks: (setup) => crowdedZones(rules.deploying, setup, opening(setup)),
  };
}
