import { describe, expect, it } from "vitest";
import { parseScenario } from "../../src/formats/scenario.ts";
import { linesOf, refusal, saved, typed } from "./typed.ts";

const points = (...pairs: number[][]): object[] => pairs.map(([x, y]) => ({ x, y }));
const piece = (text: string): string => `terrain: [{ ${text} }]`;
const HALL = "kind: building, name: Great Hall, rectangle: [10, 10, 6, 4]";
const OWN_EDGE = { edge: "own", within: 6 };

describe("a scenario file", () => {
  it("is a pitched battle on a bare table unless it says otherwise", () => {
    expect(parseScenario(typed("name: Plain"))).toStrictEqual({
      ruleset: "ravenfeast",
      name: "Plain",
      description: "",
      table: { width: 36, depth: 36, terrain: [] },
      seats: [
        { role: "south", edge: "south", zone: OWN_EDGE },
        { role: "north", edge: "north", zone: OWN_EDGE },
      ],
      turns: 10,
      options: {},
      markers: [],
      scoring: [{ for: "kills", timesCost: 1 }],
    });
  });

  it("turns roles into sides, and a terrain's name into its own spelling", () => {
    const scenario = parseScenario(
      typed(
        piece(HALL),
        "seats:",
        "  - { role: attacker, edge: choice, wins at: 2 }",
        "  - { role: defender, zone: { terrain: great-hall, within: 10cm } }",
        "Deploys_First: Defenders",
        "winnerAtLimit: attacker",
        "options: { Flanks: on, shield wall: No }",
        "markers: [12, 12]",
        "scoring:",
        "  - { for: holding, place: { circle: [18, 18, 6] }, points: 15, from-turn: 3 }",
        "  - { for: reaching, role: defender, place: { terrain: buildings }, times-cost: 0.5 }",
        "  - { for: loot, role: attacker }",
      ),
    );
    expect(scenario).toMatchObject({
      seats: [
        { role: "attacker", edge: "choice", zone: OWN_EDGE, winsAt: 2 },
        { role: "defender", edge: "north", zone: { terrain: "Great Hall", within: 4 } },
      ],
      deploysFirst: 1,
      winnerAtLimit: 0,
      options: { flanks: true, shieldwall: false },
      markers: points([12, 12]),
      scoring: [
        { for: "holding", place: { around: { x: 18, y: 18 }, within: 6 }, points: 15, fromTurn: 3 },
        { for: "reaching", side: 1, place: { terrain: "building", within: 0 }, timesCost: 0.5 },
        { for: "loot", side: 0, points: 1 },
      ],
    });
  });

  it.each(["48x36", "[48, 36]", "4' x 3'", "120 x 90 cm", '{ width: 48", depth: 3ft }'])("reads table: %s", (size) => {
    expect(parseScenario(typed(`table: ${size}`)).table).toMatchObject({ width: 48, depth: 36 });
  });

  it.each([
    ["kind: wood, rectangle: [1, 2, 3, 4]", { kind: "woods", polygon: points([1, 2], [4, 2], [4, 6], [1, 6]) }],
    [
      "kind: hill, polygon: [[0, 0], { x: 4, y: 0 }, [0, 4], [0, 0]]",
      { height: 1, polygon: points([0, 0], [4, 0], [0, 4]) },
    ],
    ["kind: hedge, line: [[0, 36], [9, 36]]", { height: 1, line: points([0, 36], [9, 36]) }],
    ["kind: fence, rectangle: [1, 1, 2, 2]", { line: points([1, 1], [3, 1], [3, 3], [1, 3], [1, 1]) }],
    ["kind: rough, rectangle: [-5, -5, 50, 50]", { kind: "rough" }],
    ["kind: water, rectangle: [-5, 2, 50, 2]", { kind: "water" }],
    ["kind: water, circle: [9, 9, 2]", { polygon: expect.arrayContaining(points([9, 11], [11, 9], [9, 7], [7, 9])) }],
    [`${HALL}, doors: [[11, 10], [16.1, 12]]`, { doors: points([11, 10], [16, 12]) }],
  ])("reads the piece { %s }", (text, expected) => {
    expect(parseScenario(typed(piece(text))).table.terrain).toMatchObject([expected]);
  });

  it.each([
    ["table: 145x36", /144" a side/],
    ["table: { width: 36 }", /depth is missing/],
    ["turns: 0", /1 to 100/],
    ["turns: 101", /1 to 100/],
    ["max-figures: 151", /150 figures/],
    ["options: { moral: no }", /unknown option "moral"; did you mean "morale"/],
    ["options: { morale: maybe }", /yes or no/],
    ["deploys-first: attacker", /unknown role "attacker"; use south or north/],
    ["seats: [{ role: a }]", /2 seats/],
    ["seats: [{ role: raider }, { role: Raider }]", /both seats have the role/],
    ["seats: [{ edge: west }, { edge: west }]", /both seats have the west edge/],
    ["seats: [{ edge: none }, {}]", /unknown edge "none"/],
    ["seats: [{ role: constructor }, {}]", /reserved/],
    ["seats: [{ zone: { terrain: hill } }, {}]", /no terrain called "hill"/],
    ["seats: [{ zone: { around: [40, 4], within: 3 } }, {}]", /off the table/],
    ["seats: [{ zone: { around: [4, 4] } }, {}]", /within is missing/],
    ["markers: [[37, 1]]", /marker at \[37, 1\] is off the table/],
    ["markers: [[1, 2, 3]]", /needs 2 numbers/],
    ["scoring: [{ for: loot }]", /no markers/],
    ["scoring: [{ for: holding }]", /place is missing/],
    ["scoring: [{ for: kills, points: 2 }]", /points does not go with kills; use times-cost/],
    ["scoring: [{ for: holding, place: { edge: own }, from-turn: 11 }]", /ends after turn 10/],
    [piece("kind: hil, circle: [9, 9, 2]"), /did you mean "hill"/],
    [piece("kind: woods"), /no shape/],
    [piece("kind: woods, line: [[1, 1], [2, 2]]"), /cannot be a line/],
    [piece("kind: woods, circle: [9, 9, 2], rectangle: [1, 1, 2, 2]"), /both given/],
    [piece("kind: woods, circle: [9, 9, 2], height: 3"), /no height/],
    [piece("kind: woods, circle: [9, .nan, 2]"), /finite/],
    [piece("kind: woods, polygon: [[0, 0], [4, 4], [4, 0], [0, 4]]"), /crosses itself/],
    [piece("kind: woods, polygon: [[0, 0], [2, 2], [4, 4]]"), /no area/],
    [piece("kind: woods, polygon: [[0, 0], [2, 2]]"), /at least 3 corners/],
    [piece("kind: woods, rectangle: [36, 0, 4, 4]"), /off the table/],
    [piece("kind: wall, line: [[40, 1], [40, 9]]"), /off the table/],
    [piece("kind: wall, line: [[4, 1], [4, 1]]"), /2 different points/],
    [piece(`${HALL}, doors: [[13, 12]]`), /not on a wall/],
    [piece(`${HALL}, doors: [[10.5, 10]]`), /too near a corner/],
    [piece(`${HALL}, doors: [[12, 10], [13, 10]]`), /overlap/],
  ])("refuses %s once, on its line", (line, message) => {
    const error = refusal(() => parseScenario(typed(line)));
    expect(error.message).toMatch(message);
    expect(linesOf(error.problems)).toEqual([2]);
  });

  it("refuses a marker in water, but not one on a bridge over it", () => {
    const river = [
      "terrain:",
      "- { kind: water, rectangle: [0, 16, 36, 4] }",
      "- { kind: bridge, rectangle: [4, 15, 3, 6] }",
    ];
    const { message } = refusal(() => parseScenario(typed(...river, "markers: [[5, 18], [20, 18]]")));
    expect(message).toMatch(/^typed.yaml:5: the marker at \[20, 18\] is in water[^\n]*$/);
  });

  it("reports every fault, but does not blame an area for its terrain's", () => {
    const lines = [
      piece("kind: hill, circle: [9, 9]"),
      "turns: many",
      "scoring: [{ for: holding, place: { terrain: hill } }]",
    ];
    expect(linesOf(refusal(() => parseScenario(typed(...lines, "weather: rain"))).problems)).toEqual([2, 3, 5]);
  });

  it("reads the fullest table in its wordiest form", () => {
    const corners = [
      [0, 0],
      [1, 0],
      [2, 0],
      [2, 1],
      [2, 2],
      [1, 2],
      [0, 2],
      [0, 1],
    ];
    const terrain = Array(500).fill({ kind: "hill", name: "a", height: 1, polygon: points(...corners) });
    expect(parseScenario(saved({ ruleset: "ravenfeast", terrain })).table.terrain).toHaveLength(500);
  });

  it("holds 500 pieces and 4,000 corners, and no more", () => {
    const table = (count: number, shape: string): number =>
      parseScenario(typed("terrain:", ...Array(count).fill(`- { kind: rough, ${shape} }`))).table.terrain.length;
    expect(table(500, "rectangle: [1, 1, 2, 2]")).toBe(500);
    expect(refusal(() => table(501, "rectangle: [1, 1, 2, 2]")).message).toMatch(/at most 500/);
    expect(table(250, "circle: [9, 9, 2]")).toBe(250);
    expect(refusal(() => table(251, "circle: [9, 9, 2]")).message).toMatch(/corners.*4,000/);
  });
});
