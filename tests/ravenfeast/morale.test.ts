import { describe, expect, it } from "vitest";
import { across, belt } from "../support/pieces.ts";
import { at, type Band, BLUE, rank, refuses, type Staging, stage } from "./stage.ts";

// Red's archer stands at (10, 10), and Blue runs north from him.
const egil = at("archer", 10, 10);
const frailJarl = at("jarl", 10, 14, { wounds: 1 });
const frailHero = at("champion", 10, 14, { wounds: 1 });

/** A group far from the fight, which keeps Blue over half strength. It rolls as `reserve`. */
const reserves = { reserve: at("huskarl", 31, 3), ...rank("r1 r2 r3", "bondi", 32, 3) };

function facing(blue: Band, { red, ...more }: Partial<Staging> = {}) {
  return stage({ red: { egil, ...red }, blue, ...more });
}

/** Blue's Leader has just been shot, so all the rest must check. */
function leaderless(blue: Band, more: Partial<Staging> = {}) {
  const table = facing({ jarl: frailJarl, ...blue }, more);
  table.shootDown("egil", "jarl");
  return table;
}

/** Orm, at (10, 20) unless he is placed elsewhere, has just failed a check. */
function routed(blue: Band = {}, more: Partial<Staging> = {}) {
  const table = leaderless({ orm: at("bondi", 10, 20), ...blue, ...reserves }, more);
  table.roll("morale", "orm", 6);
  table.finishTurn();
  return table;
}

describe("the value", () => {
  it.each([
    ["bondi", 2],
    ["archer", 2],
    ["berserker", 3],
    ["troll", 4],
    ["thrall", 1],
  ])("morale.value: a %s has %i", (troop, value) => {
    expect(leaderless({ orm: at(troop, 10, 20) }).needs("morale", "orm")).toBe(value);
  });

  it("morale.value: a shieldwall's bonus does not count", () => {
    const table = facing({ jarl: frailJarl, ...rank("a b c", "bondi", 9, 20) });
    table.formWall("a b c");
    table.shootDown("egil", "jarl");
    expect(table.nextRoll("morale").high).toBe(2);
  });
});

describe("groups", () => {
  const chief = at("huskarl", 10, 20);

  it("morale.group: friends within the best figure's Morale in inches roll once, on his value, and run with him", () => {
    const table = leaderless({ chief, near: at("bondi", 15, 20), beyond: at("bondi", 4.9, 20) });
    expect(table.needs("morale", "chief")).toBe(4);
    table.roll("morale", "chief", 5);
    expect(table.needs("morale", "beyond")).toBe(2);
    expect([table.rolledFor("morale"), table.fleeing]).toEqual(["chief beyond", "chief near"]);
  });

  it("morale.group: Flyers group only with Flyers", () => {
    const raven = at("bondi", 12, 22, { traits: ["flyer"] });
    expect(leaderless({ chief, raven }).rolledFor("morale")).toBe("chief raven");
    expect(leaderless({ hild: at("valkyrie", 10, 20), raven, orm: at("bondi", 8, 20) }).rolledFor("morale")).toBe(
      "hild orm",
    );
  });

  const between = { chief, second: at("hirdman", 17, 20), orm: at("bondi", 14, 20) };

  it.each([
    [undefined, "chief orm"],
    ["second", "chief"],
    ["orm", "chief"],
  ])("morale.group: a figure joins the best in reach unless told to follow another (%s)", (choice, runners) => {
    const table = facing({ jarl: frailJarl, ...between });
    if (choice) table.group({ orm: choice });
    table.shootDown("egil", "jarl");
    table.roll("morale", "chief", 6);
    const alone = choice === "orm" ? " orm" : "";
    expect([table.rolledFor("morale"), table.fleeing]).toEqual([`chief second${alone}`, runners]);
  });

  it("morale.group: a chief must be a friend in reach, no worse than his follower, and follow nobody", () => {
    const table = facing({ ...between, third: at("hirdman", 19, 20) });
    refuses("morale.group", () => table.group({ second: "chief" }));
    refuses("morale.group", () => table.group({ chief: "orm" }));
    refuses("morale.group", () => table.group({ orm: "egil" }));
    refuses("morale.group", () => table.group({ orm: "second", second: "third" }));
    const twice = table.ids("chief second").map((id) => ({ figure: table.id("orm"), chief: id }));
    refuses("morale.group", () => table.order(BLUE, "groups", { type: "groups", choices: twice }));
  });

  it("morale.group: groups are set where the figures end their Movement", () => {
    const table = facing({ jarl: frailJarl, chief, orm: at("bondi", 20, 20) });
    table.move("orm", [[15, 20]]);
    table.shootDown("egil", "jarl");
    expect(table.rolledFor("morale")).toBe("chief");
  });
});

