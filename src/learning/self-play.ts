import { range } from "d3-array";
import { heuristicsFor } from "../agents/heuristics.ts";
import type { ValueModel } from "../agents/network/model.ts";
import type { Tactics } from "../agents/tactics.ts";
import { stageOf } from "../agents/tactics.ts";
import type { FeatureSet } from "../agents/value/features.ts";
import { logistic } from "../agents/value/scaling.ts";
import type { LearnedValue } from "../agents/value/value.ts";
import { moduleOf } from "../games/index.ts";
import { LuckMeter } from "../play/luck.ts";
import type { Action, Game } from "../rules/ruleset.ts";
import { unlimited } from "../search/allowance.ts";
import type { SearchContext } from "../search/heuristics.ts";
import { rankedChoices } from "../search/one-ply.ts";
import { POLICY_VARIATIONS } from "../search/one-ply-player.ts";
import type { Decision, GameState, Roll } from "../state/game-state.ts";
import { pick, rollDice, seededRandom } from "../state/random.ts";
import type { Both } from "../state/side.ts";
import { forBoth } from "../state/side.ts";
import type { Examples, Positions } from "./examples.ts";
import { joinExamples, positionOf } from "./examples.ts";
import type { SetupSources } from "./setups.ts";
import { newSetup } from "./setups.ts";

export interface SelfPlayJob {
  readonly sources: SetupSources;
  readonly seed: number;
  /** Without one, the scripts play. */
  readonly model?: ValueModel;
}

/** A table's paths are costly to index, so several games share it. */
const GAMES_A_TABLE = 4;
/** Positions in the middle of the moves are many and alike, so only one in so many is kept. */
const MOVES_A_SAMPLE = 4;
/** The percentages of its decisions in which a player takes one of its best few answers, and any answer. */
const EXPLORING = [
  { near: 0, any: 0 },
  { near: 10, any: 1 },
  { near: 25, any: 3 },
];
/** Of each stretch of dice. Fewer would leave more noise in the targets than they save time. */
const LUCK_THROWS = 18;
/** One game in so many has a script on one side, so that the value meets other ways of playing. */
const GAMES_A_SCRIPT = 6;

/**
 * Scripts open every other game, for up to so many turns. One figure at a time never finds a general advance or a dash
 * for the loot, so the value would not learn what those are worth.
 */
const MOST_OPENING_TURNS = 4;

/** A game in which one side's chance is this far above the other's has little left to teach, and is often cut short. */
const DECIDED = 0.93;

/** How one side plays in one game. */
interface Player {
  readonly style?: string;
  readonly near: number;
  readonly any: number;
}

/** One generated table, and the games on it. */
class SelfPlayTable {
  private readonly game: Game;
  private readonly tactics: Tactics;
  private readonly set: FeatureSet;
  private readonly value: LearnedValue;
  private readonly context: SearchContext;
  private readonly hasModel: boolean;

  constructor({ sources, seed, model }: SelfPlayJob) {
    const random = seededRandom(seed);
    const setup = newSetup(sources, random);
    const { ruleset, tactics } = moduleOf(setup.scenario.ruleset);
    this.game = ruleset.prepare(setup);
    this.tactics = tactics;
    this.set = tactics.features as FeatureSet;
    this.value = tactics.newValue(this.game, model ?? null) as LearnedValue;
    this.context = { game: this.game, heuristics: heuristicsFor(this.game, tactics, this.value), random };
    this.hasModel = model !== undefined;
  }

