import { jobOf, slotOf } from "../../dist/play/schedule.js";
import { Scoresheet } from "../../dist/tournament/scoresheet.js";
import { pairHalves, SequentialTest } from "../../dist/tournament/sequential-test.js";
import { runOnThreads } from "./threads.js";

const PROGRESS_MILLISECONDS = 30_000;

/** The first games of a spread plan: so many, or fewer if a sequential test of `hypotheses` comes to a verdict. */
export class Trial {
  #results = [];
  #toldAt = performance.now();

  constructor(plan, games, hypotheses) {
    this.plan = plan;
    this.agents = plan.entrants.slice(0, 2).map(({ name }) => name);
    this.sheet = new Scoresheet(2 * Math.ceil(games / 2));
    this.test = hypotheses && new SequentialTest(plan, this.sheet, hypotheses);
  }

  *tasks() {
    // A verdict shortens the sheet.
    for (let game = 0; game < this.sheet.size; game++) {
      yield { input: jobOf(this.plan, game, false), done: (result) => this.#add(game, result) };
    }
  }

  /** The pairs that count. `halves` is the first agent's half points, and `seat` is its seat in a game. */
  pairs() {
    const { plan, sheet } = this;
    const pairs = [];
    for (let opener = 0; opener < sheet.size; opener += 2) {
      const halves = pairHalves(plan, sheet, opener);
      if (halves === undefined) continue;
      const games = [opener, opener + 1].map((game) => ({ ...this.#results[game], seat: slotOf(plan, game).seat }));
      pairs.push({ scenario: slotOf(plan, opener).scenario, halves, games });
    }
    return pairs;
  }

  #add(game, result) {
    this.#results[game] = result;
    (this.test ?? this.sheet).add(game, result.ending);
    if ("fault" in result.ending) {
      console.error(`Game ${game + 1} hit a fault, and its pair is left out: ${result.ending.fault}`);
      process.exitCode = 1;
    }
    if (performance.now() - this.#toldAt < PROGRESS_MILLISECONDS) return;
    this.#toldAt = performance.now();
    const pairs = this.pairs();
    const score = (25 * pairs.reduce((sum, { halves }) => sum + halves, 0)) / Math.max(pairs.length, 1);
    const llr = this.test ? `, LLR ${this.test.report().llr.toFixed(2)}` : "";
    console.error(`${this.agents.join(" against ")}: ${this.sheet.played} games, ${score.toFixed(1)}%${llr}`);
  }
}

/** Plays trials in turn on one pool. A thread that is free starts on the next trial without waiting for the others. */
export function playTrials(trials, workers, worker = new URL("./measured-game.js", import.meta.url)) {
  function* tasks() {
    for (const trial of trials) yield* trial.tasks();
  }
  return runOnThreads(worker, workers, tasks());
}
