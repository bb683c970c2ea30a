import { describe, expect, it } from "vitest";
import { drawReplay } from "../../src/drawing/replay.ts";
import { eventsOf, makeRecord, parseRecord, type Step } from "../../src/formats/record.ts";
import { replay } from "../../src/play/replay.ts";
import { tellGame } from "../../src/play/story.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import { danglingIds, ofClass, parseXml } from "../drawing/xml.ts";
import { edited, gameOn, recorded, refusalOf, replayed, SAMPLE, SCENARIOS } from "./recorded.ts";

const STEPS: Step[] = JSON.parse(SAMPLE).steps;
const MOVE = STEPS.findIndex((step) => "action" in step && step.action.type === "move");
const ROLL = STEPS.findIndex((step) => "dice" in step);

describe.each(SCENARIOS.flatMap((scenario) => ["scripted", "random"].map((agent) => [scenario, agent])))(
  "a game of %s between two %s agents",
  async (scenario, agent) => {
    const game = gameOn(scenario);
    const { record, ends } = await recorded(game, agent, 7);

    it("replays to the engine's own positions at the end of every turn", () => {
      const { checked, deployment, turns } = replayed(makeRecord(record));
      const expected = ends.map((figures, turn) => ({
        turn,
        figures: figures
          .filter(({ presence }) => presence === "table")
          .map(({ id, side, base: { x, y, facing } }) => ({ id, side, x, y, facing, base: game.roster[id].base })),
      }));
      expect(record.fault).toBeUndefined();
      expect(checked).toBe(true);
      expect([deployment, ...turns]).toEqual(expected);
    });

    it("is told with every figure's die, in order", () => {
      const told = [...tellGame(record).matchAll(/\(rolled ([\d, ]+)/g)].map(([, dice]) => dice);
      const rolls = eventsOf(record).filter((event) => event.type === "rolled");
      expect(told).toEqual(rolls.filter(({ figure }) => figure >= 0).map(({ results }) => results.join(", ")));
    });

    it("is drawn with the figures that are on the table in each panel", () => {
      const picture = parseXml(drawReplay(record, replay(record, "game.json")));
      expect(ofClass(picture, "panel").map((panel) => ofClass(panel, "figure").length)).toEqual(
        ends.map((figures) => figures.filter(({ presence }) => presence === "table").length),
      );
      expect(danglingIds(picture)).toEqual([]);
    });
  },
);

describe("a record that has been changed", () => {
  it("is refused at an illegal move, by step and rule", () => {
    const message = refusalOf(
      edited(({ steps }) => {
        const [start] = steps[MOVE].action.path;
        steps[MOVE].action.path = Array.from({ length: 200 }, (_, leg) => ({
          x: start.x + (leg % 2) / 10,
          y: start.y,
        }));
      }),
    );
    expect(message).toMatch(
      new RegExp(`^game.json: step ${MOVE + 1} \\(turn 1, movement\\).*\\(rule move\\.distance\\)`),
    );
  });

  const cases: [string, Parameters<typeof edited>[0], RegExp][] = [
    ["an action by the wrong side", ({ steps }) => (steps[MOVE].side ^= 1), /is to decide/],
    ["an action of no known type", ({ steps }) => (steps[MOVE].action.type = "dance"), /"action.type"/],
    ["an action without its path", ({ steps }) => delete steps[MOVE].action.path, /"action.path": it is missing/],
    ["an action for no figure", ({ steps }) => (steps[MOVE].action.figure = 400), /no such figure/],
    ["dice in place of an action", ({ steps }) => (steps[MOVE] = steps[ROLL]), /is to decide.*has dice/],
    ["an action in place of dice", ({ steps }) => (steps[ROLL] = steps[MOVE]), /is to roll.*has an action/],
    ["a die too many", ({ steps }) => steps[ROLL].dice.push(1), /to roll 1D6.*has 2D6/],
    ["another die", ({ steps }) => (steps[ROLL].dice[0] = 7 - steps[ROLL].dice[0]), /rolled\) is wrong in "results.0"/],
    ["an event left out", ({ steps }) => steps[MOVE].events.pop(), /the record has nothing/],
    ["an event too many", ({ steps }) => steps[MOVE].events.push({ type: "first", side: 0 }), /rules give nothing/],
    ["a step after the end", ({ steps }) => steps.push(steps[ROLL]), /already over/],
    ["its last step lost", ({ steps }) => steps.pop(), /the game is not over/],
    [
      "another winner",
      ({ outcome }) => (outcome.winner = outcome.winner === 0 ? 1 : 0),
      /outcome is wrong in "winner"/,
    ],
    ["no outcome", (json) => delete json.outcome, /outcome is wrong/],
    ["a cheaper figure", ({ roster }) => (roster[0].cost = 1), /roster is wrong in "0.cost".* 1, .* 92/],
    ["another table to show", ({ scene }) => scene.table.terrain.pop(), /scene is wrong/],
  ];
  it.each(cases)("is refused with %s", (_, change, message) => expect(refusalOf(edited(change))).toMatch(message));
});

describe("a record made under other rules", () => {
  const foreign = (change: Parameters<typeof edited>[0]) =>
    edited((json) => {
      json.setup = { warbands: "three Leaders and a dragon" };
      json.steps[MOVE].action = { type: "dance", partner: 3 };
      json.steps[MOVE].events.push({ type: "earthquake", strength: 4 });
      change(json);
    });

  it.each([
    ["another version", foreign((json) => json.rulesVersion++)],
    ["an unknown game", foreign((json) => (json.ruleset = "constructor"))],
  ])("is shown from its events and marked as not checked: %s", (_, content) => {
    const { deployment, turns } = replayed(SAMPLE);
    expect(replayed(content)).toMatchObject({ checked: false, deployment, turns });
    expect(tellGame(parseRecord({ name: "old.json", content }))).toContain("Not checked");
    expect(tellGame(parseRecord({ name: "new.json", content: SAMPLE }))).not.toContain("Not checked");
  });
});

describe("a game that broke off", () => {
  it("is checked as far as it goes", async () => {
    const { record } = await recorded(gameOn("open-field"), "scripted", 1, MOVE + 1);
    expect(replayed(makeRecord(record))).toMatchObject({ checked: true, turns: [{ turn: 1 }] });
    expect(tellGame(record)).toMatch(/broke off: .*still going/);
    expect(refusalOf(makeRecord({ ...record, steps: record.steps.toSpliced(ROLL, 1) }))).toMatch(/step \d+/);
  });

  it("is checked up to a fault in the middle of a step", async () => {
    const game = gameOn("open-field");
    const faulty: Game = {
      ...game,
      apply: (state, action, listener) =>
        game.apply(state, action, (event) => {
          listener?.(event);
          throw new Error("the table fell over");
        }),
    };
    const { record } = await recorded(faulty, "scripted", 1);
    expect(replayed(makeRecord(record)).deployment.figures).toHaveLength(1);
  });
});
