/** What a side is playing for. Search maximises the sum of each term of the outcome times its weight here. */
export interface Aims {
  readonly win: number;
  /** For each marker carried off, and for holding the captive: by its own side, and by the enemy. */
  readonly prize: number;
  readonly enemyPrize: number;
  /** For each point or pound of its own that dies or runs. */
  readonly losses: number;
}
