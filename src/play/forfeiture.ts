import type { Forfeit } from "./job.ts";

/** Thrown in place of a bot's decision, to end its game. */
export class Forfeiture extends Error {
  readonly forfeit: Forfeit;

  constructor(forfeit: Forfeit) {
    super(forfeit.message);
    this.forfeit = forfeit;
  }
}
