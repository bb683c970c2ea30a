import { describe, expect, test } from "vitest";
import { distance } from "../../src/geometry/point.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import { GameHistory } from "../../src/session/game-history.ts";
import { PERSON } from "../../src/session/person.ts";
import { confirmed } from "../../src/session/real-table.ts";
import { type Preferences, Session, type Snapshot } from "../../src/session/session.ts";
import { positionOf } from "../../src/session/table-position.ts";
import { CENTIMETRES, INCHES } from "../../src/session/tape.ts";
import { type TapeSettings, tapeOrders } from "../../src/session/tape-orders.ts";
import type { GameState } from "../../src/state/game-state.ts";
import { inches } from "../../src/text/words.ts";
import * as feudal from "../feudal/stage.ts";
import { at, rank, stage } from "../ravenfeast/stage.ts";
import { gameOf, shippedScenario } from "../support/games.ts";
import { type Evening, playAtTable, reloaded, SimulatedTable } from "./real-table.ts";

/** The orders for all that happens on a staged table during a deed. Red is the person's. */
function ordersFor(
  table: Pick<feudal.Stage, "events"> & { game: Game; state: GameState },
  deed: () => void,
  from: TapeSettings,
) {
  const recordSoFar = () => ({
    ...new GameHistory(table.game, 1, [PERSON, "easy"]).record,
    opening: [...table.events],
  });
  const real = confirmed(positionOf(recordSoFar()));
  deed();
  return tapeOrders(recordSoFar(), table.state, real, from).map(({ words }) => words);
}

const SOUTH = { edge: "south", tape: INCHES } as const;

describe("an order", () => {
  test.each([
    ["south", `5" north-east (3" right, 4" away), facing north`],
    ["north", `5" south-west (3" left, 4" toward you), facing south`],
    ["west", `5" north-west (4" left, 3" away), facing west`],
  ] as const)("is turned to a player who sits in the %s", (edge, course) => {
    const table = stage({ red: { jarl: at("jarl", 13, 15.01) }, blue: { huskarl: at("huskarl", 10, 10) } });
    const orders = ordersFor(table, () => table.move("huskarl", [[13, 14]], 0), { edge, tape: INCHES });
    expect(orders).toEqual([`huskarl: ${course}, into contact with your jarl's rear`]);
  });

  test.each([
    [0, `3" north, into contact with b`],
    [0.8, `2¼" north, engaging b (bases ¾" apart)`],
  ])("says contact only of bases that touch, at a gap of %d", (gap, order) => {
    const table = feudal.facing(feudal.MAN, feudal.MAN, 14);
    expect(ordersFor(table, () => table.engage("a", "b", gap), SOUTH)).toEqual([`Your a: ${order}`]);
  });

  test("is given in a real tape's centimetres", () => {
    expect(CENTIMETRES.words(10)).toBe("25.4 cm");
    const table = feudal.stage({ red: { a: feudal.at("knight horse", 10, 100 / 25.4) } });
    const orders = ordersFor(table, () => table.move("a", [[10, 300 / 25.4]]), { edge: "south", tape: CENTIMETRES });
    expect(orders).toEqual(["Your a: 20.0 cm north"]);
  });

  test("is given for a push", () => {
    const table = feudal.duel(feudal.MAN, feudal.MAN);
    table.land("a");
    expect(ordersFor(table, () => table.push("b"), SOUTH)).toEqual([`b: 1" north`]);
  });
});

const PAIR = "{ ruleset: ravenfeast, figures: [{ troop: jarl }, { troop: bondi }] }";

test.each([INCHES, CENTIMETRES])("what is rounded off fifty moves does not add up, at a step of $step", (tape) => {
  const history = new GameHistory(gameOf(shippedScenario("open-field"), PAIR), 1, ["easy", PERSON]);
  const table = new SimulatedTable(history, "west");
  let real = confirmed(positionOf(history.record));
  for (let move = 0; move < 50; move++) {
    // Each of its parts falls just short of half-way between two marks.
    const at = { x: 3 + move * 1.45 * tape.step, y: 3 + move * 2.45 * tape.step };
    const record = { ...history.record, opening: [{ type: "placed", figure: 0, at, facing: 0 } as const] };
    for (const order of tapeOrders(record, history.state, real, { edge: "west", tape })) table.obey(order);
    real = confirmed(positionOf(record));
    expect(distance(table.figures[0], table.seen(at))).toBeLessThan(tape.step);
  }
});

