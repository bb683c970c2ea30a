import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseRecord } from "../../src/formats/record.ts";
import { GameHistory } from "../../src/session/game-history.ts";
import { PERSON } from "../../src/session/person.ts";
import type { PlacedFigure } from "../../src/session/prompt.ts";
import { makeSavedGame, parseSavedGame, sessionOf } from "../../src/session/saving.ts";
import { Session } from "../../src/session/session.ts";
import { INCHES } from "../../src/session/tape.ts";
import { gameOf, shippedScenario } from "../support/games.ts";
import { reloaded } from "./real-table.ts";

const opened = (content: string) => sessionOf(parseSavedGame({ name: "saved", content }), () => 0);
const released = (name: string) => readFileSync(new URL(`../released/files/${name}`, import.meta.url), "utf8");

async function playedTo(kind: string, turn = 0) {
  const game = gameOf(shippedScenario("open-field"), "{ ruleset: ravenfeast, figures: [{ troop: jarl }] }");
  const session = new Session(new GameHistory(game, 1, [PERSON, "scripted"]), () => 0);
  for (
    let { prompt } = session.snapshot();
    prompt?.kind !== kind || session.history.state.turn < turn;
    { prompt } = session.snapshot()
  ) {
    if (prompt?.kind === "move") session.endMoves();
    else if (prompt) session.order([prompt.choices[0].action]);
    else await session.advance();
  }
  return session;
}

describe("a saved game", () => {
  test("keeps the pause after the last move, and Undo", async () => {
    const session = await playedTo("move");
    const start = session.history.state;
    const { x, y } = start.figures[0].base;
    session.drop([{ figure: 0, to: { x, y: y + 2 } }]);
    const again = reloaded(session);
    expect(again.snapshot().waitingFor).toBe("go-on");
    again.undo();
    expect(again.history.state).toEqual(start);
  });

  test("keeps a deployment that is half arranged, even one that is not legal, until one is made", async () => {
    const session = await playedTo("place");
    const placements: PlacedFigure[] = [{ figure: 0, x: -3, y: 18, facing: 45 }];
    session.arrange(placements);
    const again = reloaded(session);
    const { arranged, prompt } = again.snapshot();
    expect(arranged).toEqual(placements);
    again.order(prompt ? [prompt.choices[0].action] : []);
    expect(again.progress.arranged).toBeUndefined();
  });

  test("is a record too", async () => {
    const session = await playedTo("move");
    expect(parseRecord({ name: "saved", content: makeSavedGame(session) }).steps).toEqual(session.history.steps);
  });

  test.each([
    ["the browser's", JSON.parse(released("browser-storage.json"))["holmgang-game"]],
    ["a Ravenfeast record", released("ravenfeast-record.json")],
    ["a feudal record", released("feudal-record.json")],
  ])("of version 0.1.0 opens with every step: %s", (_, content) => {
    expect(opened(content).history.steps).toEqual(JSON.parse(content).steps);
  });
});

describe("a game of other rules", () => {
  async function saved(version: (today: number) => number) {
    const session = await playedTo("move", 2);
    session.preferences = { asksAll: false, atTable: { edge: "south", tape: INCHES } };
    const json = JSON.parse(makeSavedGame(session));
    return { session, json: { ...json, rulesVersion: version(json.rulesVersion) } };
  }

  test("goes on whole if today's agree with every step", async () => {
    const { session, json } = await saved((today) => today - 1);
    const again = opened(JSON.stringify(json));
    expect(again.history.record).toEqual(session.history.record);
    expect([again.snapshot().cutShortAt, again.originals]).toEqual([undefined, []]);
  });

  test("goes on from the last step that agrees, says so, puts the miniatures back, and keeps the original", async () => {
    const { session, json } = await saved((today) => today - 1);
    // Under those rules the computer's first move was one that is now too long.
    const step = session.history.steps.findIndex((step) => "action" in step && step.action.type === "move");
    json.steps[step].action.path = [{ x: 18, y: 10 }];
    const again = reloaded(opened(JSON.stringify(json)));
    again.preferences = session.preferences;
    expect(again.history.state).toEqual(session.history.stateAt(step));
    expect(again.snapshot()).toMatchObject({
      cutShortAt: step,
      waitingFor: "go-on",
      checklist: [{ subject: { figure: 1 } }],
    });
    expect(again.originals.map((content) => parseRecord({ name: "original", content }).steps)).toEqual([json.steps]);
    await again.advance();
    expect(again.history.steps.length).toBeGreaterThan(step);
  });

  test("is refused if they are later than today's", async () => {
    const { json } = await saved((today) => today + 1);
    expect(() => opened(JSON.stringify(json))).toThrow(/update Holmgang/);
  });
});
