import { describe, expect, it } from "vitest";
import type { Point } from "../../src/geometry/point.ts";
import { EDGES, oppositeEdge } from "../../src/table/table.ts";
import { shippedScenario } from "../support/games.ts";
import { inside, toOutline } from "../support/plain-geometry.ts";
import { across, at, BLUE, duel, facing, HALL, MAN, RED, refuses, SEATS, Stage, stage } from "./stage.ts";

const CENTRED = [
  "save-the-village",
  "protect-the-mill",
  "protect-the-watermill",
  "plunder-the-priory",
  "the-abduction",
];
const ALL = [...CENTRED, "the-crossroads"];

/** A shipped scenario with one man a side, waiting for the first choice of edge. */
function opened(id: string) {
  const table = new Stage({
    shipped: shippedScenario(id),
    alone: true,
    red: { a: at(MAN, 0, 0) },
    blue: { b: at(MAN, 0, 0) },
  });
  table.nextDecision("edge");
  return table;
}

function pick(table: Stage, side: number, edge: (typeof EDGES)[number]) {
  table.order(side, "edge", { type: "pick-edge", edge });
}

function deployAnywhere(table: Stage) {
  table.nextDecision("deploy");
  table.apply(table.game.defaultAction(table.state));
}

/** The whole-inch points where a lone man may deploy. */
function zoneOf(table: Stage, name: string): Point[] {
  table.nextDecision("deploy");
  const points = Array.from({ length: 48 * 48 }, (_, index) => ({
    x: (index % 48) + 0.5,
    y: Math.floor(index / 48) + 0.5,
  }));
  return points.filter(
    (point) => !table.game.check(table.state, { type: "deploy", placements: [{ figure: table.id(name), ...point }] }),
  );
}

function piecesOf(id: string, kind: string) {
  return shippedScenario(id).table.terrain.flatMap((piece) =>
    piece.kind === kind && "polygon" in piece ? [piece.polygon] : [],
  );
}

describe("the shipped scenarios", () => {
  it.each(CENTRED)("deploy.zone: in %s the first seat deploys first, outdoors within 4 inches of a building", (id) => {
    const table = opened(id);
    pick(table, RED, "south");
    const [zone, buildings] = [zoneOf(table, "a"), piecesOf(id, "building")];
    expect(
      zone.filter((point) =>
        buildings.some((building) => inside(building, point) && toOutline(building, point) > 0.01),
      ),
    ).toEqual([]);
    const furthest = Math.max(
      ...zone.map((point) => Math.min(...buildings.map((building) => toOutline(building, point)))),
    );
    expect(furthest).toBeGreaterThan(3);
    expect(furthest).toBeLessThan(4);
  });

  it.each(CENTRED.filter((id) => id !== "plunder-the-priory"))(
    "deploy.edge: in %s the second seat picks any other edge, and deploys within 4 inches of it",
    (id) => {
      const table = opened(id);
      pick(table, RED, "east");
      deployAnywhere(table);
      refuses("deploy.edge", () => pick(table, BLUE, "east"));
      pick(table, BLUE, "south");
      expect(Math.max(...zoneOf(table, "b").map(({ y }) => y))).toBe(3.5);
    },
  );

  it.each([
    ["the-crossroads", 12],
    ["plunder-the-priory", 4],
  ])("deploy.edge: in %s the second seat has the opposite edge, to a depth of %d inches", (id, depth) => {
    for (const edge of EDGES) {
      const table = opened(id);
      pick(table, RED, edge);
      deployAnywhere(table);
      expect(table.state.edges).toEqual([edge, oppositeEdge(edge)]);
      if (edge === "north") expect(Math.max(...zoneOf(table, "b").map(({ y }) => y))).toBe(depth - 0.5);
    }
  });

  it("deploy.zone: at the crossroads the side that picks deploys first, within 12 inches", () => {
    const table = opened("the-crossroads");
    pick(table, RED, "south");
    expect(Math.max(...zoneOf(table, "a").map(({ y }) => y))).toBe(11.5);
  });

  it.each(ALL)("score.share, score.spoils: %s is 48 inches square, lasts 20 turns and pays its winner", (id) => {
    const { table, turns, scoring, spoils } = shippedScenario(id);
    expect([table.width, table.depth, turns]).toEqual([48, 48, 20]);
    expect(scoring).toMatchObject([{ for: "share", place: { around: { x: 24, y: 24 }, within: 12 } }]);
    expect(spoils).toContainEqual({ for: "winning", dice: id === "the-abduction" ? 1 : 2 });
  });

  it("loot.carry, monk.move: the priory has a marker in each of four buildings, six monks and late protectors", () => {
    const { markers, markerValues, monks, seats, spoils } = shippedScenario("plunder-the-priory");
    const buildings = piecesOf("plunder-the-priory", "building");
    expect(buildings.map((building) => markers.filter((marker) => inside(building, marker)).length)).toEqual([
      1, 1, 1, 1,
    ]);
    expect([markerValues?.toSorted(), monks?.side, monks?.at.length]).toEqual([[0, 1, 1, 2], BLUE, 6]);
    expect(seats[BLUE]).toMatchObject({ restArrive: 2, list: "order" });
    expect(spoils).toContainEqual({ for: "markers", side: RED });
    expect(spoils).toContainEqual({ for: "markers-kept", side: BLUE, atLeast: 2, dice: 1 });
  });

  it("captive.hide: the abductors have three or four buildings to hide her in, and she is worth two dice", () => {
    const { captiveOf, spoils } = shippedScenario("the-abduction");
    expect([3, 4]).toContain(piecesOf("the-abduction", "building").length);
    expect(captiveOf).toBe(RED);
    expect(spoils).toContainEqual({ for: "captive", dice: 2 });
  });

  it("move.terrain: the watermill's river has two crossings, and two tables have stairs and a platform", () => {
    expect(["bridge", "ford"].flatMap((kind) => piecesOf("protect-the-watermill", kind))).toHaveLength(2);
    const raised = ALL.filter((id) => ["stairs", "platform"].every((kind) => piecesOf(id, kind).length > 0));
    expect(raised.length).toBeGreaterThanOrEqual(2);
  });
});

