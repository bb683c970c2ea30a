import { SegmentIndex } from "../../../geometry/segment-index.ts";
import type { CommonBattle, CommonFigure } from "../../../rules/common.ts";
import { FigureIndex } from "../../../rules/figure-index.ts";
import type { RosterEntry, Setup } from "../../../rules/ruleset.ts";
import { NONE } from "../../../state/game-state.ts";
import { type Both, enemyOf, forBoth, SIDES, type Side } from "../../../state/side.ts";
import type { Barrier } from "../../../table/barrier.ts";
import { groundOf } from "../../../table/ground.ts";
import type { FeudalData, Stats } from "./data.ts";
import { hurdleOf, type Mobility, mobilityOf } from "./mobility.ts";
import {
  captiveProfile,
  FOOT_BASE,
  MOUNTED_BASE,
  monkProfile,
  mountOf,
  mountProfile,
  type Profile,
  warriorProfile,
} from "./profile.ts";
import type { FeudalScenario } from "./scenario.ts";

/** What scoring needs to know of a model. */
export interface ScoredModel extends CommonFigure {
  /** Those who guard it as a prisoner. Empty for a free model. */
  readonly guards: readonly number[];
  /** The camp follower, until she attacks. */
  readonly peaceful: boolean;
  /** It left the table with loot or a prisoner. */
  readonly leftWithPrize: boolean;
}

/** What stays the same through a game. Ids run through both warbands, then the mounts, the monks and the captive. */
export interface Battle extends CommonBattle<ScoredModel> {
  readonly scenario: FeudalScenario;
  readonly data: FeudalData;
  readonly profiles: readonly Profile[];
  /** By id. A rider uses his mount's. */
  readonly mobility: readonly Mobility[];
  /** Each warrior's own mount, or `NONE`. */
  readonly mounts: readonly number[];
  readonly monks: readonly number[];
  /** Her id, or `NONE`. */
  readonly captive: number;
  /** The buildings that she could be hidden in, by index: those with a door. */
  readonly hideouts: readonly number[];
  /** Those whom a side may attack: the other warband, and its monks. */
  readonly opponents: Both<readonly number[]>;
  readonly lifeIsCheap: Both<boolean>;
  /** The barriers that are crossed by a roll. */
  readonly hurdles: SegmentIndex<Barrier>;
}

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
  return {
    scenario,
    ground,
    roster: entrants.map(rosterEntry),
    members,
    figureIndex: new FigureIndex(scenario.table, entrants.length, members),
    takesLoot: forBoth(loots),
    holdsGround: counts,
    isLeft: (model) => (model.presence === "table" || model.presence === "reserve") && counts(model),
    gotAway: (model) => model.leftWithPrize,
    data,
    profiles: entrants.map(({ profile }) => profile),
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
