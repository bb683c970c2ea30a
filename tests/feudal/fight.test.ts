import { describe, expect, it } from "vitest";
import { across, at, belt, duel, facing, MAN, RED, refuses, stage } from "./stage.ts";

const SWORDSMAN = `${MAN} sword`;

/** Blue's `b` is engaged by `a` from the south, then by `west` and, with three, by `east`. */
function mobbed(b: string, attackers: 2 | 3, west = SWORDSMAN) {
  const table = duel(SWORDSMAN, b, { red: { west: at(west, 6, 14), east: at(SWORDSMAN, 14, 14) } });
  table.engage("west", "b");
  if (attackers === 3) table.engage("east", "b");
  return table;
}

describe("the dice", () => {
  it.each([
    [3, "draw", ""],
    [4, "a by 1", "a"],
  ])("fight.roll: the published knight and serjeant, with a knight's parry of %d", (parry, result, wounding) => {
    const table = duel("knight sword shield", "serjeant sword shield");
    table.roll("attack", "a", 2, 4, 5);
    table.roll("parry", "a", parry);
    table.roll("attack", "b", 3, 5);
    table.roll("parry", "b", 6);
    expect([table.fights(), table.rolledFor("wound"), table.foes("a")]).toEqual([[result], wounding, "b"]);
  });

  it("fight.roll, gear.shield: a shield parries on Fighting, and a parry with nothing to cancel wins nothing", () => {
    const table = duel(SWORDSMAN, `${MAN} shield`);
    expect(table.needs("parry", "b")).toBe(5);
    table.roll("parry", "b", 6);
    expect([table.fights(), table.rolledFor("parry")]).toEqual([["draw"], "b"]);
  });

  it("fight.roll: a natural 1 always fails", () => {
    const table = duel(`${MAN} shield`, MAN, { rules: { troops: { [MAN]: { fighting: 1 } } } });
    expect([table.needs("attack", "a"), table.needs("parry", "a")]).toEqual([2, 2]);
  });

  it("fight.wound: the winner rolls once for each Hit, and the loser not at all", () => {
    const table = duel("serjeant sword", "knight afoot sword");
    table.land("a", 1);
    table.land("b", 3);
    expect(table.rolledFor("wound")).toBe("b b");
  });

  it("fight.join: one who engages an enemy already engaged has +1 Attack, in his first round only", () => {
    const table = mobbed(MAN, 2);
    expect(table.landAll({ a: 0, west: 0, b: 0 })).toEqual({ a: 1, west: 2, b: 1 });
    table.nextTurn();
    expect(table.attacks("west")).toBe(1);
  });

  it("fight.height: the model on higher ground has +1 Attack", () => {
    const uphill = duel(MAN, MAN, { terrain: [belt("hill", 13, 20, 1)] });
    const level = duel(MAN, MAN, { terrain: [belt("hill", 11, 20, 1)] });
    expect([uphill, level].flatMap((table) => [table.attacks("a"), table.attacks("b")])).toEqual([1, 2, 1, 1]);
  });
});

describe("several models", () => {
  it("fight.several: a side pools its dice, and picks whose dice are its Hits", () => {
    const table = mobbed(`${MAN} light-armour`, 2, `${MAN} falchion`);
    table.landAll({ a: 1, west: 1, b: 1 });
    refuses("fight.several", () => table.strike("a b", "west b"));
    table.strike("west b");
    expect([table.needs("wound", "west"), table.fights()]).toEqual([4, ["a west by 1"]]);
  });

  it("fight.several: each Hit needs a successful die of its own", () => {
    const table = mobbed(MAN, 2);
    table.landAll({ a: 1, west: 1 });
    refuses("fight.several", () => table.strike("a b", "a b"));
    refuses("fight.several", () => table.strike("a b", "west east"));
  });

  it("fight.several: a lone winner shares his Hits as he likes", () => {
    const table = mobbed("serjeant sword", 2);
    table.land("b", 2);
    table.strike("b a", "b west");
    for (const die of [6, 6]) table.roll("wound", "b", die);
    expect(["a", "west"].map((name) => table.figure(name).presence)).toEqual(["dead", "dead"]);
  });

  it("shoot.rider: in a fight the winner chooses between rider and mount", () => {
    const table = duel(SWORDSMAN, "knight");
    table.land("a");
    table.strike("a b mount");
    expect(table.nextRoll("wound").against).toBe(table.id("b's-horse"));
    const afoot = mobbed("serjeant", 2);
    afoot.land("b");
    refuses("shoot.rider", () => afoot.strike("b a mount"));
  });

  it("fight.split: every engaged model is in one fight, with a single model on one side, in the order given", () => {
    const table = duel(MAN, MAN, { red: { c: at(MAN, 11, 10) }, blue: { d: at(MAN, 11, 14) } });
    table.engage("c", "d");
    for (const fights of [["a b c d"], ["a b"], ["a b", "c b"], ["a c", "b d"], ["a b c", "d"]])
      refuses("fight.split", () => table.split(...fights));
    table.split("c b", "a d");
    expect(table.rolledFor("attack")).toBe("c b a d");
  });
});

