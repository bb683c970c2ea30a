import { changesInDuel } from "../../../rules/abilities.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { lookUp } from "../../../text/words.ts";
import type { Circumstance, Duel } from "../../common/duel.ts";
import type { Changes } from "../rules/abilities/effects.ts";
import { isOrHas } from "../rules/circumstances.ts";
import { type FeudalData, rankOf, type Stats } from "../rules/data.ts";
import type { Advantages } from "../rules/fight-roll.ts";
import { effectsOf, mountOf, mountProfile, type Profile, warriorProfile } from "../rules/profile.ts";

export type FeudalDuel = Duel<Stats, FeudalData>;

/** One of a duel's two models, with its circumstances worked in. */
export interface Fighter {
  readonly profile: Profile;
  /** What it is riding. */
  readonly mount?: Profile;
  /** The Strength that its charge adds. */
  readonly charge: number;
  readonly advantages: Advantages;
  readonly underBanner: boolean;
  readonly blocked: boolean;
  /** The points that it will spend, if that helps. */
  readonly power: number;
  readonly faith: number;
}

function partyOf({ figures, data, shooting }: FeudalDuel, side: Side): Parameters<typeof changesInDuel<Changes>>[0] {
  const { stats } = figures[side];
  const has = (each: Side, ...some: Circumstance[]): boolean =>
    some.some((one) => figures[each].circumstances.includes(one));
  const charges = (each: Side): boolean => has(each, "charge", "full-charge", "starting", "joining");
  const mounted = has(side, "mounted", "charge", "full-charge");
  const rank = rankOf(stats, data);
  const known = {
    charging: charges(side),
    moved: charges(side),
    charged: charges(enemyOf(side)) && !charges(side),
    "in-melee": !shooting,
    outnumbered: has(enemyOf(side), "joining"),
    "on-high-ground": has(side, "higher"),
    mounted,
    "on-foot": !mounted,
    hero: rank !== "henchman",
    leader: rank === "lord",
  };
  return { effects: effectsOf(stats, data), facts: (word) => lookUp(known, word) ?? isOrHas(stats, word) };
}

export function fighterOf(duel: FeudalDuel, side: Side): Fighter {
  const { figures, data, shooting } = duel;
  const { stats, circumstances } = figures[side];
  const has = (circumstance: Circumstance): boolean => circumstances.includes(circumstance);
  const profile = warriorProfile(
    stats,
    data,
    changesInDuel(partyOf(duel, side), shooting ? undefined : partyOf(duel, enemyOf(side))),
  );
  const charge = has("full-charge") ? 2 : Number(has("charge"));
  const mount = has("mounted") || charge > 0 ? mountOf(stats, data) : undefined;
  const counterCharged = figures[enemyOf(side)].circumstances.includes("charge");
  const starts = has("starting") || (charge > 0 && !counterCharged);
  const onset = has("joining") ? "joined" : starts ? "started" : "none";
  return {
    profile,
    mount: mount && mountProfile(mount, stats, data),
    charge,
    advantages: { onset, higher: has("higher"), supported: has("supported") },
    underBanner: has("banner") || profile.effects.bearsBanner,
    blocked: has("blocked"),
    power: has("power") ? profile.power : 0,
    faith: has("faith") ? profile.faith : 0,
  };
}