describe("what calls for a check", () => {
  it("morale.trigger: a Leader's loss shakes his whole side, and only his", () => {
    expect(leaderless({ orm: at("bondi", 3, 33), ...reserves }).rolledFor("morale")).toBe("orm reserve");
  });

  it("morale.trigger: a Hero's loss shakes friends within his Morale in inches", () => {
    const table = facing({ hero: frailHero, near: at("bondi", 15, 14), beyond: at("bondi", 4.9, 14), ...reserves });
    table.shootDown("egil", "hero");
    expect(table.rolledFor("morale")).toBe("near");
  });

  it("morale.trigger: a side checks on first falling to half its figures, and not before or after", () => {
    const table = facing({
      a: at("bondi", 3, 20),
      b: at("bondi", 8, 20),
      c: at("bondi", 13, 20),
      d: at("bondi", 18, 20),
    });
    const checks = ["a", "b", "c"].map((victim) => {
      table.shootDown("egil", victim);
      const rolled = table.rolledFor("morale");
      table.nextTurn();
      return rolled;
    });
    expect(checks).toEqual(["", "c d", ""]);
  });

  it("morale.trigger: with the option off, no loss shakes anyone", () => {
    expect(leaderless({ orm: at("bondi", 10, 20) }, { options: { morale: false } }).rolledFor("morale")).toBe("");
  });
});

describe("the roll", () => {
  it.each([
    [2, ""],
    [3, "orm"],
  ])("morale.roll: Morale 2 rolls %i, and those fleeing are '%s'", (die, runners) => {
    const table = leaderless({ orm: at("bondi", 10, 20) });
    table.roll("morale", "orm", die);
    expect(table.fleeing).toBe(runners);
  });

  it.each([
    [0, 1, ""],
    [6, 6, "orm"],
  ])("morale.roll: a 1 passes and a 6 fails, whatever the value: Morale %i rolls %i", (value, die, runners) => {
    const table = leaderless({ orm: at("bondi", 10, 20, { melee: value, armour: value }) });
    table.roll("morale", "orm", die);
    expect(table.fleeing).toBe(runners);
  });

  it("morale.roll: checks wait for the end of the phase, and come before the next", () => {
    const table = facing({ jarl: frailJarl, orm: at("archer", 15, 20) });
    table.shoot("egil", "jarl");
    table.shoot("orm", "egil");
    table.roll("shoot", "egil", 2);
    table.roll("save", "jarl", 6);
    expect(table.state.pending).toMatchObject({ purpose: "shoot" });
    table.nextRoll("morale", "orm");
    expect(table.state.phase).toBe("shooting");
  });

  it("morale.roll: a group rolls on its best survivor, and those out of his reach test alone", () => {
    const table = leaderless({ second: at("hirdman", 13, 16), near: at("bondi", 14, 17), apart: at("bondi", 6, 16) });
    expect([table.needs("morale", "second"), table.needs("morale", "apart")]).toEqual([3, 2]);
    expect(table.rolledFor("morale")).toBe("second apart");
  });

  it("morale.roll: one shaken member makes its whole group roll", () => {
    const table = facing({ hero: frailHero, orm: at("bondi", 15, 14), chief: at("huskarl", 19, 14), ...reserves });
    table.group({ orm: "chief" });
    table.shootDown("egil", "hero");
    table.roll("morale", "chief", 5);
    expect(table.fleeing).toBe("orm chief");
  });

  it("morale.roll: nobody checks twice in a phase, though flight then halves the side", () => {
    const table = leaderless({ runner: at("bondi", 10, 33), a: at("bondi", 3, 25), b: at("bondi", 25, 25) });
    table.roll("morale", "runner", 6);
    expect([table.rolledFor("morale"), table.figure("runner").presence]).toEqual(["runner a b", "fled"]);
  });

  it("morale.roll: but a Hero who runs off the table makes a group near him check again, on its best value", () => {
    const table = facing({
      jarl: frailJarl,
      hero: at("champion", 10, 31),
      orm: at("bondi", 14, 35),
      chief: at("huskarl", 18, 35),
      ...reserves,
    });
    table.group({ orm: "chief", hero: "hero" });
    table.shootDown("egil", "jarl");
    table.roll("morale", "hero", 6);
    expect(table.rolledFor("morale")).toBe("hero chief reserve chief");
  });
});

