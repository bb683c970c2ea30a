/** The settings that tell one script from another. Worth is in pounds and distance in inches. */
export interface Style {
  readonly summary: string;
  /** How much the blows that it would take count against those that it would deal. */
  readonly fear: number;
  /** What each free enemy that could join in afterward takes from an attack. */
  readonly wariness: number;
  /** An attack must be worth more than this. */
  readonly threshold: number;
  /** How far ahead of its side's main body a fighter may get before the fighting starts. */
  readonly lead: number;
  /** Fighters wait for up to this many turns while their side has the better of the shooting. */
  readonly patience: number;
  /** Fighters in the place that scores stay there until an enemy is this near it. */
  readonly leash: number;
  /** How many models it spares for loot or the captive. */
  readonly errands: number;
  /** A marksman moves up rather than take a shot worth less than this. */
  readonly poorShot: number;
}

export const STYLES = {
  rush: {
    summary: "closes at full speed and attacks whatever it can reach",
    fear: 0.4,
    wariness: 0,
    threshold: -10,
    lead: 8,
    patience: 0,
    leash: 99,
    poorShot: 0.4,
    errands: 1,
  },
  battle: {
    summary: "advances in a body, with the lances held back until they can charge home",
    fear: 0.8,
    wariness: 0.1,
    threshold: -4,
    lead: 1,
    patience: 0,
    leash: 99,
    poorShot: 0.4,
    errands: 1,
  },
  skirmish: {
    summary: "lets its bows work, and makes the enemy come to it",
    fear: 0.8,
    wariness: 0.1,
    threshold: -4,
    lead: 1,
    patience: 6,
    leash: 99,
    poorShot: 0.4,
    errands: 1,
  },
  objective: {
    summary: "keeps to the middle of the table, and spares men for loot and the captive",
    fear: 0.8,
    wariness: 0.1,
    threshold: -4,
    lead: 1,
    patience: 0,
    leash: 4,
    poorShot: 0.4,
    errands: 2,
  },
  timid: {
    summary: "comes on piecemeal, and attacks only when it is very safe",
    fear: 2,
    wariness: 1,
    threshold: 2,
    lead: 8,
    patience: 0,
    leash: 99,
    poorShot: 0.4,
    errands: 1,
  },
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
