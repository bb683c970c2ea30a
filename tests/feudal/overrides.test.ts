import { describe, expect, it } from "vitest";
import { across, at, duel, facing, MAN, refuses } from "./stage.ts";

describe("overridden data", () => {
  it("model.profile: a troop's numbers, and a new weapon's, are the ones played", () => {
    const rules = {
      troops: { serjeant: { fighting: 3, attacks: 4 } },
      weapons: { maul: { cost: 5, bonus: 2, rules: ["concussion"] } },
    };
    const table = duel("serjeant maul", MAN, { rules });
    expect([table.attacks("a"), table.needs("attack", "a")]).toEqual([4, 3]);
    table.land("a");
    expect([table.needs("wound", "a"), table.rolledFor("concussion")]).toEqual([3, "a"]);
  });

  it("move.rate: the pace of foot and horse, and what armour takes off it", () => {
    const rules = { "foot-move": 8, mounts: { horse: { move: 12 } }, equipment: { "light armour": { slows: 3 } } };
    const table = facing(`${MAN} light-armour`, "knight", 30, { rules });
    refuses("move.rate", () => table.move("a", [[15.1, 10]]));
    table.move("a", [[15, 10]]);
    table.move("red1", [[33, 9]]);
    table.move("b", [[22, 30]]);
  });

  it("shoot.in-the-way, wound.chart, hero.faith: the rolls that a shot goes through", () => {
    const rules = { "in-the-way": { fence: 6, shield: 2 }, "wound-chart": [2, 2, 6], rolls: { faith: 2 } };
    const table = facing("bowman bow", "knight afoot shield", 20, { rules, terrain: [across("fence", 15)] });
    table.shoot("a", "b");
    const needs = ["shoot", "in-the-way", "shield", "wound"].map((purpose) => {
      const need = table.needs(purpose, "a");
      table.roll(purpose, "a", 6);
      return need;
    });
    expect([...needs, table.needs("faith", "b")]).toEqual([4, 6, 2, 6, 2]);
  });

  it("pluck.test, gear.concussion: the total for Pluck and the roll to wake", () => {
    const table = duel(`${MAN} mace`, `${MAN} fearsome-reputation`, { rules: { rolls: { pluck: 7, wake: 6 } } });
    expect(table.nextRoll("fear").total).toBe(4);
    table.land("a");
    table.roll("concussion", "a", 6);
    table.nextTurn();
    expect(table.needs("wake", "b")).toBe(6);
  });

  it("shoot.friends: any list may be given Life is cheap", () => {
    const rules = { lists: { french: { "life-is-cheap": true } } };
    const table = facing("bowman bow", MAN, 20, { rules, red: { friend: at(MAN, 10, 15) } });
    table.shoot("a", "b");
    expect(table.rolledFor("shoot")).toBe("a");
  });
});