describe("flight", () => {
  it("morale.flee: the figure turns and runs its whole Move directly away from the nearest enemy", () => {
    expect(routed().pose("orm")).toEqual({ x: 10, y: 26, facing: 0 });
    expect(routed({ orm: at("berserker", 10, 20) }, { red: { ulf: at("bondi", 7, 20) } }).pose("orm")).toEqual({
      x: 18,
      y: 20,
      facing: 90,
    });
  });

  it("morale.flee: off the table it is out, and counts as a loss", () => {
    const table = routed({ orm: at("bondi", 10, 30.1) });
    expect([table.figure("orm").presence, table.scores[0]]).toEqual(["fled", 46 + 12]);
  });

  it("morale.flee: it pays for terrain, and stops short of what it cannot pass", () => {
    expect(routed({}, { terrain: [belt("rough", 18, 30)] }).pose("orm").y).toBeCloseTo(23, 1);
    expect(routed({}, { terrain: [across("fence", 22)] }).pose("orm").y).toBeCloseTo(24, 0);
    expect(routed({}, { terrain: [belt("water", 23, 24)] }).pose("orm").y).toBeCloseTo(22.5, 0);
  });

  it("morale.flee: with nowhere to run, it still turns its back", () => {
    expect(routed({}, { terrain: [belt("water", 20.5, 24)] }).pose("orm")).toEqual({ x: 10, y: 20, facing: 0 });
  });

  it("morale.flee: it stops clear of an enemy in its way", () => {
    const table = routed({}, { red: { near: at("bondi", 10, 18), ulf: at("bondi", 10, 25) } });
    expect(table.pose("orm").y).toBeGreaterThan(23.5);
    expect(table.pose("orm").y).toBeLessThan(23.95);
  });

  it("morale.flee: it leaves melee with no free attack", () => {
    const table = facing(
      { jarl: frailJarl, orm: at("bondi", 20, 20), ...reserves },
      { red: { ulf: at("bondi", 20, 18) } },
    );
    table.advance("ulf", 1);
    table.shootDown("egil", "jarl");
    table.roll("morale", "orm", 6);
    expect([table.rolledFor("free-attack"), table.rolledFor("strike"), table.pose("orm").y]).toEqual(["", "", 26]);
  });

  it("morale.flee: it leaves its wall", () => {
    const table = facing({ jarl: frailJarl, orm: at("hirdman", 9, 22), ...rank("a b", "bondi", 10, 22) });
    table.formWall("orm a b");
    table.shootDown("egil", "jarl");
    table.roll("morale", "orm", 6);
    expect([table.fleeing, table.walled]).toEqual(["orm a b", ""]);
  });

  it("morale.flee: it makes no attacks, even when it cannot get away", () => {
    const table = facing(
      { jarl: frailJarl, orm: at("bondi", 20, 20), ...reserves },
      { red: { ulf: at("bondi", 20, 18) }, terrain: [belt("water", 20.5, 24)] },
    );
    table.advance("ulf", 1);
    table.shootDown("egil", "jarl");
    table.roll("morale", "orm", 6);
    expect(table.rolledFor("strike")).toBe("ulf");
  });

  it("morale.flee: a fleeing figure does not check again when others must", () => {
    const table = stage({
      red: { gro: at("seer", 14, 10), egil },
      blue: {
        hero: at("champion", 14, 14, { wounds: 1 }),
        orm: at("bondi", 18, 14),
        jarl: at("jarl", 6, 16, { wounds: 1 }),
        ...reserves,
      },
    });
    table.spell("gro", "fireball", "hero");
    table.roll("cast", "gro", 1);
    table.roll("save", "hero", 6);
    table.roll("morale", "orm", 6);
    table.shootDown("egil", "jarl");
    expect(table.rolledFor("morale")).toBe("orm reserve");
  });
});

