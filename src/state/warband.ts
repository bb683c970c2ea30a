/** One figure of a warband. `Stats` is its game's stat line. */
export interface Recruit<Stats = unknown> {
  /** Unique in its warband, such as "Ungar" or "Bondi 3". */
  readonly name: string;
  /** The stock troop that it was made from, if any. */
  readonly troop?: string;
  readonly stats: Stats;
}

export interface Warband<Stats = unknown> {
  readonly ruleset: string;
  readonly name: string;
  readonly description: string;
  /** The list that it is chosen from, in a game that has lists. */
  readonly list?: string;
  /** The most that it may cost. */
  readonly points?: number;
  readonly figures: readonly Recruit<Stats>[];
}

/** What kind of figure a recruit is: its stock troop, or else its name without a number. */
export function troopOf({ troop, name }: Pick<Recruit, "troop" | "name">): string {
  return troop ?? name.replace(/ \d+$/, "");
}
