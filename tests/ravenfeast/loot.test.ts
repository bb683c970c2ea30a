import { describe, expect, it } from "vitest";
import { loadScenario } from "../../src/files/input/inputs.ts";
import { inRegion, regionOf } from "../../src/table/area.ts";
import { across, belt } from "../support/pieces.ts";
import { ANYWHERE, at, type Band, BLUE, RED, refuses, type Spot, stage } from "./stage.ts";

const raid = loadScenario("the-raid");

/** The raid's rules on an open table, with Red attacking from the south. */
function raiding(red: Band, blue: Band = {}, markers: Spot[] = [[10, 3]], terrain: unknown[] = []) {
  const open = stage({
    red: {},
    blue: {},
    terrain,
    scenario: { markers, seats: [{ zone: ANYWHERE }, { zone: ANYWHERE }] },
  });
  const { table, seats, markers: hoards } = open.game.setup.scenario;
  const [attacker, defender] = seats.map(({ edge, zone }, side) => ({ ...raid.seats[side], edge, zone }));
  return stage({
    shipped: { ...raid, table, markers: hoards, seats: [attacker, defender] },
    red: { ...red, idle: at("bondi", 33, 20), idler: at("bondi", 33, 15) },
    blue: { ...blue, far: at("bondi", 33, 33) },
  });
}

/** The start of turn 2, with Ulf at (10, 3) holding the marker. */
function carrying(troop = "bondi", blue: Band = {}, terrain: unknown[] = []) {
  const table = raiding({ ulf: at(troop, 10, 3) }, blue, [[10, 3]], terrain);
  table.nextTurn();
  return table;
}

const statuses = (table: ReturnType<typeof stage>) => table.state.markers.map(({ status }) => status).join(" ");

describe("taking loot", () => {
  it.each([
    [4.05, "carried"],
    [4.06, "lying"],
  ])("loot.carry: a move that ends at y = %f leaves a 1-inch marker at y = 3 %s", (y, status) => {
    const table = raiding({ ulf: at("bondi", 10, 8) });
    table.move("ulf", [[10, y]]);
    expect(statuses(table)).toBe(status);
  });

  it("loot.carry: passing over a marker does not take it", () => {
    const table = raiding({ ulf: at("bondi", 7, 3) });
    table.move("ulf", [[13, 3]]);
    expect(statuses(table)).toBe("lying");
  });

  it("loot.carry: a figure carries one", () => {
    const table = raiding({ ulf: at("bondi", 10, 3) }, {}, [
      [10, 3],
      [10.5, 3],
    ]);
    table.nextTurn();
    table.nextTurn();
    expect(statuses(table)).toBe("carried lying");
  });

  it("loot.carry: not a defender, an attacker in melee, or one beyond a high wall", () => {
    const guarded = raiding({ ulf: at("bondi", 10, 6) }, { orm: at("bondi", 10, 3) });
    guarded.move("ulf", [[10, 4]]);
    const walled = raiding({ ulf: at("bondi", 10, 4) }, {}, [[10, 3]], [across("wall", 3.5, 3)]);
    const defended = raiding({}, { orm: at("bondi", 10, 5) });
    defended.advance("orm", 2);
    for (const table of [guarded, walled, defended]) {
      table.finishTurn();
      expect(statuses(table)).toBe("lying");
    }
  });
});

