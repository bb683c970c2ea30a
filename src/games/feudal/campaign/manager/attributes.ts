// What a model brings to a game, as numbers. Most are the rules' own odds, so they hold for house rules too.

import { greatest, max, mean, sum } from "d3-array";
import { clamp01 } from "../../../../agents/value/scaling.ts";
import { hitsOf } from "../../ai/fight-odds.ts";
import { type FeudalData, STOCK_DATA, type Stats } from "../../rules/data.ts";
import { expectation, woundChance } from "../../rules/die-chances.ts";
import { diceChances } from "../../rules/fight-chances.ts";
import { type Arm, mountOf, type Profile, warriorProfile } from "../../rules/profile.ts";
import { shotsOf, toHitTest } from "../../rules/roll-chains.ts";

/** The enemies that every model is rated against. */
const FOES = [
  ["man-at-arms", "sword", "shield"],
  ["serjeant", "sword", "shield", "light-armour"],
  ["knight", "sword", "shield", "heavy-armour"],
].map(([troop, ...gear]) => warriorProfile({ list: "french", troop, gear, skills: [] }, STOCK_DATA));

const CROSSBOW = { strength: 4, range: 24 };

/** Nobody is safe for more rounds than a game has. */
const LEAST_WOUNDS = 0.02;

/** The wounds that one model can expect to deal another in a round of a fight. */
function woundsDealt(by: Profile, arm: Arm, on: Profile, against: Arm, data: FeudalData): number {
  const [own, theirs] = [diceChances(by, arm, by.attacks), diceChances(on, against, on.attacks)];
  const [won] = hitsOf(own.scores, theirs.scores, 0);
  return sum(won, (chance, hits) => chance * hits) * woundChance(data, arm.strength, on.grit, "fight", arm);
}

function againstFoes(measure: (foe: Profile) => number): number {
  return mean(FOES, measure) ?? 0;
}

/** What carries no further than a move is worth nothing: its bearer could as well charge. */
function firepowerOf(profile: Profile, arm: Arm, data: FeudalData): number {
  const hits = shotsOf(arm) * expectation(toHitTest(profile, arm), 1, 0);
  const wounds = againstFoes((foe) => woundChance(data, arm.strength, foe.grit, "shot", arm));
  return hits * wounds * clamp01((arm.range - data.footMove) / (CROSSBOW.range - data.footMove));
}

export function attributesOf(stats: Stats, data: FeudalData): Record<string, number> {
  const profile = warriorProfile(stats, data);
  const { arms, missiles, rank } = profile;
  const lives = profile.wounds + profile.faith / 2;
  const rated = arms.map((arm) => ({
    arm,
    dealt: againstFoes((foe) => woundsDealt(profile, arm, foe, foe.arms[0], data)),
    rounds: lives / (LEAST_WOUNDS + againstFoes((foe) => woundsDealt(foe, foe.arms[0], profile, arm, data))),
  }));
  const { arm, dealt, rounds } = greatest(rated, (each) => each.dealt * each.rounds) ?? rated[0];
  const wounding = woundChance(data, CROSSBOW.strength, profile.grit, "shot") * (profile.shield ? 0.5 : 1);
  const isMounted = mountOf(stats, data) !== undefined;
  const isLeader = rank === "lord";
  return {
    model: 1,
    leader: Number(isLeader),
    hireman: Number(rank === "hireman"),
    // By Lanchester's square law, a fighter counts for the root of his blows times his staying power.
    duelling: Math.sqrt(dealt * rounds),
    blows: Math.sqrt(dealt),
    endurance: Math.log(rounds),
    proofAgainstShots: Math.log(lives / (LEAST_WOUNDS + wounding)),
    firepower: max(missiles, (missile) => firepowerOf(profile, missile, data)) ?? 0,
    concussion: Number(arm.effects.concussesOn !== null),
    support: Number(arms.some(({ effects }) => effects.supports)),
    mounted: Number(isMounted),
    lance: Number(isMounted && arms.some(({ effects }) => effects.charges)),
    barding: Number(stats.gear.includes("barding")),
    banner: Number(profile.effects.bearsBanner),
    power: profile.power,
    pluck: isLeader ? 0 : profile.pluck - 3,
    leadersPluck: isLeader ? profile.pluck - 5 : 0,
    ...Object.fromEntries([...(rank === "hireman" ? [stats.troop] : []), ...stats.skills].map((id) => [id, 1])),
  };
}
