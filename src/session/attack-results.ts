// The ways that an attack can come out, each with dice and choices that would bring it about.

import type { Blow } from "../games/feudal/rules/action.ts";
import { tacticsOf } from "../games/index.ts";
import type { Input } from "../play/driver.ts";
import type { Action, Game } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { Decision, GameState, Roll } from "../state/game-state.ts";
import { pick, type Random, rollDice, seededRandom } from "../state/random.ts";
import { controlsOf } from "./prompt.ts";
import { hitsWords, resultWords } from "./result-words.ts";

export interface Result {
  readonly words: string;
  readonly inputs: readonly Input[];
}

/** The rolls that open an attack, those that decide who wins a fight, and those that settle the harm. */
const OPENERS = ["shoot", "strike", "free-attack"];
const FIGHT_DICE = ["attack", "parry", "vicious", "confirm"];
const SEQUELS = [
  "cover",
  "save",
  "in-the-way",
  "into-fight",
  "shield",
  "rider",
  "repartee",
  "wound",
  "minstrel",
  "dodge",
  "faith",
  "concussion",
  "thrown",
  "fall",
];
/** The choices that are made in the midst of an attack. */
const TOPICS = ["reroll", "power", "blows", "faith", "fall"];

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = 200;
const FIGHT_THROWS = 1500;
/** Keeps the search quick with any rule data. What it leaves out can be entered die by die. */
const MOST_COURSES = 20_000;

/** An attack so far. */
interface Course {
  readonly from: GameState;
  readonly state: GameState;
  readonly inputs: readonly Input[];
  /** Up to the end of the attack's phase. */
  readonly events: readonly GameEvent[];
}

function startOf(state: GameState): Course {
  return { from: state, state, inputs: [], events: [] };
}

function after(game: Game, course: Course, input: Exclude<Input, { nudge: unknown }>): Course {
  const events = [...course.events];
  let isSamePhase = true;
  const listener = (event: GameEvent): void => {
    isSamePhase &&= event.type !== "phase" && event.type !== "turn";
    if (isSamePhase) events.push(event);
  };
  const state =
    "dice" in input ? game.roll(course.state, input.dice, listener) : game.apply(course.state, input.action, listener);
  return { from: course.from, state, inputs: [...course.inputs, input], events };
}

function opensFight({ pending }: GameState): boolean {
  return pending.kind === "roll" && pending.purpose === "attack";
}

function isDecided({ events }: Course): boolean {
  return events.some(({ type }) => type === "fought");
}

/** What the attack waits for next, unless it is over. */
function nextIn(course: Course): Roll | Decision | undefined {
  const { from, state, inputs } = course;
  const { pending } = state;
  if (pending.kind === "over" || state.phase !== from.phase || state.turn !== from.turn) return undefined;
  if (pending.kind === "decision") return TOPICS.includes(pending.topic) ? pending : undefined;
  if (FIGHT_DICE.includes(pending.purpose)) return opensFight(from) && !isDecided(course) ? pending : undefined;
  return inputs.length === 0 || pending.purpose === "reroll" || SEQUELS.includes(pending.purpose) ? pending : undefined;
}

function answersTo(game: Game, state: GameState): Action[] {
  const offered = game.candidates(state).map(({ action }) => action);
  return [game.defaultAction(state), ...offered, ...controlsOf(game).furtherChoices(game, state)].filter(
    (action) => !game.check(state, action),
  );
}

