import { SegmentIndex } from "../../../geometry/segment-index.ts";
import { exitsOf } from "../../../rules/edges.ts";
import { FigureIndex } from "../../../rules/figure-index.ts";
import type { RosterEntry, Setup } from "../../../rules/ruleset.ts";
import { Situations } from "../../../rules/situations.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf, forBoth, SIDES, type Side } from "../../../state/side.ts";
import { groundOf } from "../../../table/ground.ts";
import { factsOf } from "./circumstances.ts";
import type { FeudalData, Stats } from "./data.ts";
import { hurdleOf, mobilityOf } from "./mobility.ts";
import {
  captiveProfile,
  effectsOf,
  FOOT_BASE,
  MOUNTED_BASE,
  monkProfile,
  mountOf,
  mountProfile,
  type Profile,
  warriorProfile,
} from "./profile.ts";
import type { FeudalScenario } from "./scenario.ts";
import type { Battle, Model, Scene, ScoredModel } from "./state.ts";

interface Entrant {
  readonly side: Side;
  readonly name: string;
  readonly profile: Profile;
  readonly hasMountedBase: boolean;
  /** Difficult ground does not slow it. A mount has this from its rider. */
  readonly sureFooted: boolean;
}

function rosterEntry({ side, name, profile, hasMountedBase }: Entrant): RosterEntry {
  const { troop, cost, wounds, kind } = profile;
  return {
    side,
    name,
    troop,
    cost,
    wounds,
    base: hasMountedBase ? MOUNTED_BASE : FOOT_BASE,
    ...(kind !== "warrior" && { extra: kind }),
  };
}

export function makeBattle(setup: Setup<Stats, FeudalData>): Battle {
  const { warbands, data } = setup;
  const scenario: FeudalScenario = setup.scenario;
  const ground = groundOf(scenario.table);
  const recruits = SIDES.flatMap((side) => warbands[side].figures.map((recruit) => ({ side, ...recruit })));
  const entrants = recruits.map(({ side, name, stats }): Entrant => {
    const hasMountedBase = mountOf(stats, data) !== undefined;
    const profile = warriorProfile(stats, data);
    return { side, name, profile, hasMountedBase, sureFooted: profile.effects.ignoresDifficultGround };
  });
  const enlist = (side: Side, name: string, profile: Profile, sureFooted = false): number =>
    entrants.push({ side, name, profile, hasMountedBase: profile.kind === "mount", sureFooted }) - 1;
  const mounts = recruits.map(({ side, name, stats }, id) => {
    const kind = mountOf(stats, data);
    return kind ? enlist(side, `${name}'s ${kind}`, mountProfile(kind, stats, data), entrants[id].sureFooted) : NONE;
  });
  const { monks: monastery, captiveOf } = scenario;
  const monks = monastery?.at.map((_, index) => enlist(monastery.side, `Monk ${index + 1}`, monkProfile(data))) ?? [];
  const captive = captiveOf === undefined ? NONE : enlist(captiveOf, "Captive", captiveProfile(data));
  const members = forBoth((side) => recruits.flatMap((recruit, id) => (recruit.side === side ? [id] : [])));
  const loots = (side: Side): boolean =>
    scenario.scoring.some((term) => term.for === "loot" && (term.side ?? side) === side) ||
    (scenario.spoils ?? []).some((spoil) => spoil.for === "markers" && spoil.side === side);
  const counts = (model: ScoredModel): boolean => model.guards.length === 0 && !model.peaceful;
  const profiles = entrants.map(({ profile }) => profile);
  return {
    scenario,
    ground,
    roster: entrants.map(rosterEntry),
    members,
    figureIndex: new FigureIndex(scenario.table, entrants.length, members),
    takesLoot: forBoth(loots),
    holdsGround: counts,
    isLeft: (model) => (model.presence === "table" || model.presence === "reserve") && counts(model),
    isLeader: (id) => profiles[id].rank === "lord",
    exits: exitsOf(scenario),
    gotAway: (model) => model.leftWithPrize,
    data,
    profiles,
    situations: Situations.of({
      effects: recruits.map(({ stats }) => effectsOf(stats, data)),
      profiles,
      factsOf: (scene: Scene, model: Model) => factsOf(scene, model, recruits.at(model.id)?.stats),
      profileWith: (id, changes) => warriorProfile(recruits[id].stats, data, changes),
    }),
    mobility: entrants.map(({ profile, sureFooted }) => mobilityOf(ground, profile, sureFooted)),
    mounts,
    monks,
    captive,
    hideouts: scenario.table.terrain
      .filter((piece) => piece.kind === "building")
      .flatMap(({ doors }, index) => (doors.length > 0 ? [index] : [])),
    opponents: forBoth((side) => [...members[enemyOf(side)], ...(monastery?.side === enemyOf(side) ? monks : [])]),
    lifeIsCheap: forBoth((side) => data.lists[warbands[side].figures[0].stats.list].lifeIsCheap),
    hurdles: new SegmentIndex(ground.barriers.all.filter((barrier) => hurdleOf(barrier) !== undefined)),
  };
}
