// A game as reinforcement learning wants it: reset and step, against a built-in agent.

import type { Agent } from "../agents/agent.ts";
import { makerFor } from "../agents/catalogue.ts";
import type { AgentSpec } from "../agents/spec.ts";
import type { FeatureSet } from "../agents/value/features.ts";
import { moduleOf, partOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import type { CommonBattle, CommonState } from "../rules/common.ts";
import type { Action, Candidate, Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { type Outcome, resultFor } from "../state/outcome.ts";
import { deriveSeed, pick, type Random, rollDice, seededRandom } from "../state/random.ts";
import { enemyOf, type Side } from "../state/side.ts";
import { menuFor, scriptedIn } from "./menu.ts";
import { MENU_SLOTS, Observer } from "./observation.ts";

export interface Step {
  /** All zeros once the game is over. */
  readonly observation: Float32Array;
  /** 1 for each action that may be taken. They come first, and the first is the script's. */
  readonly mask: readonly number[];
  /** 1 for a win and -1 for a loss, when the game ends; otherwise 0. */
  readonly reward: number;
  readonly done: boolean;
  readonly info: {
    readonly side: Side;
    readonly turn: number;
    readonly topic?: string;
    /** Of each action that may be taken. */
    readonly intents: readonly string[];
    readonly outcome?: Outcome;
  };
}

/** A game that may be drawn, and the seat that the learner has in it. */
export interface Seating {
  readonly game: Game;
  readonly side: Side;
}

interface Episode extends Seating {
  readonly dice: Random;
  readonly opponent: Agent;
  readonly assessor: ReturnType<FeatureSet["newAssessor"]>;
  state: GameState;
  menu: readonly Candidate[];
}

/** So that the size is the same for any warband within the usual limits. */
const FEWEST_SLOTS = 26;

export class Environment {
  readonly actions = MENU_SLOTS;
  readonly observationSize: number;
  private readonly seatings: readonly Seating[];
  private readonly opponent: AgentSpec;
  private readonly engine: ReturnType<typeof moduleOf>;
  private readonly observer: Observer;
  private seed: number;
  private episode: Episode | undefined;

  constructor(seatings: readonly Seating[], opponent: AgentSpec, seed: number) {
    const { ruleset } = seatings[0].game.setup.scenario;
    const sizes = seatings.flatMap(({ game }) => game.setup.warbands.map(({ figures }) => figures.length));
    this.seatings = seatings;
    this.opponent = opponent;
    this.seed = seed;
    this.engine = moduleOf(ruleset);
    this.observer = new Observer(partOf(ruleset, "controls"), Math.max(FEWEST_SLOTS, ...sizes));
    this.observationSize = this.observer.size;
  }

  /** Begins a game. With no seed, it takes one that follows from the last. */
  reset(seed: number = this.seed): Step {
    const { features } = this.engine.tactics;
    if (!features) throw new Error("this game has no features");
    this.seed = deriveSeed(seed, "next");
    const { game, side } = pick(seededRandom(deriveSeed(seed, "seating")), this.seatings);
    const random = seededRandom(deriveSeed(seed, "agent"));
    const opponent = makerFor(this.engine, this.opponent)({ game, side: enemyOf(side), random, now: () => 0 });
    const dice = seededRandom(deriveSeed(seed, "dice"));
    this.episode = { game, side, dice, opponent, assessor: features.newAssessor(), state: game.start(), menu: [] };
    return this.playOn(this.episode);
  }

  step(action: number): Step {
    const { episode } = this;
    if (!episode || episode.menu.length === 0)
      throw new InputError([{ message: "no game is in progress", fix: "reset first" }]);
    if (!Number.isInteger(action) || !(action in episode.menu))
      throw new InputError([{ message: `action ${action} is masked`, fix: `use 0 to ${episode.menu.length - 1}` }]);
    episode.state = episode.game.apply(episode.state, episode.menu[action].action);
    return this.playOn(episode);
  }

  /** On to the learner's next real choice. The script makes those that seldom matter. */
  private playOn(episode: Episode): Step {
    const { game, side, dice, opponent } = episode;
    const { tactics } = this.engine;
    for (;;) {
      const { state } = episode;
      const { pending, turn } = state;
      if (pending.kind === "over") {
        episode.menu = [];
        const outcome = game.outcome(state);
        const info = { side, turn, intents: [], outcome };
        return {
          observation: new Float32Array(this.observationSize),
          mask: maskOf(0),
          reward: 2 * resultFor(side, outcome) - 1,
          done: true,
          info,
        };
      }
      if (pending.kind === "roll") episode.state = game.roll(state, rollDice(dice, pending.dice));
      else if (pending.side !== side)
        episode.state = game.apply(state, opponent.decide(game.view(state, pending.side)) as Action);
      else if (pending.minor) episode.state = game.apply(state, scriptedIn(game, tactics, state));
      else {
        const view = game.view(state, side) as CommonState;
        const { menu, scripted } = menuFor(game, tactics, view);
        episode.menu = [menu[scripted], ...menu.toSpliced(scripted, 1)].slice(0, MENU_SLOTS);
        if (menu.length === 1) {
          episode.state = game.apply(state, menu[0].action);
          continue;
        }
        const { battle } = game as Game & { battle: CommonBattle };
        const observation = this.observer.observe(game, { battle, state: view }, episode.assessor, episode.menu);
        const info = { side, turn, topic: pending.topic, intents: episode.menu.map(({ intent }) => intent) };
        return { observation, mask: maskOf(episode.menu.length), reward: 0, done: false, info };
      }
    }
  }
}

const MASKS = Array.from({ length: MENU_SLOTS + 1 }, (_, open) =>
  Array.from({ length: MENU_SLOTS }, (_, slot) => Number(slot < open)),
);

function maskOf(open: number): number[] {
  return [...MASKS[open]];
}
