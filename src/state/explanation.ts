/** What an action is for, in a player's words, and its side's chance of winning after it, from 0 to 1. */
export interface Reason {
  readonly purpose: string;
  readonly chance: number;
}

/** Why an agent chose as it did. */
export interface Explanation extends Reason {
  /** The next best of what it tried, each with a purpose of its own. */
  readonly runnersUp: readonly (Reason & { readonly action: { readonly type: string } })[];
}
