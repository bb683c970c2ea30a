import { describe, expect, test } from "vitest";
import { makeRecord } from "../../src/formats/record.ts";
import { PERSON } from "../../src/session/person.ts";
import { resume } from "../../src/session/saving.ts";
import { Session } from "../../src/session/session.ts";
import { Sitting } from "../../src/session/sitting.ts";
import { INCHES } from "../../src/session/tape.ts";
import { loadModel } from "../../src/tournament/models.ts";
import { at, rank, stage } from "../ravenfeast/stage.ts";
import { gameOf, shippedScenario } from "../support/games.ts";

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
  session.manner = { asksAll: false, ownDice: true, atTable: { edge: "south", tape: INCHES } };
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