describe("losing", () => {
  it("fight.push: the winner may push the loser an inch straight back, which parts them even from contact", () => {
    const table = facing(MAN, MAN, 14);
    table.engage("a", "b", 0);
    table.land("a");
    expect(table.nextDecision("push").side).toBe(RED);
    refuses("fight.push", () => table.push("a"));
    table.push("b");
    expect([table.spot("b"), table.foes("b")]).toEqual([[10, 15.01], ""]);
  });

  it("fight.push: one stopped by a base or the table's edge stays put, and is not blocked", () => {
    const backed = duel(MAN, MAN, { blue: { c: at(MAN, 10, 15.5) } });
    const cornered = stage({ red: { a: at(MAN, 10, 31) }, blue: { b: at(MAN, 10, 35.2) } });
    cornered.engage("a", "b");
    for (const table of [backed, cornered]) {
      table.land("a");
      expect([table.rolledFor("wound"), table.askedTo("push")]).toEqual(["a", ""]);
    }
  });

  it.each([
    [3, "unconscious", true],
    [4, "standing", false],
  ])("fight.push: pushed on stairs, a %d leaves him %s", (die, stance, atTheBottom) => {
    const terrain = [belt("platform", 4, 11, 3), belt("stairs", 11, 17)];
    const table = duel(MAN, MAN, { terrain });
    table.land("a");
    table.push("b");
    table.roll("stairs", "b", die);
    expect([table.figure("b").stance, table.spot("b")[1] > 17]).toEqual([stance, atTheBottom]);
  });

  it.each([across("fence", 15), belt("water", 15, 18), belt("platform", 15, 18, 3)])(
    "fight.blocked: with %j behind him a loser takes double Hits",
    (piece) => {
      const table = duel("serjeant", MAN, { terrain: [piece] });
      table.land("a", 2);
      expect([table.rolledFor("wound"), table.askedTo("push")]).toEqual(["a a a a", ""]);
    },
  );

  it("fight.blocked: three enemies double the Hits and leave no retreat, and two do not", () => {
    const [two, three] = [mobbed(MAN, 2), mobbed(MAN, 3)];
    for (const table of [two, three]) table.land("a");
    expect([two.rolledFor("wound"), two.askedTo("push") !== ""]).toEqual(["a", true]);
    expect([three.rolledFor("wound"), three.askedTo("push")]).toEqual(["a a", ""]);
  });

  it.each([
    [false, "a a", "", "standing"],
    [true, "a", "b b b", "prone"],
  ])(
    "fight.blocked, wound.fall: at a 3 inch edge he chooses double Hits or the fall: %s",
    (falls, wounds, hits, stance) => {
      const table = duel(MAN, MAN, { terrain: [belt("platform", 5, 15, 3)] });
      table.land("a");
      table.answer("b", "fall", falls);
      expect([table.rolledFor("wound"), table.rolledFor("fall"), table.figure("b").stance]).toEqual([
        wounds,
        hits,
        stance,
      ]);
      expect(table.spot("b")[1] > 15).toBe(falls);
    },
  );

  it.each([
    ["knight", MAN, "prone"],
    ["knight afoot", MAN, "standing"],
    ["knight", "knight", "standing"],
  ])("fight.knockdown: a %s beats a %s, who ends %s", (winner, loser, stance) => {
    const table = duel(winner, loser);
    table.land("a");
    expect([table.rolledFor("wound"), table.figure("b").stance]).toEqual(["a", stance]);
  });
});
