import { enemyOf, type Side } from "../../../state/side.ts";
import type { Circumstance, Duel } from "../../common/duel.ts";
import type { FeudalData, Stats } from "../rules/data.ts";
import type { Advantages } from "../rules/fight-roll.ts";
import { mountOf, mountProfile, type Profile, warriorProfile } from "../rules/profile.ts";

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

export function fighterOf({ figures, data }: FeudalDuel, side: Side): Fighter {
  const { stats, circumstances } = figures[side];
  const has = (circumstance: Circumstance): boolean => circumstances.includes(circumstance);
  const profile = warriorProfile(stats, data);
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