describe("carrying it", () => {
  it("loot.carry: the bearer moves at most 4 inches", () => {
    const table = carrying("rider");
    refuses("loot.carry", () => table.advance("ulf", 4.1));
    table.advance("ulf", 4);
  });

  it("loot.carry: the bearer cannot fly", () => {
    refuses("move.terrain", () => carrying("valkyrie", {}, [belt("water", 4.5, 5)]).advance("ulf", 4));
  });

  it("loot.carry: it is dropped where the bearer dies", () => {
    const table = carrying("bondi", { egil: at("archer", 10, 15) });
    table.advance("ulf", 2);
    table.shootDown("egil", "ulf");
    expect(table.state.markers).toEqual([{ at: { x: 10, y: 5 }, status: "lying" }]);
  });

  it("loot.carry: it is dropped where the bearer is teleported from", () => {
    const table = carrying("bondi", { heid: at("seer", 10, 10) });
    table.spell("heid", "teleport", "ulf", [13, 3]);
    table.roll("cast", "heid", 1);
    table.roll("resist", "ulf", 6);
    expect(table.state.markers).toEqual([{ at: { x: 10, y: 3 }, status: "lying" }]);
  });

  it("loot.carry: it is dropped where the bearer turns to flee", () => {
    const table = raiding(
      { ulf: at("bondi", 10, 10), jarl: at("jarl", 10, 20, { wounds: 1 }) },
      { egil: at("archer", 10, 25) },
      [[10, 10]],
    );
    table.shootDown("egil", "jarl");
    table.roll("morale", "ulf", 6);
    table.finishTurn();
    expect([table.state.markers, table.pose("ulf").y]).toEqual([[{ at: { x: 10, y: 10 }, status: "lying" }], 4]);
  });
});

describe("getting away", () => {
  it("loot.carry: the bearer leaves once its centre crosses its own edge, and is no loss", () => {
    const table = carrying();
    refuses("table.edge", () => table.move("ulf", [[10, 0.1]]));
    table.move("ulf", [[10, -0.1]]);
    expect([table.figure("ulf").presence, statuses(table)]).toEqual(["left", "gone"]);
    expect(table.state.terms[RED]).toMatchObject({ score: 1, loot: 1, losses: 0 });
  });

  it("table.edge: only a bearer may leave, and by no other edge", () => {
    const table = raiding({ ulf: at("bondi", 1, 2), bo: at("bondi", 10, 2) }, {}, [[1, 2]]);
    table.nextTurn();
    refuses("table.edge", () => table.move("bo", [[10, -0.1]]));
    refuses("table.edge", () => table.move("ulf", [[-0.1, 2]]));
    refuses("table.edge", () => table.move("ulf", [[-1.5, -0.1]]));
  });

  it("morale.trigger: a figure that left with loot does not bring its side down to half", () => {
    const table = raiding({ ulf: at("bondi", 10, 3), bo: at("bondi", 20, 10) }, { egil: at("archer", 20, 15) });
    table.nextTurn();
    table.advance("ulf", -4);
    table.shootDown("egil", "bo");
    expect(table.rolledFor("morale")).toBe("");
    table.nextTurn();
    table.shootDown("egil", "idler");
    expect(table.rolledFor("morale")).toBe("idle");
  });

  it("score.result: in the-raid the second marker off the table wins at once", () => {
    const table = raiding({ ulf: at("bondi", 10, 3), bo: at("bondi", 15, 3) }, {}, [
      [10, 3],
      [15, 3],
    ]);
    table.nextTurn();
    table.advance("ulf bo", -4);
    expect(table.state.pending).toEqual({ kind: "over", winner: RED, reason: "objective" });
  });

  it("morale.roll: a carrier that leaves before a check falls due does not make it", () => {
    const red = { ulf: at("bondi", 10, 3), jarl: at("jarl", 20, 10, { wounds: 1 }) };
    const table = raiding(red, { orm: at("bondi", 20, 12) });
    table.advance("jarl", 1);
    table.nextTurn();
    table.advance("jarl", -2);
    table.roll("free-attack", "orm", 1);
    table.advance("ulf", -4);
    expect(table.rolledFor("morale")).toBe("idle idler");
  });

  it("score.result: with only one off after 14 turns, the defender wins", () => {
    const table = carrying();
    table.advance("ulf", -4);
    expect(table.finishGame()).toMatchObject({ winner: BLUE, reason: "turn-limit", turns: 14 });
  });

  it("loot.carry: the-raid has three buildings, with a marker in each", () => {
    const buildings = raid.table.terrain.filter((piece) => piece.kind === "building");
    const hoards = buildings.map(({ polygon }) =>
      raid.markers.filter((marker) => inRegion(regionOf({ polygon }, raid.table, "south"), marker)),
    );
    expect(hoards.map(({ length }) => length)).toEqual([1, 1, 1]);
  });
});
