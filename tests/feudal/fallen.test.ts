import { describe, expect, it } from "vitest";
import { trip, wallBeside } from "./positions.ts";
import { at, duel, facing, MAN, refuses, type Staging } from "./stage.ts";

describe("the unconscious", () => {
  /** In turn 2, Blue's `b` lies at (10, 16), knocked out by a slinger, and Red's `c` is 4" east of him. */
  function knockedOut(victim = MAN, c = MAN) {
    const table = facing("bowman sling", victim, 16, { red: { c: at(c, 14, 16) } });
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    table.roll("concussion", "a", 6);
    table.nextTurn();
    return table;
  }

  it("gear.concussion: he alone rolls to come round, once a turn, and cannot move until he does", () => {
    const table = knockedOut();
    refuses("gear.concussion", () => table.move("b", []));
    expect(table.rolledFor("wake")).toBe("b");
  });

  it("gear.concussion, fight.knockdown: losing to a rider does not bring him round", () => {
    const table = knockedOut(MAN, "knight");
    table.engage("c", "b", 0.5, { engage: [table.id("b")] });
    table.land("c");
    expect([table.fights(), table.figure("b").stance]).toEqual([["c by 1"], "unconscious"]);
  });

  it("ransom.ask: he cannot ask for quarter, or give it", () => {
    const table = knockedOut("knight afoot", "lord");
    table.engage("c", "b", 0.5, { engage: [table.id("b")] });
    expect([table.askedTo("yield"), table.fights()]).toEqual(["", ["draw"]]);
  });
});

describe("models on the ground", () => {
  function tripped(a: string, more: Staging = {}) {
    const table = facing(a, MAN, 14, { ...more, terrain: [wallBeside(10, 10)] });
    trip(table, "a");
    return table;
  }

  it("move.prone: he is fought only by the enemy who chose to, not by another who stands as near", () => {
    const table = tripped(MAN, { blue: { c: at(MAN, 6, 10) } });
    table.engage("c", "a");
    table.engage("b", "a", 0.5, { engage: [table.id("a")] });
    expect(table.rolledFor("attack")).toBe("a b");
  });

  it("move.prone, gear.concussion: being knocked out brings no bystander into his fight", () => {
    const table = tripped(MAN, { blue: { c: at(MAN, 6, 10), d: at(`${MAN} mace`, 10, 6) } });
    table.engage("c", "a");
    table.engage("d", "a", 0.5, { engage: [table.id("a")] });
    table.land("d");
    table.roll("concussion", "d", 6);
    expect([table.figure("a").stance, table.foes("a")]).toEqual(["unconscious", "d"]);
  });

  it.each([
    ["bishops-envoy", "blessing"],
    ["weapons-master", "mockery"],
  ])("hire.bishops-envoy, hire.weapons-master: the %s on the ground tries no %s", (hireman, purpose) => {
    expect(tripped(hireman).rolledFor(purpose)).toBe("");
  });
});

describe("losing a seat", () => {
  it("fight.thrown: a model on foot does not roll, nor does a rider who is slain", () => {
    const [afoot, slain] = [duel(`${MAN} polearm`, MAN), duel(`${MAN} polearm`, "mounted-serjeant")];
    afoot.land("a");
    slain.land("a");
    slain.strike("a b");
    slain.roll("wound", "a", 6);
    expect([afoot.rolledFor("thrown"), slain.rolledFor("thrown")]).toEqual(["", ""]);
  });
});

describe("Hits to spare", () => {
  it.each([
    ["a model who is slain", "a b"],
    ["a mount that is killed", "a b mount"],
  ])("fight.wound: no more are rolled against %s", (_whom, blow) => {
    const table = duel("serjeant sword", "mounted-serjeant");
    table.land("a", 2);
    table.strike(blow, blow);
    table.roll("wound", "a", 6);
    expect(table.rolledFor("wound")).toBe("a");
  });
});
