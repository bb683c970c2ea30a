// For a player who rolls real dice: he gives the faces, or just what came of an attack.
import { tacticsOf } from "../agents/catalogue.ts";
import type { Input } from "../play/driver.ts";
import { named } from "../play/story/moment.ts";
import { COLOURS } from "../play/summary.ts";
import { capitalised, counted } from "../play/words.ts";
import type { Game } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import { type GameState, NONE, type Roll } from "../state/game-state.ts";
import { rollDice, seededRandom } from "../state/random.ts";
import { purposeOfRoll } from "./roll-words.ts";

/** One way that an attack can come out, with some dice that would bring it about. */
export interface Result {
  readonly words: string;
  readonly inputs: readonly Input[];
}

export interface DicePrompt {
  readonly question: string;
  readonly dice: number;
  /** The likeliest first. Empty unless the roll opens an attack. */
  readonly results: readonly Result[];
}

/** The rolls that open an attack, and those that belong to one. */
const OPENERS = ["shoot", "strike", "free-attack", "attack"];
const SEQUELS = [
  "cover",
  "save",
  "parry",
  "reroll",
  "confirm",
  "in-the-way",
  "into-fight",
  "dodge",
  "shield",
  "rider",
  "repartee",
  "wound",
  "vicious",
  "sword-master",
  "concussion",
  "faith",
  "thrown",
];

const THROWS = 200;

function wordsFor({ roster }: Game, events: readonly GameEvent[]): string {
  const parts = new Map<string, string>();
  for (const event of events) {
    if (event.type === "fought")
      parts.set("fight", event.winners.length === 0 ? "a draw" : `won by ${named(roster, ...event.winners)}`);
    if (event.type === "condition" && event.condition === "song") parts.set("song", "a death worthy of a song");
    if (event.type !== "wounded") continue;
    const left = event.woundsLeft === 0 ? "falls" : `has ${counted(event.woundsLeft, "wound")} left`;
    parts.set(`wounds ${event.figure}`, `${named(roster, event.figure)} ${left}`);
  }
  return capitalised([...parts.values()].join("; ") || "no harm");
}

/** Plays one attack through with some dice. The script makes the minor choices on the way. */
function throwFor(game: Game, from: GameState, seed: number): Result {
  const tactics = tacticsOf(game.setup.scenario.ruleset);
  const random = seededRandom(seed);
  const [inputs, events]: [Input[], GameEvent[]] = [[], []];
  const listener = (event: GameEvent): void => void events.push(event);
  for (let state = from; state.phase === from.phase; ) {
    const { pending } = state;
    const isDecided = events.some(({ type }) => type === "fought");
    if (
      pending.kind === "roll" &&
      (inputs.length === 0 || SEQUELS.includes(pending.purpose) || (pending.purpose === "attack" && !isDecided))
    ) {
      const dice = rollDice(random, pending.dice);
      inputs.push({ dice });
      state = game.roll(state, dice, listener);
    } else if (pending.kind === "decision" && ["reroll", "power", "blows", "faith"].includes(pending.topic)) {
      const action = tactics.choose(game, game.view(state, pending.side), tactics.styleFor(game, pending.side));
      inputs.push({ side: pending.side, action });
      state = game.apply(state, action, listener);
    } else break;
  }
  return { words: wordsFor(game, events), inputs };
}

function resultsOf(game: Game, state: GameState): Result[] {
  const throws = Array.from({ length: THROWS }, (_, seed) => throwFor(game, state, seed));
  const alike = new Map<string, Result[]>();
  for (const result of throws) alike.set(result.words, [...(alike.get(result.words) ?? []), result]);
  // Of the throws that come to the same, the shortest spends least Power and Faith.
  const plainest = (results: readonly Result[]): Result =>
    results.reduce((best, next) => (next.inputs.length < best.inputs.length ? next : best));
  return [...alike.values()].sort((a, b) => b.length - a.length).map(plainest);
}

export function dicePromptOf(game: Game, state: GameState): DicePrompt {
  const { side, purpose, figure, against, dice, low, high, total } = state.pending as Roll;
  const who = figure === NONE ? COLOURS[side] : named(game.roster, figure);
  const whom = against === NONE ? undefined : named(game.roster, against);
  const faces = low === high ? `${low}` : `${low}-${high}`;
  const needs = total === undefined ? (high === 0 ? "" : `, needing ${faces}`) : `, needing ${total} in all`;
  return {
    question: `${who} rolls ${dice}D6 ${purposeOfRoll(purpose, whom)}${needs}`,
    dice,
    results: OPENERS.includes(purpose) && state.phase !== "deployment" ? resultsOf(game, state) : [],
  };
}
