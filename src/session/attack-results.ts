// The ways that an attack can come out, each with dice and choices that would bring it about.

import { groups } from "d3-array";
import type { Input } from "../play/driver.ts";
import type { Action, Game } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { Decision, GameState, Roll } from "../state/game-state.ts";
import { pick, type Random, rollDice, seededRandom } from "../state/random.ts";
import { stateAfter } from "./game-history.ts";
import { controlsOf, offeredAnswers, scriptedAnswer } from "./game-parts.ts";

export interface AttackResult {
  readonly words: string;
  readonly inputs: readonly Input[];
}

const FACES = [1, 2, 3, 4, 5, 6];
const SAMPLES = 200;
const FIGHT_SAMPLES = 1500;
/** Keeps the search quick with any rule data. What it leaves out can be entered die by die. */
const MOST_ATTACKS = 20_000;

/** An attack so far. */
interface PartialAttack {
  readonly from: GameState;
  readonly state: GameState;
  readonly inputs: readonly Input[];
  /** Up to the end of the attack's phase. */
  readonly events: readonly GameEvent[];
}

function startOf(state: GameState): PartialAttack {
  return { from: state, state, inputs: [], events: [] };
}

function after(game: Game, attack: PartialAttack, input: Input): PartialAttack {
  const { state, events } = stateAfter(game, attack.state, input);
  const end = events.findIndex(({ type }) => type === "phase" || type === "turn");
  const inPhase = end < 0 ? events : events.slice(0, end);
  return { from: attack.from, state, inputs: [...attack.inputs, input], events: [...attack.events, ...inPhase] };
}

function opensFight(game: Game, { pending }: GameState): boolean {
  return pending.kind === "roll" && pending.purpose === controlsOf(game).fights?.firstRoll;
}

function isDecided({ events }: PartialAttack): boolean {
  return events.some(({ type }) => type === "fought");
}

/** What the attack waits for next, unless it is over. */
function nextIn(game: Game, attack: PartialAttack): Roll | Decision | undefined {
  const { from, state, inputs } = attack;
  const { pending } = state;
  if (pending.kind === "over" || state.phase !== from.phase || state.turn !== from.turn) return undefined;
  const { topics, rolls } = controlsOf(game);
  if (pending.kind === "decision") return topics[pending.topic].isInAttack ? pending : undefined;
  const { part } = rolls[pending.purpose];
  if (part === "fight") return opensFight(game, from) && !isDecided(attack) ? pending : undefined;
  return inputs.length === 0 || part === "reroll" || part === "harm" ? pending : undefined;
}

function answersTo(game: Game, state: GameState): Action[] {
  return [game.defaultAction(state), ...offeredAnswers(game, state)].filter((action) => !game.check(state, action));
}

/** Plays an attack through with fair dice. The script makes the choices on the way. */
function sampleAttack(game: Game, from: GameState, random: Random): PartialAttack {
  let attack = startOf(from);
  for (let next = nextIn(game, attack); next; next = nextIn(game, attack)) {
    const { side } = next;
    const input =
      next.kind === "roll"
        ? { dice: rollDice(random, next.dice) }
        : { side, action: scriptedAnswer(game, game.view(attack.state, side)) };
    attack = after(game, attack, input);
  }
  return attack;
}

/** Rolls that show at most two faces. Among them is every number of passes, and every total of two dice. */
function rollsOf(count: number): number[][] {
  const mixed = (high: number, low: number): number[][] =>
    Array.from({ length: count - 1 }, (_, last) =>
      Array.from({ length: count }, (_, die) => (die <= last ? high : low)),
    );
  return FACES.flatMap((high) => [
    new Array<number>(count).fill(high),
    ...FACES.slice(0, high - 1).flatMap((low) => mixed(high, low)),
  ]);
}

/** Tries every roll and every choice. Attacks that have come to the same thing, with the same still to do, are followed once. */
function everyAttack(game: Game, from: GameState): PartialAttack[] {
  const controls = controlsOf(game);
  const attacks = [startOf(from)];
  const seen = new Set<string>();
  for (const attack of attacks) {
    const next = nextIn(game, attack);
    if (!next || attacks.length > MOST_ATTACKS) continue;
    const inputs =
      next.kind === "roll"
        ? rollsOf(next.dice).map((dice) => ({ dice }))
        : answersTo(game, attack.state).map((action) => ({ side: next.side, action }));
    for (const input of inputs) {
      const further = after(game, attack, input);
      const rest = nextIn(game, further) ? JSON.stringify(controls.restOfAttack(further.state)) : "";
      const key = controls.resultWords(game.roster, further.events) + rest;
      if (!seen.has(key)) attacks.push(further);
      seen.add(key);
    }
  }
  return attacks.filter((attack) => !nextIn(game, attack));
}

/** Any legal answer. Hits may be shared out in more ways than a menu holds. */
function randomAnswer(game: Game, state: GameState, random: Random): Action {
  const answers = answersTo(game, state);
  const answer = pick(random, answers);
  const mixed = controlsOf(game).fights?.reshared(answer, answers, random) ?? answer;
  return game.check(state, mixed) ? answer : mixed;
}

/** Plays a fight until its hits are shared out. Each side's dice are loaded one way or another, so that rare results turn up. */
function sampleFight(game: Game, from: GameState, random: Random): PartialAttack {
  const loads = [FACES, FACES, [1, 1, 2, 3], [4, 5, 6, 6]];
  const faces = [pick(random, loads), pick(random, loads)];
  let attack = startOf(from);
  for (let next = nextIn(game, attack); next; next = nextIn(game, attack)) {
    const { side } = next;
    if (isDecided(attack) && (next.kind === "roll" || next.topic !== controlsOf(game).fights?.sharing)) break;
    const input =
      next.kind === "roll"
        ? { dice: Array.from({ length: next.dice }, () => pick(random, faces[side])) }
        : { side, action: randomAnswer(game, attack.state, random) };
    attack = after(game, attack, input);
  }
  return attack;
}

/** One of each, the commonest first. */
function distinct(results: readonly AttackResult[]): AttackResult[] {
  return groups(results, ({ words }) => words)
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([, [first]]) => first);
}

/**
 * How the attack that a roll belongs to may end, the likeliest first. A fight can end in too many ways to list,
 * so until it is decided these are only the likely ones.
 */
export function resultsOf(game: Game, state: GameState): AttackResult[] {
  const controls = controlsOf(game);
  const { part } = controls.rolls[(state.pending as Roll).purpose];
  if (state.phase === "deployment" || !(opensFight(game, state) || part === "hit" || part === "harm")) return [];
  const random = seededRandom(0);
  const likely = Array.from({ length: SAMPLES }, () => sampleAttack(game, state, random));
  const attacks = opensFight(game, state) ? likely : [...likely, ...everyAttack(game, state)];
  return distinct(attacks.map(({ events, inputs }) => ({ words: controls.resultWords(game.roster, events), inputs })));
}

/** Who may win the fight that a roll belongs to, and with what hits. Their harm is then a question of its own. */
export function hitsOf(game: Game, state: GameState): AttackResult[] {
  const { fights } = controlsOf(game);
  if (!fights || !opensFight(game, state)) return [];
  const random = seededRandom(0);
  const results = Array.from({ length: FIGHT_SAMPLES }, () => {
    const { events, inputs } = sampleFight(game, state, random);
    const answers = inputs.flatMap((input) => ("action" in input ? input.action : []));
    return { words: fights.hitsWords(game.roster, events, answers), inputs };
  });
  return distinct(results).sort((one, other) => one.words.localeCompare(other.words, "en"));
}
