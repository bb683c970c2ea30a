import { describe, expect, it } from "vitest";
import { shootHorse, upNext } from "./positions.ts";
import { across, at, duel, facing, MAN, RED, refuses } from "./stage.ts";

describe("what Power can change", () => {
  it.each([4, 5])("hero.power, move.jump: it makes a %d into the 6 that carries on", (die) => {
    const table = facing("lord afoot", MAN, 30, { terrain: [across("fence", 12)] });
    table.move("a", [[10, 15]]);
    table.roll("jump", "a", die);
    table.power("a", 6 - die);
    expect(table.spot("a")).toEqual([10, 15]);
  });

  it("hero.power: it makes a 5 into the 6 that wounds", () => {
    const table = duel("knight dagger", "serjeant heavy-armour");
    table.land("a");
    expect(table.needs("wound", "a")).toBe(6);
    table.roll("wound", "a", 5);
    table.power("a", 1);
    expect(table.figure("b").presence).toBe("dead");
  });

  it("hero.power, shoot.shield: it takes a hit past a shield", () => {
    const table = facing("knight stone", `${MAN} shield`, 15);
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    table.roll("shield", "a", 3);
    table.power("a", 1);
    expect(table.rolledFor("wound")).toBe("a");
  });

  it("hero.power, shoot.rider: not the die that picks between rider and mount", () => {
    const table = facing("lord stone", "knight", 15);
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    table.roll("rider", "a", 3);
    expect(upNext(table)).toBe("wound");
  });

  it("hero.power, shoot.friends: not the die that picks between friend and enemy", () => {
    const table = facing("captain stone", MAN, 15, { redList: "routiers", red: { c: at("brigand", 14, 15) } });
    table.engage("c", "b");
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    table.roll("into-fight", "a", 3);
    expect(table.state.pending).toMatchObject({ purpose: "wound", against: table.id("c") });
  });

  it("hero.power, fight.thrown: not the hit that a thrown rider takes, which does not concuss him either", () => {
    const table = facing("bowman bow", "lord", 20);
    table.shoot("a", "b");
    shootHorse(table, "a");
    table.roll("thrown", "b", 1);
    table.roll("fall", "b", 4);
    expect(upNext(table)).not.toBe("power");
    expect(table.rolledFor("concussion")).toBe("");
  });

  it("hero.power: a hero is not asked when all his Power would change nothing", () => {
    const table = facing("knight stone", MAN, 15);
    table.shoot("a", "b");
    table.roll("shoot", "a", 3);
    expect(table.askedTo("power")).toBe("");
  });

  it("hero.power: he is asked when it would save any one of his dice", () => {
    const table = duel("knight sword", MAN);
    table.roll("attack", "a", 1, 3, 1);
    table.power("a", 0, 1, 0);
    expect(table.fights()).toEqual(["a by 1"]);
  });
});

describe("re-rolls and extra dice", () => {
  it("roll.again, gear.banner: a re-roll may be passed up", () => {
    const table = duel("serjeant sword", MAN, { red: { flag: at("knight banner", 7, 12) } });
    table.roll("attack", "a", 6, 1);
    refuses("roll.again", () => table.reroll("a", 2));
    table.order(RED, "reroll", { type: "reroll" });
    expect([table.fights(), table.rolledFor("reroll")]).toEqual([["a by 1"], ""]);
  });

  it("skill.nimble: he may re-roll a jump that would halt him on the far side", () => {
    const table = facing(`${MAN} nimble`, MAN, 30, { terrain: [across("fence", 12)] });
    table.move("a", [[10, 15]]);
    table.roll("jump", "a", 3);
    table.reroll("a", 0);
    table.roll("reroll", "a", 6);
    expect(table.spot("a")).toEqual([10, 15]);
  });

  it("gear.cumbersome: a second 6 confirms the first", () => {
    const table = duel("serf pike", MAN);
    table.land("a");
    table.roll("confirm", "a", 6);
    expect(table.fights()).toEqual(["a by 1"]);
  });

  it("skill.true-grit: a test that just passes is not rolled again", () => {
    const table = facing(`${MAN} true-grit`, `${MAN} fearsome-reputation`, 14);
    table.engage("a", "b");
    table.roll("fear", "a", 3, 4);
    expect([table.foes("a"), table.rolledFor("fear")]).toEqual(["b", "a"]);
  });

  it.each(["reroll", "vicious", "repartee", "confirm"])(
    "skill.sword-master, skill.vicious, skill.repartee, gear.cumbersome: a plain fight has no %s roll",
    (purpose) => {
      const table = duel("routier two-handed-sword", MAN);
      table.roll("attack", "a", 1, 6);
      expect([table.fights(), table.rolledFor(purpose)]).toEqual([["a by 1"], ""]);
    },
  );

  it("skill.repartee: a Hit on his mount takes no test", () => {
    const table = duel(`${MAN} sword`, "mounted-serjeant repartee");
    table.land("a");
    table.strike("a b mount");
    expect([table.rolledFor("repartee"), table.rolledFor("wound")]).toEqual(["", "a"]);
  });

  it.each([
    ["sword", "a"],
    ["falchion", "a"],
    ["two-handed-sword", "a"],
    ["battle-axe", ""],
  ])("skill.sword-master: whether a %s is a sword", (weapon, rerolls) => {
    expect(duel(`${MAN} ${weapon} sword-master`, MAN).rolledFor("reroll")).toBe(rerolls);
  });
});
