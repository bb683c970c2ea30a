import { describe, expect, it } from "vitest";
import { loadScenario } from "../../src/files/input/inputs.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { ANYWHERE, at, type Band, BLUE, file, RED, stage } from "./stage.ts";

const [{ zone }] = parseScenario(file({ seats: [{ zone: ANYWHERE }, { zone: ANYWHERE }] })).seats;

/** A shipped scenario, but with figures set down wherever the example needs them. */
function playing(id: string, red: Band, blue: Band) {
  const scenario = loadScenario(id);
  const [south, north] = scenario.seats;
  return stage({
    shipped: {
      ...scenario,
      seats: [
        { ...south, zone },
        { ...north, zone },
      ],
    },
    red,
    blue,
  });
}

const atHome = { red: { ulf: at("bondi", 18, 1) }, blue: { orm: at("bondi", 18, 35) } };

function scoresByTurn(table: ReturnType<typeof stage>, turns: number) {
  return Array.from({ length: turns }, () => {
    table.nextTurn();
    return table.scores[RED];
  });
}

describe("the end", () => {
  it.each(["open-field", "hold-the-hill", "the-ford"])(
    "score.result: %s is 36 inches square, and drawn after 10 idle turns",
    (id) => {
      const table = playing(id, atHome.red, atHome.blue);
      expect(table.game.setup.scenario.table).toMatchObject({ width: 36, depth: 36 });
      expect(table.finishGame()).toMatchObject({ winner: null, reason: "turn-limit", turns: 10 });
    },
  );

  it("score.result: a side with no figures left loses at once, whatever the score", () => {
    const table = playing("hold-the-hill", { egil: at("archer", 18, 4) }, { orm: at("bondi", 18, 18) });
    table.nextTurn();
    table.shootDown("egil", "orm");
    expect(table.scores).toEqual([0, 1]);
    expect(table.state.pending).toEqual({ kind: "over", winner: RED, reason: "wiped-out" });
  });

  it.each([
    [{}, null],
    [{ "winner-at-limit": "blue" }, 1],
  ])("score.result: if both are wiped out together in a scenario with %j, the winner is %s", (scenario, winner) => {
    const table = stage({ red: { ulf: at("hirdman", 10, 10) }, blue: { orm: at("bondi", 10, 12) }, scenario });
    table.advance("ulf", 1);
    for (const [striker, victim] of [
      ["ulf", "orm"],
      ["orm", "ulf"],
    ]) {
      table.roll("strike", striker, 2);
      table.roll("save", victim, 6);
    }
    expect(table.state.pending).toEqual({ kind: "over", winner, reason: "wiped-out" });
  });
});

describe("kills", () => {
  it.each([
    ["open-field", 17],
    ["the-ford", 17],
    ["hold-the-hill", 0],
  ])("score.kills: in %s a dead hirdman is worth %i", (id, points) => {
    const table = playing(id, { egil: at("archer", 18, 1) }, { bo: at("hirdman", 18, 4), ...atHome.blue });
    table.shootDown("egil", "bo");
    expect(table.scores).toEqual([points, 0]);
    expect(table.finishGame()).toMatchObject({
      winner: points > 0 ? RED : null,
      terms: [{ losses: 0 }, { losses: 17 }],
    });
  });
});

describe("holding", () => {
  it.each(["open-field", "the-ford"])("score.holding: in %s the centre is worth 15 a turn from the third", (id) => {
    expect(scoresByTurn(playing(id, { ulf: at("bondi", 18, 13) }, atHome.blue), 4)).toEqual([0, 0, 15, 30]);
  });

  it("score.holding: a figure counts if its centre is within the 6 inches", () => {
    expect(playing("open-field", { ulf: at("bondi", 18, 12) }, atHome.blue).finishGame().terms[RED].score).toBe(120);
    expect(playing("open-field", { ulf: at("bondi", 18, 11.9) }, atHome.blue).finishGame().terms[RED].score).toBe(0);
  });

  it("score.holding: in hold-the-hill each turn on the hill is worth 1, to the greater cost and not the greater number", () => {
    const table = playing(
      "hold-the-hill",
      { a: at("bondi", 17, 17), b: at("bondi", 19, 17) },
      { orm: at("huskarl", 18, 19) },
    );
    expect(table.finishGame()).toMatchObject({ winner: BLUE, terms: [{ score: 0 }, { score: 10 }] });
  });

  it("score.holding: equal costs hold nothing", () => {
    const table = playing("hold-the-hill", { ulf: at("bondi", 18, 17) }, { orm: at("bondi", 18, 19) });
    expect(table.finishGame().terms).toMatchObject([{ score: 0 }, { score: 0 }]);
  });

  it("score.holding: the fleeing do not count", () => {
    const table = stage({
      scenario: { scoring: [{ for: "holding", place: ANYWHERE }] },
      red: { egil: at("archer", 10, 10) },
      blue: { bo: at("bondi", 10, 14), orm: at("huskarl", 10, 20) },
    });
    table.shootDown("egil", "bo");
    table.roll("morale", "orm", 6);
    expect(table.scores).toEqual([1, 0]);
  });
});

describe("the far bank", () => {
  it("score.reaching: in the-ford each side adds half the cost of its figures across the river, at the end", () => {
    const table = playing(
      "the-ford",
      { over: at("huskarl", 5, 35), ...atHome.red },
      { across: at("bondi", 5, 1), ...atHome.blue },
    );
    expect(scoresByTurn(table, 9).at(-1)).toBe(0);
    expect(table.finishGame()).toMatchObject({ winner: RED, terms: [{ score: 16 }, { score: 6 }] });
  });

  it("score.reaching: a base must be wholly there", () => {
    const table = stage({
      scenario: { turns: 1, scoring: [{ for: "reaching", place: { rectangle: [0, 20, 36, 16] } }] },
      red: { wholly: at("bondi", 5, 20.5), partly: at("huskarl", 10, 20.4) },
      blue: { orm: at("bondi", 5, 5) },
    });
    expect(table.finishGame().terms[RED].score).toBe(12);
  });
});
