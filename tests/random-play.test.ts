// The one test that every scenario of every game must pass. It knows no game's rules.
import { describe, expect, test } from "vitest";
import { makeRecord, parseRecord } from "../src/formats/record.ts";
import type { BaseSize } from "../src/geometry/base.ts";
import type { Input } from "../src/play/driver.ts";
import { startRecord } from "../src/play/recorder.ts";
import { replay } from "../src/play/replay.ts";
import type { Action, Game } from "../src/rules/ruleset.ts";
import type { GameEvent, Listener } from "../src/state/event.ts";
import type { GameState } from "../src/state/game-state.ts";
import { pick, type Random, rollDice, seededRandom } from "../src/state/random.ts";
import { gameOf, playersOf, SCENARIOS, warbandsFor } from "./support/games.ts";
import { tableChecks } from "./support/table-checks.ts";

const MOST_STEPS = 10_000;
const GAMES = Number(process.env.RANDOM_PLAY_GAMES ?? 1);

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.freeze(value);
    for (const part of Object.values(value)) deepFreeze(part);
  }
  return value;
}

/** An action with its places and facings nudged, as a person's hand would. It may well be illegal. */
function jostled(action: Action, random: Random): Action {
  const reach = pick(random, [0.03, 0.4, 2]);
  const spread: Record<string, number> = { x: reach, y: reach, distance: reach, facing: reach * 40 };
  return JSON.parse(JSON.stringify(action), (key, value) =>
    key in spread && typeof value === "number" ? value + (random.below(2001) / 1000 - 1) * spread[key] : value,
  );
}

function feed(game: Game, state: GameState, input: Input, listener?: Listener) {
  return "dice" in input ? game.roll(state, input.dice, listener) : game.apply(state, input.action, listener);
}

async function playAndCheck(game: Game, seed: number) {
  const random = seededRandom(seed);
  const { agents } = playersOf(game, ["scripted", "scripted"], seed);
  const checks = tableChecks(game);
  const rebased = new Map<number, BaseSize>();
  const recorder = startRecord(game, { seed, agents: ["test", "test"] });

  async function nextInput(state: GameState): Promise<Input> {
    const { pending } = state;
    if (pending.kind !== "decision") return { dice: rollDice(random, pending.kind === "roll" ? pending.dice : 0) };
    const view = game.view(state, pending.side);
    const menu = game.candidates(view).map(({ action }) => action);
    // Scripts bring about the fights, walls and getaways that chance alone would seldom reach.
    const scripted = await agents[pending.side].decide(view);
    const illegal = [...menu, game.defaultAction(view), scripted]
      .map((action) => game.check(state, action))
      .filter(Boolean);
    expect({ illegal, empty: menu.length === 0 }).toEqual({ illegal: [], empty: false });
    const action = random.below(2) === 0 ? scripted : pick(random, menu);
    const nudged = jostled(action, random);
    return { side: pending.side, action: random.below(3) === 0 && !game.check(state, nudged) ? nudged : action };
  }

  let state = deepFreeze(game.start(recorder.event));
  for (let steps = 0; state.pending.kind !== "over"; steps++) {
    if (steps === MOST_STEPS) expect.unreachable("the game did not end");
    const input = deepFreeze(await nextInput(state));
    const events: GameEvent[] = [];
    // A frozen state throws if anything writes to it, so earlier states cannot change.
    const next = deepFreeze(feed(game, state, input, (event) => events.push(event)));
    const restored = JSON.parse(JSON.stringify(state));
    if (JSON.stringify(feed(game, restored, input)) !== JSON.stringify(next))
      expect(feed(game, restored, input)).toEqual(next);

    for (const event of events) if (event.type === "based") rebased.set(event.figure, event.base);
    const faults = checks.misplaced(next, state, rebased);
    const places = state.figures.map(({ base }) => ({ x: base.x, y: base.y }));
    for (const event of events) {
      if (event.type === "placed") places[event.figure] = event.at;
      if (event.type !== "moved") continue;
      const airborne =
        ["fly", "teleport", "surrender"].includes(event.manner) || game.roster[event.figure].troop === "valkyrie";
      if (!airborne && checks.trespasses(places[event.figure], event.path))
        faults.push(`figure ${event.figure} trespasses`);
      places[event.figure] = event.path.at(-1) ?? places[event.figure];
    }
    if (faults.length > 0) expect.unreachable(`${faults.join(", ")} after ${JSON.stringify(input)}`);

    recorder.input(input);
    events.forEach(recorder.event);
    state = next;
  }

  const record = parseRecord({
    name: "game.json",
    content: makeRecord(recorder.finish({ outcome: game.outcome(state) })),
  });
  const replayed = replay(record, "game.json");
  expect(replayed.checked).toBe(true);
  expect(replayed.turns.at(-1)?.figures.map(({ id, x, y }) => ({ id, x, y }))).toEqual(
    state.figures.filter(({ presence }) => presence === "table").map(({ id, base: { x, y } }) => ({ id, x, y })),
  );
}

describe.each(SCENARIOS.map((entry, index) => ({ ...entry, index })))("random play on $id", ({ scenario, index }) => {
  const warbands = warbandsFor(scenario);
  // Over the scenarios, every warband comes on against several others.
  const games = Array.from({ length: GAMES }, (_, number) => ({
    seed: index * 1000 + number,
    first: warbands[(2 * number + index) % warbands.length],
    second: warbands[(2 * number + 3 * index + 1 + Math.floor(number / 4)) % warbands.length],
  }));
  test.each(games)("$first against $second, seed $seed", ({ first, second, seed }) =>
    playAndCheck(gameOf(scenario, first, second), seed),
  );
});
