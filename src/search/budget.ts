import { Allowance, Meter } from "./allowance.ts";

/** Search stops at whichever of these runs out first. At least one must be given. */
export interface Limits {
  /** For each searched decision. */
  readonly sims?: number;
  readonly ms?: number;
  /** For all of a side's decisions in a turn. */
  readonly "turn-sims"?: number;
  readonly "turn-ms"?: number;
}

/** Shares out an agent's limits to its decisions. */
export class Budget {
  private readonly limits: Limits;
  private readonly meter: Meter;
  private turn = -1;
  private simsAtTurn = 0;
  private msThisTurn = 0;
  private simsAtDecision = 0;
  private timeAtDecision = 0;

  constructor(limits: Limits, now: () => number) {
    this.limits = limits;
    this.meter = new Meter(limits.ms === undefined && limits["turn-ms"] === undefined ? () => 0 : now);
  }

  /** Does the thinking for one decision, and charges the turn for it. */
  charge<T>(turn: number, think: () => T): T {
    const { meter } = this;
    if (turn !== this.turn) [this.turn, this.simsAtTurn, this.msThisTurn] = [turn, meter.sims, 0];
    [this.simsAtDecision, this.timeAtDecision] = [meter.sims, meter.now()];
    const answer = think();
    const ms = meter.now() - this.timeAtDecision;
    this.msThisTurn += ms;
    meter.timed = { ms: meter.timed.ms + ms, sims: meter.sims };
    return answer;
  }

  /** What the decision in hand may still spend: its own limits, and a share of what the turn has left. */
  allow(share: number): Allowance {
    const { meter } = this;
    const {
      sims = Infinity,
      ms = Infinity,
      "turn-sims": turnSims = Infinity,
      "turn-ms": turnMs = Infinity,
    } = this.limits;
    const elapsed = meter.now() - this.timeAtDecision;
    return new Allowance(
      meter,
      Math.min(
        sims - (meter.sims - this.simsAtDecision),
        Math.ceil(share * (turnSims - (meter.sims - this.simsAtTurn))),
      ),
      Math.min(ms - elapsed, share * (turnMs - this.msThisTurn - elapsed)),
    );
  }
}
