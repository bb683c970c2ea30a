/** Shooting and Fighting are the roll needed, so lower is better. */
export interface StatLine {
  readonly shooting: number;
  readonly fighting: number;
  readonly strength: number;
  readonly grit: number;
  readonly attacks: number;
  readonly wounds: number;
  readonly pluck: number;
  readonly power: number;
  readonly faith: number;
}

export const STAT_NAMES = [
  "shooting",
  "fighting",
  "strength",
  "grit",
  "attacks",
  "wounds",
  "pluck",
  "power",
  "faith",
] as const;

/** A lord leads his warband. Lords and knights may yield for ransom. Hiremen count as heroes. */
export const RANKS = ["lord", "knight", "hero", "hireman", "henchman"] as const;
export type Rank = (typeof RANKS)[number];

export interface Troop extends StatLine {
  readonly rank: Rank;
  /** For a hireman, his fee. A lord's, knight's or hero's includes his horse. */
  readonly cost: number;
}

export const MOUNTS = ["horse", "mule"] as const;
export type MountKind = (typeof MOUNTS)[number];

export interface Mount {
  readonly move: number;
  readonly grit: number;
  readonly wounds: number;
}

export function statLine(numbers: readonly number[]): StatLine {
  const [shooting, fighting, strength, grit, attacks, wounds, pluck, power = 0, faith = 0] = numbers;
  return { shooting, fighting, strength, grit, attacks, wounds, pluck, power, faith };
}

function troop(rank: Rank, cost: number, ...numbers: number[]): Troop {
  return { rank, cost, ...statLine(numbers) };
}

// Cost, then Shooting, Fighting, Strength, Grit, Attacks, Wounds, Pluck, Power and Faith.
const LORD = troop("lord", 36, 5, 4, 4, 4, 3, 2, 5, 2, 2);
const KNIGHT = troop("knight", 24, 5, 4, 3, 3, 3, 2, 4, 1, 1);
const MOUNTED_SERJEANT = troop("hero", 20, 5, 5, 3, 3, 2, 1, 4, 1, 1);
const MARKSMAN = troop("henchman", 7, 4, 6, 3, 3, 1, 1, 3);
const SERF = troop("henchman", 3, 6, 6, 3, 2, 1, 1, 2);

export const STOCK_TROOPS: Readonly<Record<string, Troop>> = {
  lord: LORD,
  baron: LORD,
  captain: LORD,
  "brother-commander": LORD,
  knight: KNIGHT,
  "brother-knight": KNIGHT,
  escorcheur: troop("hero", 26, 5, 4, 4, 4, 2, 2, 3, 1, 1),
  "mounted-serjeant": MOUNTED_SERJEANT,
  "brother-serjeant": MOUNTED_SERJEANT,
  routier: troop("henchman", 12, 5, 4, 3, 3, 2, 1, 3),
  serjeant: troop("henchman", 10, 5, 5, 3, 3, 2, 1, 3),
  "man-at-arms": troop("henchman", 7, 5, 5, 3, 3, 1, 1, 3),
  crossbowman: MARKSMAN,
  bowman: MARKSMAN,
  brigand: troop("henchman", 6, 5, 5, 3, 3, 1, 1, 2),
  serf: SERF,
  villain: SERF,
  peasant: SERF,
  "bishops-envoy": troop("hireman", 24, 6, 6, 2, 3, 1, 1, 5, 0, 3),
  "weapons-master": troop("hireman", 28, 4, 3, 4, 4, 3, 2, 4, 1, 1),
  minstrel: troop("hireman", 20, 6, 6, 3, 3, 1, 1, 4, 1, 1),
  "welsh-bowman": troop("hireman", 24, 3, 5, 3, 3, 1, 1, 4, 1, 1),
  healer: troop("hireman", 16, 6, 6, 2, 3, 1, 1, 3, 0, 1),
  "camp-follower": troop("hireman", 18, 6, 6, 2, 2, 1, 1, 4, 0, 1),
};

export const STOCK_MONK: StatLine = statLine([6, 6, 2, 2, 1, 1, 2]);

export const STOCK_MOUNTS: Readonly<Record<MountKind, Mount>> = {
  horse: { move: 10, grit: 4, wounds: 1 },
  mule: { move: 8, grit: 5, wounds: 1 },
};

export function ridesByRight({ rank }: Troop): boolean {
  return rank === "lord" || rank === "knight" || rank === "hero";
}
