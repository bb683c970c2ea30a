/** Until some have been timed, a simulation is taken to last this long. */
const USUAL_MS = 0.1;

/** One agent's running count of its simulations, and of the time that they take. */
export class Meter {
  sims = 0;
  /** The time that the decisions so far took, and how many simulations they made. */
  timed = { ms: 0, sims: 0 };
  readonly now: () => number;

  constructor(now: () => number) {
    this.now = now;
  }

  get msPerSim(): number {
    return (this.timed.ms + 100 * USUAL_MS) / (this.timed.sims + 100);
  }

  count(): void {
    this.sims++;
  }
}

/** What a piece of search may spend, in simulations and in time. Without a deadline it never reads the clock. */
export class Allowance {
  readonly meter: Meter;
  private readonly lastSim: number;
  private readonly deadline: number;

  constructor(meter: Meter, sims: number, ms: number) {
    this.meter = meter;
    this.lastSim = meter.sims + sims;
    this.deadline = ms === Infinity ? ms : meter.now() + ms;
  }

  /** No simulation may start. */
  get isSpent(): boolean {
    return this.meter.sims >= this.lastSim || this.msLeft <= 0;
  }

  /** On a clock, this is an estimate. */
  get simsLeft(): number {
    return Math.max(Math.min(this.lastSim - this.meter.sims, this.msLeft / this.meter.msPerSim), 0);
  }

  /** A share of what is left. What it does not spend stays with the whole. */
  portion(share: number): Allowance {
    return new Allowance(this.meter, Math.ceil(share * (this.lastSim - this.meter.sims)), share * this.msLeft);
  }

  private get msLeft(): number {
    return this.deadline === Infinity ? Infinity : this.deadline - this.meter.now();
  }
}

export function unlimited(): Allowance {
  return new Allowance(new Meter(() => 0), Infinity, Infinity);
}
