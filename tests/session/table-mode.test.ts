import { describe, expect, test } from "vitest";
import { makeRecord } from "../../src/formats/record.ts";
import { inches } from "../../src/play/words.ts";
import { dicePromptOf } from "../../src/session/own-dice.ts";
import { PERSON } from "../../src/session/person.ts";
import { resume } from "../../src/session/saving.ts";
import { Session } from "../../src/session/session.ts";
import { Sitting } from "../../src/session/sitting.ts";
import { tapeOrders } from "../../src/session/tape-orders.ts";
import { loadModel } from "../../src/tournament/models.ts";
import * as feudal from "../feudal/stage.ts";
import { at, rank, stage } from "../ravenfeast/stage.ts";
import { gameOf, shippedScenario } from "../support/games.ts";

test.each([
  ["south", `huskarl: 5" north-east (3" right, 4" away), into contact with your jarl's rear`],
  ["north", `huskarl: 5" south-west (3" left, 4" toward you), into contact with your jarl's rear`],
  ["west", `huskarl: 5" north-west (4" left, 3" away), into contact with your jarl's rear`],
] as const)("an order is turned to a player who sits in the %s", (edge, order) => {
  const table = stage({ red: { jarl: at("jarl", 13, 15.01) }, blue: { huskarl: at("huskarl", 10, 10) } });
  const opening = [...table.events];
  table.move("huskarl", [[13, 14]], 0);
  const { record } = new Sitting(table.game, 1, [PERSON, "easy"]);
  const steps = [
    { dice: [], events: opening },
    { dice: [], events: table.events.slice(opening.length) },
  ];
  expect(tapeOrders({ ...record, steps }, 1, { edge, length: inches })).toEqual([order]);
});

describe("an attack's results", () => {
  test("in Ravenfeast are no harm, a wound, or a song", () => {
    const table = stage({ red: { a: at("bondi", 10, 10) }, blue: { b: at("huskarl", 10, 14) } });
    table.move("a", [[10, 12.99]]);
    table.nextRoll("strike", "a");
    const { question, results } = dicePromptOf(table.game, table.state);
    expect(question).toBe("Red a rolls 1D6 to hit Blue b, needing 1-2");
    expect(results.map(({ words }) => words)).toEqual([
      "No harm",
      "Blue b has 1 wound left",
      "A death worthy of a song; Blue b falls",
    ]);
  });

  test("in the feudal game are a draw, or a win for either that wounds or does not", () => {
    const table = feudal.duel(`${feudal.MAN} sword shield`, `${feudal.MAN} axe`);
    table.nextRoll("attack");
    const words = dicePromptOf(table.game, table.state).results.map((result) => result.words);
    expect(words.toSorted()).toEqual([
      "A draw",
      "Won by Blue b",
      "Won by Blue b; Red a falls",
      "Won by Red a",
      "Won by Red a; Blue b falls",
    ]);
  });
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

test.each([
  ["open-field", "troll-kin"],
  ["plunder-the-priory", "order-knights"],
])("a game of %s with miniatures, typed results and nudges ends, and its record holds", async (id, warband) => {
  const session = new Session(
    new Sitting(gameOf(shippedScenario(id), warband), 2, [PERSON, "scripted"]),
    () => 0,
    loadModel,
  );
  session.manner = { asksAll: false, ownDice: true, atTable: { edge: "south", length: inches } };
  let [ticked, nudged] = [0, 0];
  for (let shown = session.snapshot(); shown.waitingFor !== "nobody"; shown = session.snapshot()) {
    const { prompt, dice, checklist, board, waitingFor } = shown;
    const piece = board.pieces.find(({ presence }) => presence === "table");
    if (waitingFor === "go-on") ticked += checklist.length;
    if (
      waitingFor === "go-on" &&
      piece &&
      !session.nudge({ figure: piece.id, x: piece.x + 0.1, y: piece.y, facing: piece.facing })
    )
      nudged++;
    if (dice) session.enter(dice.results.at(-1)?.inputs);
    else if (prompt?.kind === "move") session.endMoves();
    else if (prompt) session.order([prompt.choices[0].action]);
    else await session.advance();
  }
  expect(Math.min(ticked, nudged)).toBeGreaterThan(2);
  const { record, state } = session.sitting;
  expect(resume({ name: "saved", content: makeRecord(record) }).state).toEqual(state);
});
