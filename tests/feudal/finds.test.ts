import { describe, expect, it } from "vitest";
import { at, BLUE, duel, HALL, MAN, RED, Stage, type Staging, stage } from "./stage.ts";

const BARN = { kind: "building", rectangle: [20, 12, 8, 6], doors: [[24, 12]] };

describe("looking for loot", () => {
  /** One marker is in the hall and one lies in the open. The barn is empty. */
  function priory(red: Staging["red"]) {
    const markers = [
      [7, 17],
      [18, 25],
    ];
    const scenario = { markers, "marker-values": [1, 1], spoils: [{ for: "markers", role: "red" }] };
    return stage({ terrain: [HALL, BARN], scenario, red });
  }

  const statuses = (table: Stage) => table.state.markers.map(({ status }) => status);

  it.each([
    ["in an empty building", MAN, 24, 13],
    ["in the open", MAN, 10, 11],
    ["as the camp follower", "camp-follower", 10, 13],
  ])("loot.carry, hire.camp-follower: a raider who ends a move %s takes nothing", (_how, model, x, y) => {
    const table = priory({ a: at(model, x, 10) });
    table.move("a", [[x, y]]);
    expect(statuses(table)).toEqual(["lying", "lying"]);
  });

  it("loot.carry: a second raider finds the building bare, and keeps his whole move", () => {
    const table = priory({ a: at(MAN, 10, 11), c: at(MAN, 10, 9) });
    table.move("a", [[10, 16]]);
    table.move("c", [[10, 13]]);
    table.nextTurn();
    table.move("c", [[10, 7]]);
    expect(statuses(table)).toEqual(["carried", "lying"]);
  });

  it.each([
    ["red", 3],
    ["blue", 0],
  ])("loot.carry: where %s scores for loot, a marker that Red walks over and home is worth %d", (role, score) => {
    const scenario = { turns: 2, markers: [[10, 2]], scoring: [{ for: "loot", role, points: 3 }] };
    const table = stage({ scenario, red: { a: at(MAN, 10, 5), c: at(MAN, 20, 2), d: at(MAN, 25, 5) } });
    table.move("a", [[10, 2]]);
    table.move("c", [[20, -0.5]]);
    table.nextTurn();
    table.move("a", [[10, -0.5]]);
    expect(table.finishGame().terms[RED].score).toBe(score);
    expect(statuses(table)).toEqual([score > 0 ? "gone" : "lying"]);
  });

  it("loot.carry: every order of four markers' values is as likely as any other", () => {
    const scenario = { markers: [5, 10, 15, 20].map((x) => [x, 20]), "marker-values": [0, 1, 2, 3] };
    const table = new Stage({ scenario });
    const ways = new Map<string, number>();
    function deal(state: typeof table.state, rolls: number) {
      if (state.pending.kind !== "roll" || state.pending.purpose !== "deal") {
        const order = state.markers.map(({ value }) => value).join("");
        ways.set(order, (ways.get(order) ?? 0) + 1);
      } else if (rolls > 0) for (let die = 1; die <= 6; die++) deal(table.game.roll(state, [die]), rolls - 1);
    }
    deal(table.state, 4);
    expect([ways.size, new Set(ways.values()).size]).toEqual([24, 1]);
    // Four values do not share six faces evenly, so a 5 is rolled again.
    for (const die of [5, 1, 1, 1, 1]) table.roll("deal", undefined, die);
    expect(table.state.markers.map(({ value }) => value).sort()).toEqual([0, 1, 2, 3]);
  });
});

describe("looking for the captive", () => {
  /** Red has hidden her in the hall. Whoever has her when turn 3 ends takes 2 dice. */
  function abduction(bands: Staging) {
    const scenario = { turns: 3, "captive-of": "red", spoils: [{ for: "captive", dice: 2 }] };
    return stage({ ...bands, terrain: [HALL], scenario });
  }

  it("captive.hide: an abductor who enters does not bring her out", () => {
    const table = abduction({ red: { a: at(MAN, 10, 10) } });
    table.move("a", [[10, 13]]);
    expect([table.figure("Captive").presence, table.finishGame().aftermath?.lootDice]).toEqual(["reserve", [2, 0]]);
  });

  it("captive.hide: she is found inside the building, though her finder stands by the wall", () => {
    const table = abduction({ blue: { b: at(MAN, 10, 10) } });
    table.move("b", [
      [10, 12.5],
      [6.5, 12.5],
    ]);
    const [x, y] = table.spot("Captive");
    expect([x >= 6.5, y >= 12.5, Math.hypot(x - 6.5, y - 12.5) < 2]).toEqual([true, true, true]);
  });

  it.each([
    ["an ordinary", false],
    ["a heroic", true],
  ])("captive.hold: found by %s move, she may be moved in that turn: %s", (_, heroic) => {
    const table = abduction({ blue: { b: at("lord afoot", 10, 10) } });
    if (heroic) table.call("move", "b");
    table.move("b", [[10, 14]]);
    expect([table.figure("Captive").presence, table.askedTo("move").includes("Captive")]).toEqual(["table", heroic]);
  });

  it("captive.hold: her finder keeps her when another rescuer comes up to her, and then loses a fight", () => {
    const table = abduction({ red: { a: at(MAN, 11.5, 4) }, blue: { b: at(MAN, 10, 11), c: at(MAN, 7, 10) } });
    table.move("b", [[10, 14]]);
    table.nextTurn();
    table.move("b", [[10, 17]]);
    table.lead(BLUE, "Captive", [
      [10, 12.8],
      [10, 11.5],
    ]);
    table.nextTurn();
    table.move("a", [[11.5, 9]]);
    table.move("c", [[10, 10]]);
    table.land("a");
    expect([table.fights(), table.finishGame().aftermath?.lootDice]).toEqual([["a by 1"], [0, 2]]);
  });
});

describe("the banner", () => {
  it("gear.banner: it stays with its bearer when a friend falls", () => {
    const table = duel(MAN, MAN, { scenario: { turns: 1 }, red: { flag: at("knight banner", 25, 10) } });
    table.wound("b");
    expect(table.finishGame().aftermath).toMatchObject({ casualties: [{}], bannerLeft: [false, false] });
  });
});
