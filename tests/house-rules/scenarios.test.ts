import { describe, expect, it } from "vitest";
import { makeScenario, parseScenario } from "../../src/formats/scenario.ts";
import { parseScenarioDraft } from "../../src/formats/scenario-draft.ts";
import { contains, signedArea } from "../../src/geometry/polygon.ts";
import { makeYaml } from "../../src/parsing/yaml-text.ts";
import * as feudal from "../feudal/stage.ts";
import { ANYWHERE, at, BLUE, file, RED, refuses, stage } from "../ravenfeast/stage.ts";

const seatsWith = (red = {}, blue = {}) => [
  { role: "red", edge: "south", zone: ANYWHERE, ...red },
  { role: "blue", edge: "north", zone: ANYWHERE, ...blue },
];
const quiet = { song: false, morale: false };

describe("ways to win", () => {
  it("the enemy's leader scores, and nobody else does", () => {
    const table = stage({
      red: { a: at("archer", 10, 10), c: at("archer", 25, 10) },
      blue: { chief: at("bondi", 10, 20, { traits: ["leader"] }), b: at("bondi", 25, 20), d: at("bondi", 30, 34) },
      options: quiet,
      scenario: { seats: seatsWith({ "wins-at": 1 }), scoring: [{ for: "leader" }] },
    });
    table.shootDown("c", "b");
    table.nextTurn();
    expect(table.scores).toEqual([0, 0]);
    table.shootDown("a", "chief");
    table.finishTurn();
    expect(table.state.pending).toEqual({ kind: "over", winner: RED, reason: "objective" });
  });

  it("a figure scores by the far edge alone, and a side that has all left is not wiped out", () => {
    const scoring = [
      { for: "leaving", role: "red" },
      { for: "surviving", role: "blue", points: 5 },
    ];
    const table = stage({ red: { a: at("hirdman", 2, 33) }, blue: { b: at("bondi", 20, 2) }, scenario: { scoring } });
    refuses("table.edge", () => table.move("a", [[-1, 33]]));
    table.advance("a", 4);
    table.finishTurn();
    expect([table.scores, table.state.pending]).toEqual([
      [17, 5],
      { kind: "over", winner: RED, reason: "left-the-table" },
    ]);
  });

  it("feudal models who get away do not count toward heading for the hills", () => {
    const red = { a: feudal.at(feudal.MAN, 10, 34), c: feudal.at(feudal.MAN, 14, 34) };
    const table = feudal.stage({ red, scenario: { scoring: [{ for: "leaving", role: "red", points: 1 }] } });
    table.move("a", [[10, 37]]);
    table.move("c", [[14, 37]]);
    table.nextTurn();
    table.finishTurn();
    expect(table.state.terms[RED].score).toBe(2);
    expect(table.events.filter((event) => event.type === "rolled" && event.purpose === "hills")).toEqual([]);
  });

  it("a die ends the game from its first turn on, and the last turn's scores are then made", () => {
    const scenario = { "last-turn": { from: 2, roll: 5 }, scoring: [{ for: "surviving" }] };
    const table = stage({ red: { a: at("bondi", 2, 2) }, blue: { b: at("hirdman", 30, 30) }, scenario });
    table.nextTurn();
    table.roll("last-turn", undefined, 4);
    table.nextTurn();
    expect([table.state.turn, table.scores]).toEqual([3, [0, 0]]);
    table.roll("last-turn", undefined, 5);
    expect([table.scores, table.state.pending]).toEqual([
      [12, 17],
      { kind: "over", winner: BLUE, reason: "turn-limit" },
    ]);
  });
});

it("terrain takes players' words, a line with a width and a turned rectangle", () => {
  const terrain = [
    {
      kind: "River",
      line: [
        [0, 10],
        [20, 10],
        [20, 36],
      ],
      width: 2,
    },
    { kind: "house", rectangle: [4, 20, 6, 2], angle: "90°" },
    { kind: "forest", circle: [30, 30, 3] },
  ];
  const [river, house, forest] = parseScenario(file({ terrain })).table.terrain;
  expect([river.kind, house.kind, forest.kind]).toEqual(["water", "building", "woods"]);
  expect(Math.abs(signedArea(river.polygon))).toBeCloseTo(2 * (20 + 26), 6);
  expect([contains(house.polygon, { x: 7, y: 23.9 }), contains(house.polygon, { x: 9, y: 21 })]).toEqual([true, false]);
});

it("a zone may be in several parts", () => {
  const seats = seatsWith({ zone: [{ circle: [5, 5, 3] }, { rectangle: [28, 0, 8, 6] }] });
  const deployed = (x: number) => () =>
    stage({
      red: { a: at("bondi", 5, 5), c: at("bondi", x, 3) },
      blue: { b: at("bondi", 18, 30) },
      scenario: { seats },
    });
  deployed(30)();
  refuses("deploy.zone", deployed(18));
});

it("all of these outlast being written, and being opened in the editor", () => {
  const scenario = parseScenario(
    file({
      seats: seatsWith({ points: 200, "rest-arrive": 3, zone: [{ edge: "own" }, { circle: [9, 9, 3] }] }),
      "last-turn": { from: 6 },
      scoring: [{ for: "leader", points: 50 }, { for: "leaving", edge: "east", points: 2 }, { for: "surviving" }],
    }),
  );
  const written = { name: "again.yaml", content: makeYaml(makeScenario(scenario)) };
  expect([parseScenario(written), parseScenarioDraft(written)]).toEqual([scenario, scenario]);
});
