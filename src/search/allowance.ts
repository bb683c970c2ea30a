/** One agent's running count of its simulations, and of the time that they take. */
export class Meter {
  sims = 0;
  readonly now: () => number;
  /** A moving average. */
  msPerSim = 1;

  constructor(now: () => number) {
    this.now = now;
  }

  /** Counts a simulation. One that was not timed has no `start`. */
  count(start?: number): void {
    this.sims++;
    if (start !== undefined) this.msPerSim += (this.now() - start - this.msPerSim) / Math.min(this.sims, 16);
  }
}

/** What a piece of search may spend, in simulations and in time. Without a deadline it never reads the clock. */
export class Allowance {
  readonly meter: Meter;
  private readonly lastSim: number;
  private readonly deadline: number;
  /** The deadline of the whole that this is a portion of. */
  private readonly cutOff: number;

  constructor(meter: Meter, sims: number, ms: number, cutOff = Infinity) {
    this.meter = meter;
    this.lastSim = meter.sims + sims;
    this.deadline = ms === Infinity ? ms : meter.now() + ms;
    this.cutOff = cutOff === Infinity ? this.deadline : cutOff;
  }

  get isTimed(): boolean {
    return this.deadline !== Infinity;
  }

  /** No simulation may start. */
  get isSpent(): boolean {
    return this.meter.sims >= this.lastSim || this.msLeft <= 0;
  }

  /** A simulation that is under way must stop. */
  get isOverdue(): boolean {
    return this.isTimed && this.meter.now() >= this.cutOff;
  }

  /** On a clock, this is an estimate. */
  get simsLeft(): number {
    return Math.max(Math.min(this.lastSim - this.meter.sims, this.msLeft / Math.max(this.meter.msPerSim, 1e-3)), 0);
  }

  /** A share of what is left, and no more than so many simulations. What it does not spend stays with the whole. */
  portion(share: number, most = Infinity): Allowance {
    const sims = Math.min(Math.ceil(share * (this.lastSim - this.meter.sims)), most);
    return new Allowance(this.meter, sims, share * this.msLeft, this.cutOff);
  }

  private get msLeft(): number {
    return this.isTimed ? this.deadline - this.meter.now() : Infinity;
  }
}

export function unlimited(): Allowance {
  return new Allowance(new Meter(() => 0), Infinity, Infinity);
}
