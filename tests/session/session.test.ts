import { describe, expect, test } from "vitest";
import { makeRecord } from "../../src/formats/record.ts";
import { angleBetween } from "../../src/geometry/angle.ts";
import { pointFrom } from "../../src/geometry/base.ts";
import type { Action } from "../../src/rules/ruleset.ts";
import { GameHistory } from "../../src/session/game-history.ts";
import { PERSON } from "../../src/session/person.ts";
import { historyOf, parseSavedGame } from "../../src/session/saving.ts";
import { Session } from "../../src/session/session.ts";
import { pick, seededRandom } from "../../src/state/random.ts";
import { gameOf, SCENARIOS, shippedScenario } from "../support/games.ts";

const DUEL = "{ ruleset: ravenfeast, figures: [{ troop: jarl }, { troop: rider }] }";

function sessionOf(game: ReturnType<typeof gameOf>, seed = 1) {
  return new Session(new GameHistory(game, seed, [PERSON, "scripted"]), () => 0);
}

/** Takes the advised answers until the person is to move. */
async function toMove(session: Session) {
  for (let { prompt } = session.snapshot(); prompt?.kind !== "move"; { prompt } = session.snapshot()) {
    if (prompt) session.order([prompt.choices[0].action]);
    else await session.advance();
  }
}

test.each(SCENARIOS.filter(({ id }) => ["the-raid", "the-abduction"].includes(id)))(
  "on $id, a person who takes anything that is offered reaches the end, and his game can be resumed",
  async ({ scenario }) => {
    const session = sessionOf(gameOf(scenario, scenario.ruleset === "feudal" ? "order-knights" : "troll-kin"));
    const random = seededRandom(1);
    session.preferences = { asksAll: true };
    for (let shown = session.snapshot(); shown.waitingFor !== "nobody"; shown = session.snapshot()) {
      const { prompt } = shown;
      const movers = prompt?.movers.map(({ figure }) => figure) ?? [];
      const choices = movers.length > 0 ? session.ordersFor([pick(random, movers)]) : (prompt?.choices ?? []);
      if (prompt?.rows) expect(session.fill(prompt.rows.map(({ usual }) => usual))).toBeUndefined();
      else if (choices.length > 0) expect(session.order([pick(random, choices).action])).toBeUndefined();
      else if (prompt) session.endMoves();
      else await session.advance();
    }
    const { record, state } = session.history;
    expect(resume({ name: "saved", content: makeRecord(record) }).state).toEqual(state);
  },
);

describe("taking back", () => {
  async function started() {
    const session = sessionOf(gameOf(shippedScenario("open-field"), DUEL));
    await toMove(session);
    const ahead = (figure: number, inches: number) => {
      const { x, y } = start.figures[figure].base;
      return [{ figure, to: { x, y: y + inches } }];
    };
    const start = session.history.state;
    return { session, start, ahead };
  }

  test("the last move waits for the word to go on, and can be undone until then", async () => {
    const { session, start, ahead } = await started();
    for (const figure of [0, 1]) expect(session.drop(ahead(figure, 3))).toBeUndefined();
    expect(session.snapshot()).toMatchObject({ waitingFor: "go-on", canUndo: true });
    session.undo();
    session.undo();
    expect(session.history.state).toBe(start);
  });

  test("nothing is undone once dice have been rolled", async () => {
    const { session } = await started();
    session.endMoves();
    await toMove(session);
    const { state } = session.history;
    session.undo();
    expect(session.history.state).toBe(state);
  });

  test("a figure that is dragged again is measured from where it started", async () => {
    const { session, start, ahead } = await started();
    session.drop(ahead(0, 5));
    expect(session.drop(ahead(0, 7))?.rule).toBe("move.distance");
    expect(session.drop(ahead(0, 2))).toBeUndefined();
    expect(session.history.state.figures[0].base.y).toBeCloseTo(start.figures[0].base.y + 2);
  });

  test("a figure that is turned and turned back still has its move", async () => {
    const session = sessionOf(
      gameOf(shippedScenario("open-field"), "{ ruleset: ravenfeast, figures: [{ troop: jarl }] }"),
    );
    await toMove(session);
    const start = session.history.state;
    const { base } = start.figures[0];
    session.drop([{ figure: 0, to: base, facing: base.facing - 22.5 }]);
    expect(session.history.state).not.toBe(start);
    session.drop([{ figure: 0, to: base, facing: base.facing }]);
    expect(session.history.state).toBe(start);
  });

  test("if one of a group cannot go, none does", async () => {
    const { session, start, ahead } = await started();
    expect(session.drop([...ahead(1, 8), ...ahead(0, 8)])?.rule).toBe("move.distance");
    expect(session.history.state).toBe(start);
  });
});

describe("turning", () => {
  test("a shieldwall faces about, and a drag along its line does not spend its move", async () => {
    const session = sessionOf(
      gameOf(
        shippedScenario("open-field"),
        "{ ruleset: ravenfeast, figures: [{ troop: hirdman, count: 3 }, { troop: jarl }] }",
      ),
    );
    while (!session.snapshot().prompt) await session.advance();
    const placements = [10, 11, 12, 20].map((x, figure) => ({ figure, x, y: 3, facing: 0 }));
    expect(session.order([{ type: "deploy", placements } as Action])).toBeUndefined();
    await toMove(session);
    expect(session.order([{ type: "form-wall", figures: [0, 1, 2], strides: [] } as Action])).toBeUndefined();
    session.preferences = { asksAll: true };
    session.endMoves();
    const { history } = session;
    for (let { prompt } = session.snapshot(); prompt?.kind !== "move"; { prompt } = session.snapshot()) {
      if (prompt) session.order([history.game.defaultAction(history.state)]);
      else await session.advance();
    }
    const start = session.history.state;
    const { base } = start.figures[1];
    expect(session.drop([{ figure: 1, to: pointFrom(base, 2, 0) }])).toBeUndefined();
    expect(session.history.state).toBe(start);
    expect(session.drop([{ figure: 1, to: base, facing: base.facing - 22.5 }])).toBeUndefined();
    for (const id of [0, 1, 2])
      expect(angleBetween(session.history.state.figures[id].base.facing, start.figures[id].base.facing)).toBe(180);
  });

  test("a round base does not spend its move", async () => {
    const session = sessionOf(gameOf(shippedScenario("the-crossroads"), "order-knights"));
    await toMove(session);
    const start = session.history.state;
    expect(session.drop([{ figure: 0, to: start.figures[0].base, facing: -22.5 }])).toBeUndefined();
    expect(session.history.state).toBe(start);
  });
});

const resume = (saved: { name: string; content: string }) => historyOf(parseSavedGame(saved).record, saved.name);

test("a game that is resumed rolls the dice that it would have rolled", async () => {
  const session = sessionOf(gameOf(shippedScenario("open-field"), DUEL));
  await toMove(session);
  const resumed = new Session(resume({ name: "saved", content: makeRecord(session.history.record) }), () => 0);
  for (const one of [session, resumed]) {
    one.endMoves();
    await toMove(one);
  }
  expect(resumed.history.record.steps).toEqual(session.history.record.steps);
});