  play(): Examples {
    const { game, tactics, value } = this;
    const { random } = this.context;
    const players = this.newPlayers();
    value.areScripted = forBoth((side) => players[side].style !== undefined);
    const luck = new LuckMeter(game, tactics, value, LUCK_THROWS, random.below(2 ** 31));
    const samples: { readonly positions: Positions; readonly chance: number; readonly noise: number }[] = [];
    let blunders = 0;
    let state = this.opening(players);
    while (state.pending.kind !== "over") {
      const { pending } = state;
      const stage = stageOf(tactics, state);
      const isNewStage = stage !== samples.at(-1)?.positions.stages[0];
      if (!luck.isOpen && tactics.isQuiet(state) && (isNewStage || random.below(MOVES_A_SAMPLE) === 0)) {
        const chance = value.chanceIn(state);
        if (isNewStage && samples.length > 0 && Math.abs(2 * chance - 1) > DECIDED && random.below(3) === 0) break;
        samples.push({
          positions: positionOf(value.featuresOf(state), this.set, stage),
          chance,
          noise: luck.total + blunders,
        });
      }
      const choice = pending.kind === "decision" ? this.decide(state, players[pending.side]) : undefined;
      const next = choice
        ? game.apply(state, choice.action)
        : game.roll(state, rollDice(random, (pending as Roll).dice));
      if (choice) blunders += pending.side === 0 ? -choice.loss : choice.loss;
      luck.step(state, choice?.action, next);
      state = next;
    }
    const result = value.chanceIn(state);
    const examples = samples.map(({ positions, chance, noise }, index): Examples => {
      positions.luck[0] = (samples[index + 1]?.noise ?? luck.total + blunders) - noise;
      if (index === samples.length - 1) positions.results[0] = result;
      const [networkError, roughError] = [chance, logistic(positions.roughLogOdds[0])].map(
        (each) => (each - result) ** 2,
      );
      return { games: 0, positions, networkError, roughError };
    });
    return { ...joinExamples(examples), games: 1 };
  }

  /** The state from which a game is learned. Nothing before it is, since that is not how the learner would play. */
  private opening(players: Both<Player>): GameState {
    const { game, tactics } = this;
    const { random } = this.context;
    const turns = random.below(2) * (1 + random.below(MOST_OPENING_TURNS));
    const learner = random.below(3);
    const openers = forBoth((side) =>
      side === learner ? players[side] : { ...players[side], style: pick(random, Object.keys(tactics.styles)) },
    );
    let state = game.start();
    while (turns > 0 && state.pending.kind !== "over" && stageOf(tactics, state) <= 2 * turns) {
      const { pending } = state;
      state =
        pending.kind === "roll"
          ? game.roll(state, rollDice(random, pending.dice))
          : game.apply(state, this.decide(state, openers[pending.side]).action);
    }
    return state;
  }

  private newPlayers(): Both<Player> {
    const { random } = this.context;
    const scripted = random.below(2 * GAMES_A_SCRIPT);
    const styles = Object.keys(this.tactics.styles);
    return forBoth((side) => ({
      ...pick(random, EXPLORING),
      style: !this.hasModel || side === scripted ? pick(random, styles) : undefined,
    }));
  }

  /**
   * A move at random comes with the chance of winning that it gives up, which then counts as bad luck. What a near miss
   * or a script seems to give up is mostly the value's own error, so that is left in.
   */
  private decide(state: GameState, { style, near, any }: Player): { action: Action; loss: number } {
    const { game, tactics, context } = this;
    const { heuristics, random } = context;
    const effort = heuristics.effortOf(state);
    if (effort === "script" || tactics.haveMoved(state)) return { action: heuristics.script(state), loss: 0 };
    const percent = random.below(100);
    if (style) {
      const view = game.view(state, (state.pending as Decision).side);
      return {
        action: percent < any ? pick(random, game.candidates(view)).action : tactics.choose(game, view, style),
        loss: 0,
      };
    }
    const choices = rankedChoices(context, state, unlimited(), effort === "move" ? POLICY_VARIATIONS : 0);
    const { action, prospect } = pick(
      random,
      choices.slice(0, percent < any ? choices.length : percent < near ? 3 : 1),
    );
    return { action, loss: percent < any ? choices[0].prospect.winProbability - prospect.winProbability : 0 };
  }
}

/** What each thread of the pool runs. */
export default function playTable(job: SelfPlayJob): Examples {
  const table = new SelfPlayTable(job);
  return joinExamples(range(GAMES_A_TABLE).map(() => table.play()));
}
