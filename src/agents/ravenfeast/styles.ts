/** The habits that tell one script from another. Worth is in points and distance in inches. */
export interface Style {
  readonly summary: string;
  readonly formation: "line" | "block" | "loose";
  /** How much the blows that a charge provokes count against the blows that it deals. */
  readonly fear: number;
  /** How much the enemies who could join in afterward count against a charge. */
  readonly wariness: number;
  /** A charge must be worth more than this. */
  readonly threshold: number;
  /** How far ahead of its side's main body a fighter may get before the fighting starts. */
  readonly lead: number;
  /** Fighters wait outside the enemy's charge while their side has the better of the shooting. */
  readonly patient: boolean;
  /** Shields form a wall when the enemy is this near; 0 for never. */
  readonly wallAt: number;
  /** Shooters give ground to an enemy this near to charging them. */
  readonly kiteAt: number;
  /** Fighters keep to the place that scores unless an enemy is this near it. */
  readonly leash: number;
  /** It takes the first move when the nearest enemy is within this distance, and otherwise the second. */
  readonly firstWithin: number;
}

export const STYLES = {
  rush: {
    summary: "closes at full speed and charges whatever it can reach",
    formation: "line",
    fear: 0.3,
    wariness: 0,
    threshold: -10,
    lead: 99,
    patient: false,
    wallAt: 0,
    kiteAt: 0,
    leash: 12,
    firstWithin: 99,
  },
  shieldwall: {
    summary: "marches in a body, locks shields before the clash, and counter-charges round the wall",
    formation: "block",
    fear: 0.5,
    wariness: 0.2,
    threshold: -2,
    lead: 2,
    patient: false,
    wallAt: 14,
    kiteAt: 0,
    leash: 6,
    firstWithin: 99,
  },
  skirmish: {
    summary: "shoots and gives ground, and charges only at good odds",
    formation: "line",
    fear: 0.6,
    wariness: 0.3,
    threshold: -1,
    lead: 2,
    patient: true,
    wallAt: 0,
    kiteAt: 3,
    leash: 4,
    firstWithin: 6,
  },
  objective: {
    summary: "goes straight for what scores, and fights those who contest it",
    formation: "line",
    fear: 0.5,
    wariness: 0.2,
    threshold: -2,
    lead: 3,
    patient: false,
    wallAt: 0,
    kiteAt: 0,
    leash: 2,
    firstWithin: 6,
  },
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