describe("deployment", () => {
  it("deploy.zone: every model is set down once, on no friend and engaged with no enemy", () => {
    const table = new Stage({ alone: true, red: { a: at(MAN, 10, 10) }, blue: { b: at(MAN, 0, 0), c: at(MAN, 0, 0) } });
    const deploy = (...posts: [name: string, y: number][]) =>
      table.order(BLUE, "deploy", {
        type: "deploy",
        placements: posts.map(([name, y]) => ({ figure: table.id(name), x: 10, y })),
      });
    refuses("deploy.zone", () => deploy(["b", 20]));
    refuses("deploy.zone", () => deploy(["b", 20], ["b", 22]));
    refuses("deploy.zone", () => deploy(["b", 20], ["c", 12]));
    refuses("move.through", () => deploy(["b", 20], ["c", 20.9]));
    deploy(["b", 20], ["c", 12.01]);
  });

  function reinforced() {
    const blue = { b: at(MAN, 10, 30), c: at(MAN, 12, 30), late: at("crossbowman crossbow", 0, 0) };
    const seats = [SEATS[RED], { ...SEATS[BLUE], "rest-arrive": 2 }];
    const table = stage({ alone: true, red: { a: at(MAN, 20, 20) }, blue, scenario: { seats } });
    table.nextTurn();
    const arrive = (...ys: number[]) =>
      table.order(BLUE, "arrive", {
        type: "deploy",
        placements: ys.map((y) => ({ figure: table.id("late"), x: 20, y })),
      });
    return { table, arrive };
  }

  it("deploy.late: half deploy, rounded up; the rest must come on in turn 2, by their edge, and may then move", () => {
    const { table, arrive } = reinforced();
    expect(table.figure("late").presence).toBe("reserve");
    refuses("deploy.late", () => arrive());
    refuses("deploy.zone", () => arrive(34.4));
    arrive(34.5);
    table.move("late", [[20, 28.5]]);
    expect(table.rolledFor("hills")).toBe("");
  });

  it("deploy.late, gear.move-or-shoot: coming on is moving", () => {
    const { table, arrive } = reinforced();
    arrive(35);
    expect(table.askedTo("shoot")).toBe("");
    table.nextTurn();
    expect(table.askedTo("shoot")).toBe("late");
  });
});

describe("the result", () => {
  const spoils = [{ for: "winning", dice: 2 }];

  it("score.result, score.spoils: a side with no model left loses, and the outcome says who felled whom", () => {
    const table = duel(MAN, MAN, { alone: true, scenario: { spoils } });
    table.wound("b");
    expect(table.finishGame()).toMatchObject({
      winner: BLUE,
      reason: "wiped-out",
      aftermath: { lootDice: [0, 2], casualties: [{ figure: table.id("a"), by: table.id("b") }] },
    });
  });

  it("score.spoils: nobody is credited with a fall from a climb", () => {
    const table = facing(MAN, MAN, 30, { alone: true, terrain: [across("wall", 12, 3)] });
    table.move("a", [[10, 15]]);
    table.roll("fall", "a", 4);
    expect(table.finishGame().aftermath?.casualties).toEqual([{ figure: table.id("a"), by: null }]);
  });

  it.each([
    ["nearer than 12 inches", at(MAN, 18, 29.9), BLUE],
    ["further off", at(MAN, 18, 30.1), RED],
    ["indoors", at(MAN, 10, 15), RED],
  ])("score.share: after turn 20 the greater share of cost near the centre wins: Blue is %s", (_where, b, winner) => {
    const red = { a: at("lord", 20, 18), away: at("serf", 1, 1) };
    const outcome = stage({ alone: true, terrain: [HALL], red, blue: { b } }).finishGame();
    expect(outcome).toMatchObject({ winner, reason: "turn-limit", turns: 20 });
    expect(outcome.terms[RED].score).toBeCloseTo((100 * 36) / 39);
  });

  it("score.share: equal shares draw, whatever the costs, and a draw pays nobody", () => {
    const outcome = facing("lord", "serf", 20, { alone: true, scenario: { spoils } }).finishGame();
    expect([outcome.winner, outcome.aftermath?.lootDice]).toEqual([null, [0, 0]]);
  });

  it("score.share: a guard who left with a prisoner counts, and the prisoner does not", () => {
    const red = { a: at("lord afoot", 10, 2), c: at("knight", 30, 2) };
    const table = stage({ red, blue: { b: at("knight afoot", 10, 5) } });
    table.engage("a", "b");
    table.answer("b", "yield", true);
    table.nextTurn();
    table.move("a", [[10, -1]]);
    table.lead(RED, "b", [[10, -0.5]]);
    const { terms } = table.finishGame();
    expect([terms[RED].score, terms[BLUE].score]).toEqual([(100 * 36) / (36 + 24 + 14), 0]);
  });
});