describe("rallying", () => {
  it("morale.rally: comes after Initiative, and a pass lets the figure act at once", () => {
    const table = routed();
    table.nextTurn();
    expect(table.state.pending).toMatchObject({ purpose: "initiative" });
    table.roll("rally", "orm", 2);
    table.advance("orm", -6);
    expect([table.fleeing, table.pose("orm").y]).toEqual(["", 20]);
  });

  it("morale.rally: a group rolls once on its best value, and a failure removes it", () => {
    const table = routed({ orm: at("hirdman", 10, 20), bo: at("bondi", 12, 20) });
    table.nextTurn();
    expect(table.needs("rally", "orm")).toBe(3);
    table.roll("rally", "orm", 4);
    expect([table.figure("orm").presence, table.figure("bo").presence]).toEqual(["fled", "fled"]);
  });

  /** Turn 2: a Hero has failed to rally, and Bo, who saw him go, has failed in turn. */
  function secondPanic(red: Band = {}) {
    const table = routed(
      { orm: at("champion", 10, 20), bo: at("archer", 10, 29) },
      { red, terrain: [belt("water", 30, 31)] },
    );
    table.nextTurn();
    table.roll("rally", "orm", 5);
    table.nextRoll("morale", "bo");
    expect(table.state.phase).toBe("rally");
    table.roll("morale", "bo", 3);
    return table;
  }

  it("morale.rally: a Hero so removed forces new checks at once, and those who fail rally next turn", () => {
    const table = secondPanic();
    expect([table.rolledFor("rally"), table.fleeing]).toEqual(["orm", "bo"]);
    table.nextTurn();
    expect(table.rolledFor("rally")).toBe("bo");
  });

  it("move.withdraw: an enemy that is fleeing takes no free attack", () => {
    const table = facing(
      { jarl: frailJarl, hero: at("champion", 24, 20), orm: at("bondi", 20, 20), ...reserves },
      { red: { ulf: at("bondi", 20, 18) }, terrain: [belt("water", 20.5, 24)] },
    );
    table.advance("ulf", 1);
    table.group({ orm: "orm" });
    table.shootDown("egil", "jarl");
    table.roll("morale", "hero", 6);
    table.nextTurn();
    table.roll("rally", "hero", 6);
    table.roll("morale", "orm", 6);
    expect(table.figure("orm").foes).toEqual(table.ids("ulf"));
    table.advance("ulf", -2);
    expect(table.rolledFor("free-attack")).toBe("");
  });

  it("morale.flee: until it rallies a figure neither moves nor shoots", () => {
    const table = secondPanic({ mark: at("bondi", 10, 34) });
    refuses("morale.flee", () => table.advance("bo", -1));
    expect(table.askedTo("shoot")).not.toContain("bo");
    table.nextTurn();
    expect(table.askedTo("shoot")).toContain("bo");
  });
});
