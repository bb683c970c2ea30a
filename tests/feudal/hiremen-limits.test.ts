import { describe, expect, it } from "vitest";
import { at, facing, MAN } from "./stage.ts";

describe("where the gifts of hiremen end", () => {
  it.each([
    ["bishops-envoy", "a", ""],
    ["weapons-master", "", "a"],
    ["healer", "", ""],
  ])("hire.bishops-envoy, hire.weapons-master: the %s has no gift but his own", (hireman, blesses, mocks) => {
    const table = facing(hireman, MAN, 30);
    expect([table.rolledFor("blessing"), table.rolledFor("mockery")]).toEqual([blesses, mocks]);
  });

  it("hire.bishops-envoy: a blessing lasts until it is used, though mockery came after it", () => {
    const red = { envoy: at("bishops-envoy", 8, 10), master: at("weapons-master", 12, 10) };
    const table = facing(MAN, `${MAN} fearsome-reputation`, 15, { red });
    table.roll("blessing", "envoy", 4);
    table.nextTurn();
    table.roll("mockery", "master", 4);
    table.nextTurn();
    table.engage("a", "b");
    expect([table.rolledFor("fear"), table.foes("a")]).toEqual(["", "b"]);
  });

  it.each([1, 2])("hire.minstrel: he is silent in turn %d of a fight that he began", (turn) => {
    const table = facing("minstrel", MAN, 14, { red: { c: at(MAN, 14, 10) }, blue: { d: at(MAN, 14, 14) } });
    table.engage("a", "b");
    table.engage("c", "d");
    if (turn === 2) table.nextTurn();
    table.wound("d");
    expect([table.rolledFor("minstrel"), table.figure("c").presence]).toEqual(["", "dead"]);
  });

  it("hire.camp-follower: while she is safe she may walk right past an enemy", () => {
    const table = facing("camp-follower", MAN, 30, { blue: { c: at(MAN, 11.5, 13) } });
    table.move("a", [[10, 16]]);
    expect([table.spot("a"), table.fights()]).toEqual([[10, 16], []]);
  });
});
