/** The settings that tell one script from another. Worth is in pounds and distance in inches. */
export interface Style {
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
}

const BATTLE: Style = { fear: 0.8, wariness: 0.1, threshold: -4, lead: 1, patience: 0, leash: 99, errands: 1 };

export const STYLES = {
  /** Closes at full speed and attacks whatever it can reach. */
  rush: { ...BATTLE, fear: 0.4, wariness: 0, threshold: -10, lead: 8 },
  /** Advances in a body, with the lances held back until they can charge home. */
  battle: BATTLE,
  /** Lets its bows work, and makes the enemy come to it. */
  skirmish: { ...BATTLE, patience: 6 },
  /** Keeps to the middle of the table, and spares men for loot and the captive. */
  objective: { ...BATTLE, leash: 4, errands: 2 },
  /** Comes on piecemeal, and attacks only when it is very safe. */
  timid: { ...BATTLE, fear: 2, wariness: 1, threshold: 2, lead: 8 },
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