describe("the list", () => {
  const AT_TABLE = { asksAll: false, atTable: SOUTH };
  const listOf = (session: Session) => session.snapshot().checklist.map(({ words }) => words);

  async function playUntil(session: Session, isThere: (shown: Snapshot) => boolean) {
    for (let shown = session.snapshot(); !isThere(shown); shown = session.snapshot()) {
      if (shown.prompt?.kind === "move") session.endMoves();
      else if (shown.prompt) session.order([shown.prompt.choices[0].action]);
      else await session.advance();
    }
  }

  /** The computer has made its first moves, and their orders are up. */
  async function firstMoves(preferences: Preferences = AT_TABLE) {
    const session = new Session(
      new GameHistory(gameOf(shippedScenario("open-field"), PAIR), 21, [PERSON, "scripted"]),
      () => 0,
    );
    session.preferences = preferences;
    await playUntil(session, ({ turn, checklist }) =>
      preferences.atTable ? checklist.some(({ check }) => check) : turn === 3,
    );
    return session;
  }

  test("is there after a reload, with its ticks, and is not given twice", async () => {
    const session = await firstMoves();
    session.tick(1, true);
    const again = reloaded(session);
    expect(listOf(again)).toEqual(listOf(session));
    expect(again.snapshot().checklist.map(({ isDone }) => isDone)).toEqual([false, true]);
    await playUntil(again, ({ prompt }) => prompt !== undefined);
    expect(reloaded(again).snapshot()).toMatchObject({ waitingFor: "person", checklist: [] });
  });

  test("puts the computer's figures back after an undo", async () => {
    const session = await firstMoves();
    const deployed = positionOf({
      ...session.history.record,
      steps: session.history.steps.filter((step) => "action" in step && step.action.type === "deploy"),
    });
    await playUntil(session, ({ prompt }) => prompt?.kind === "move");
    session.endMoves();
    await playUntil(session, ({ prompt, turn }) => prompt?.kind === "move" && turn === 2);
    while (session.history.state.figures[2].base.y !== deployed.pieces[2].y) session.undo();
    const { x, y } = deployed.pieces[2];
    expect(listOf(session)).toContain(
      `Jarl: put ${inches(x)} from your left edge, ${inches(y)} from your own edge, facing south`,
    );
  });

  test("stays up when a nudge is undone", async () => {
    const session = await firstMoves();
    const [before, { x, y, facing }] = [listOf(session), session.history.state.figures[0].base];
    expect(session.nudge({ figure: 0, x, y: y - 1, facing })).toBeUndefined();
    expect(listOf(session)).toEqual(before);
    session.undo();
    expect(listOf(session)).toEqual([expect.stringMatching(/^Your Jarl: put /), ...before]);
  });

  test("has nothing old on it when table mode is switched on in turn 3", async () => {
    const session = await firstMoves({ asksAll: false });
    await playUntil(session, ({ prompt }) => prompt?.kind === "move");
    session.preferences = AT_TABLE;
    expect(session.snapshot()).toMatchObject({ waitingFor: "person", checklist: [] });
  });
});

const RIDERS =
  "{ ruleset: feudal, list: french, figures: [{ troop: lord, gear: [horse, lance] }, { troop: knight, gear: [mace] }] }";

test.each([
  { scenario: "the-raid", warbands: [PAIR, PAIR], seed: 1, edge: "west", metric: true, ownDice: true },
  { scenario: "open-field", warbands: [PAIR, PAIR], seed: 2, edge: "north" },
  { scenario: "the-crossroads", warbands: [RIDERS, RIDERS], seed: 2, edge: "east" },
] satisfies Evening[])("a table that is moved by its orders matches a game of $scenario", async (evening) => {
  expect([...(await playAtTable(evening))]).toEqual(expect.arrayContaining(["put", "move", "a drag"]));
});

describe("umpire.nudge", () => {
  const table = stage({ red: rank("a b c", "hirdman", 10, 10), blue: { d: at("jarl", 11, 14) } });
  table.formWall("a b c");
  const nudge = (name: string, x: number, y: number) => ({ figure: table.id(name), x, y, facing: 180 });

  test("takes a whole wall along, and does not turn it", () => {
    const { figures } = table.game.nudge(table.state, nudge("a", 10.5, 9));
    expect(figures.slice(0, 3).map(({ base }) => [base.x, base.y, base.facing])).toEqual(
      [10.5, 11.5, 12.5].map((x) => [x, 9, 0]),
    );
  });

  test("cannot start a melee, or put a figure off the table", () => {
    expect(table.game.checkNudge(table.state, nudge("d", 11, 11.01))?.rule).toBe("umpire.nudge");
    expect(table.game.checkNudge(table.state, nudge("d", 40, 11))?.rule).toBe("table.edge");
  });
});
