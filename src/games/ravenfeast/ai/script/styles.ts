import type { Formation } from "../formations.ts";

/** The settings that tell one script from another. Worth is in points and distance in inches. */
export interface Style {
  readonly formation: Formation;
  /** How much the harm that a charge provokes counts against the harm that it does. */
  readonly replyWeight: number;
  /** How much the enemies who could join in afterward count against a charge. */
  readonly exposureWeight: number;
  /** A charge must be worth more than this. */
  readonly threshold: number;
  /** What it adds to a charge that the target is already fighting a friend. */
  readonly gangUpBonus: number;
  /** What each inch that the target is from the side's main body takes from a charge. */
  readonly strayPenalty: number;
  /** How far ahead of its side's main body a fighter may get before the fighting starts. */
  readonly maxLead: number;
  /** Fighters wait outside the enemy's charge while their side has the better of the shooting. */
  readonly patient: boolean;
  /** Shields form a wall when the enemy is this near; 0 for never. */
  readonly wallAt: number;
  /** Shooters give ground to an enemy this near to charging them. */
  readonly kiteAt: number;
  /** Fighters keep to the place that scores, or the loot that they guard, unless an enemy is this near it. */
  readonly guardRadius: number;
}

const OBJECTIVE: Style = {
  formation: "line",
  replyWeight: 0.4,
  exposureWeight: 0.3,
  threshold: -3,
  gangUpBonus: 8,
  strayPenalty: 0.6,
  maxLead: 2,
  patient: false,
  wallAt: 0,
  kiteAt: -1,
  guardRadius: 4,
};

export const STYLES = {
  /** Closes at full speed and charges whatever it can reach. */
  rush: {
    ...OBJECTIVE,
    replyWeight: 0.2,
    exposureWeight: 0,
    threshold: -15,
    strayPenalty: 0,
    maxLead: 8,
    kiteAt: 0,
    guardRadius: 16,
  },
  /** Marches in a body, locks shields before the clash, and counter-charges round the wall. */
  shieldwall: {
    ...OBJECTIVE,
    formation: "block",
    threshold: -4,
    strayPenalty: 0.7,
    maxLead: 1,
    wallAt: 13,
    kiteAt: 0,
    guardRadius: 5,
  },
  /** Shoots and gives ground, and charges only at good odds. */
  skirmish: { ...OBJECTIVE, replyWeight: 0.6, exposureWeight: 0.4, strayPenalty: 0.5, patient: true, kiteAt: 2 },
  /** Goes straight for what scores, and gangs up on those who contest it. */
  objective: OBJECTIVE,
  /** Goes for what scores, but charges only when it is very safe, and never gangs up. */
  timid: { ...OBJECTIVE, replyWeight: 2, exposureWeight: 1.5, threshold: 3, gangUpBonus: 0 },
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