/** Plays an attack through with fair dice. The script makes the choices on the way. */
function likelyCourse(game: Game, from: GameState, random: Random): Course {
  const tactics = tacticsOf(game.setup.scenario.ruleset);
  let course = startOf(from);
  for (let next = nextIn(course); next; next = nextIn(course)) {
    const { side } = next;
    const input =
      next.kind === "roll"
        ? { dice: rollDice(random, next.dice) }
        : { side, action: tactics.choose(game, game.view(course.state, side), tactics.styleFor(game, side)) };
    course = after(game, course, input);
  }
  return course;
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

/** Tries every roll and every choice. Courses that have come to the same thing, with the same still to do, are followed once. */
function everyCourse(game: Game, from: GameState): Course[] {
  const courses = [startOf(from)];
  const seen = new Set<string>();
  for (const course of courses) {
    const next = nextIn(course);
    if (!next || courses.length > MOST_COURSES) continue;
    const inputs =
      next.kind === "roll"
        ? rollsOf(next.dice).map((dice) => ({ dice }))
        : answersTo(game, course.state).map((action) => ({ side: next.side, action }));
    for (const input of inputs) {
      const further = after(game, course, input);
      const { agenda, hands, pending } = further.state as GameState & { agenda: unknown; hands?: unknown };
      const isAmending = pending.kind !== "roll" || pending.purpose === "reroll";
      const key =
        resultWords(game.roster, further.events) +
        (nextIn(further) ? JSON.stringify([agenda, isAmending && hands]) : "");
      if (!seen.has(key)) courses.push(further);
      seen.add(key);
    }
  }
  return courses.filter((course) => !nextIn(course));
}

/** Any legal answer. Hits may be shared out in more ways than a menu holds. */
function anyAnswer(game: Game, state: GameState, random: Random): Action {
  const answers = answersTo(game, state);
  const answer = pick(random, answers);
  if (!("blows" in answer)) return answer;
  const blows = answers.flatMap((one) => ("blows" in one ? (one.blows as Blow[]) : []));
  const mixed = { ...answer, blows: (answer.blows as Blow[]).map(() => pick(random, blows)) };
  return game.check(state, mixed) ? answer : mixed;
}

/** Plays a fight until its Hits are shared out. Each side's dice are loaded one way or another, so that rare results turn up. */
function anyFight(game: Game, from: GameState, random: Random): Course {
  const loads = [FACES, FACES, [1, 1, 2, 3], [4, 5, 6, 6]];
  const faces = [pick(random, loads), pick(random, loads)];
  let course = startOf(from);
  for (let next = nextIn(course); next; next = nextIn(course)) {
    const { side } = next;
    if (isDecided(course) && (next.kind === "roll" || next.topic !== "blows")) break;
    const input =
      next.kind === "roll"
        ? { dice: Array.from({ length: next.dice }, () => pick(random, faces[side])) }
        : { side, action: anyAnswer(game, course.state, random) };
    course = after(game, course, input);
  }
  return course;
}

/** One of each, the commonest first. */
function distinct(results: readonly Result[]): Result[] {
  const alike = new Map<string, { result: Result; times: number }>();
  for (const result of results) {
    const { result: first = result, times = 0 } = alike.get(result.words) ?? {};
    alike.set(result.words, { result: first, times: times + 1 });
  }
  return [...alike.values()].sort((one, other) => other.times - one.times).map(({ result }) => result);
}

/**
 * How the attack that a roll belongs to may end, the likeliest first. A fight can end in too many ways to list,
 * so until it is decided these are only the likely ones.
 */
export function resultsOf(game: Game, state: GameState): Result[] {
  const { purpose } = state.pending as Roll;
  if (state.phase === "deployment" || !(opensFight(state) || [...OPENERS, ...SEQUELS].includes(purpose))) return [];
  const random = seededRandom(0);
  const likely = Array.from({ length: THROWS }, () => likelyCourse(game, state, random));
  const courses = opensFight(state) ? likely : [...likely, ...everyCourse(game, state)];
  return distinct(courses.map(({ events, inputs }) => ({ words: resultWords(game.roster, events), inputs })));
}

/** Who may win the fight that a roll belongs to, and with what Hits. Their harm is then a question of its own. */
export function hitsOf(game: Game, state: GameState): Result[] {
  if (!opensFight(state)) return [];
  const random = seededRandom(0);
  const fights = Array.from({ length: FIGHT_THROWS }, () => anyFight(game, state, random));
  const results = fights.map(({ events, inputs }) => ({ words: hitsWords(game.roster, events, inputs), inputs }));
  return distinct(results).sort((one, other) => one.words.localeCompare(other.words, "en"));
}
