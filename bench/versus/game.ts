import type { Finished } from "../../src/play/job.ts";
import { meterFor, roundedLuck, THROWS } from "../../src/play/luck.ts";
import type { Action } from "../../src/rules/ruleset.ts";
import { tacticsFor } from "../../src/session/game-parts.ts";
import type { GameState } from "../../src/state/game-state.ts";
import { deriveSeed, mixText, rollDice, seededRandom } from "../../src/state/random.ts";
import type { Side } from "../../src/state/side.ts";
import { type Both, forBoth, SIDES } from "../../src/state/side.ts";
import { cpuSeconds } from "../../src/tournament/cpu-time.ts";
import type { SetupFiles, Version } from "./version.ts";

export interface Player {
  readonly version: Version;
  readonly agent: string;
}

export interface VersusResult {
  readonly ending: Finished | { readonly disagreement: string };
  /** What each seat's agent took to decide. */
  readonly cpuSeconds: Both<number>;
}

/** What two versions must agree on, if they are playing the same game. */
function gistOf(state: GameState): string {
  const { pending } = state;
  const waiting =
    pending.kind === "over"
      ? [pending.winner]
      : pending.kind === "roll"
        ? [pending.side, pending.dice, pending.low, pending.high, pending.total]
        : [pending.side, pending.topic];
  const figures = state.figures.map(({ presence, wounds, base }) => [presence, wounds, base.x, base.y, base.facing]);
  return [state.turn, pending.kind, waiting, figures].join();
}

/** Plays a game in which each seat's version keeps a state of its own, from the same actions and dice. Luck is measured in the `judge`'s, which must be this tree's. */
export async function playVersus(
  files: SetupFiles,
  players: Both<Player>,
  seed: number,
  judge?: Side,
): Promise<VersusResult> {
  const games = forBoth((side) => players[side].version.gameOf(files));
  const agents = forBoth((side) => {
    const [{ version, agent }, game] = [players[side], games[side]];
    const random = seededRandom(deriveSeed(seed, "agent", side));
    return version.makerOf(agent, game.setup.scenario.ruleset)({ game, side, random, now: () => performance.now() });
  });
  const dice = seededRandom(deriveSeed(seed, "dice"));
  const meter =
    judge === undefined
      ? undefined
      : meterFor(
          games[judge],
          tacticsFor(games[judge]),
          forBoth((side) => players[side].agent),
          THROWS.careful,
          seed,
        );
  const spent: [number, number] = [0, 0];
  let states = forBoth((side) => games[side].start());
  let decisions = 0;
  const parted = (how: string): VersusResult => ({
    ending: { disagreement: `in turn ${states[0].turn}, ${how}` },
    cpuSeconds: spent,
  });
  function advance(next: Both<GameState>, action?: Action): void {
    if (judge !== undefined) meter?.step(states[judge], action, next[judge]);
    states = next;
  }
  while (gistOf(states[0]) === gistOf(states[1])) {
    const [{ pending }] = states;
    if (pending.kind === "over") {
      const position = mixText(0, gistOf(states[0])) >>> 0;
      const ending = {
        outcome: games[0].outcome(states[0]),
        decisions,
        position,
        fallen: [],
        luck: meter && roundedLuck(meter.total),
      };
      return { ending, cpuSeconds: spent };
    }
    if (pending.kind === "roll") {
      const rolled = rollDice(dice, pending.dice);
      advance(forBoth((side) => games[side].roll(states[side], rolled)));
      continue;
    }
    const mover = pending.side;
    const start = cpuSeconds();
    const action = await agents[mover].decide(games[mover].view(states[mover], mover));
    spent[mover] += cpuSeconds() - start;
    const breaches = SIDES.map((side) => games[side].check(states[side], action));
    if (breaches[mover]) throw new Error(`illegal ${action.type}: ${breaches[mover].message}`);
    const breach = breaches.find(Boolean);
    if (breach) return parted(`one version forbids the other's ${action.type}: ${breach.message}`);
    advance(
      forBoth((side) => games[side].apply(states[side], action)),
      action,
    );
    decisions++;
  }
  return parted("the same action or dice had different results");
}
