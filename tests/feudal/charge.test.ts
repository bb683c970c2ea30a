import { describe, expect, it } from "vitest";
import { across, at, duel, facing, MAN, RED, refuses, type Stage } from "./stage.ts";

// A rider and a man on foot touch when their centres are 1.25" apart, and two riders at 1.5".
const LANCER = "knight lance";

describe("charges", () => {
  it("charge.declare: it takes a rider with a lance, at least half his move from the target", () => {
    refuses("charge.declare", () => facing("knight sword", MAN, 18).charge("a", "b"));
    refuses("charge.declare", () => facing(`${LANCER} afoot`, MAN, 16.5).charge("a", "b"));
    refuses("charge.declare", () => facing(LANCER, MAN, 16.2).charge("a", "b"));
    const table = facing(LANCER, MAN, 16.25);
    table.charge("a", "b");
    expect([table.spot("a"), table.foes("a")]).toEqual([[10, 15], "b"]);
  });

  it("charge.declare: a long run does not make up for a near target", () => {
    const table = facing(LANCER, MAN, 15);
    refuses("charge.declare", () =>
      table.move(
        "a",
        [
          [10, 8],
          [10, 13.75],
        ],
        { charge: table.id("b") },
      ),
    );
  });

  it("charge.declare: the last leg is half the move or more, and ends engaged with the target", () => {
    const table = facing(LANCER, MAN, 18.25);
    const charge = table.id("b");
    refuses("charge.declare", () =>
      table.move(
        "a",
        [
          [11, 12.3],
          [10, 17],
        ],
        { charge },
      ),
    );
    refuses("charge.declare", () => table.move("a", [[10, 15.9]], { charge }));
    table.move(
      "a",
      [
        [11, 12],
        [10, 17],
      ],
      { charge },
    );
  });

  // Against Grit 5, Strength 3 needs a 5 and Strength 5 a 4. Against Grit 4, Strength 3 needs a 5 and Strength 4 a 4.
  it.each([
    [20.75, "heavy-armour", 4],
    [20.7, "heavy-armour", 5],
    [17, "light-armour", 4],
  ])("charge.strength: +1, or +2 within half an inch of the whole move: a target at y = %d", (y, armour, need) => {
    const table = facing(LANCER, `${MAN} ${armour}`, y);
    table.charge("a", "b");
    table.land("a");
    expect(table.needs("wound", "a")).toBe(need);
  });

  it("charge.strength: a charge can throw a rider, but only in its own turn and with the lance", () => {
    const table = facing(LANCER, "knight light-armour", 18);
    table.charge("a", "b");
    table.land("a");
    table.strike("a b");
    table.roll("thrown", "b", 6);
    table.nextTurn();
    table.land("a");
    table.strike("a b");
    expect([table.needs("wound", "a"), table.rolledFor("thrown")]).toEqual([5, ""]);

    const swordsman = facing(`${LANCER} sword`, "knight light-armour", 18);
    swordsman.charge("a", "b");
    swordsman.order(RED, "weapon", { type: "weapon", weapon: "sword" });
    swordsman.land("a");
    swordsman.strike("a b");
    expect([swordsman.needs("wound", "a"), swordsman.rolledFor("thrown")]).toEqual([5, ""]);
  });

  it("charge.strength: with no charge declared a lance adds nothing", () => {
    const table = facing(LANCER, "knight light-armour", 18);
    table.engage("a", "b");
    table.land("a");
    table.strike("a b");
    expect([table.needs("wound", "a"), table.rolledFor("thrown")]).toEqual([5, ""]);
  });
});

describe("counter-charges", () => {
  it.each([
    ["a", "b", "light-armour", 4],
    ["b", "a", "light-armour", 4],
    ["a", "b", "heavy-armour", 5],
  ])(
    "charge.counter: they meet halfway, and %s strikes %s in %s at +1, with Thrown rider",
    (name, foe, armour, need) => {
      const table = facing(`${LANCER} ${armour}`, `${LANCER} ${armour}`, 21.5);
      table.charge("a", "b");
      table.answer("b", "counter-charge", true);
      expect(table.spot("a")[1]).toBeCloseTo(15, 1);
      expect(table.spot("b")[1]).toBeCloseTo(16.5, 1);
      table.land(name);
      table.strike(`${name} ${foe}`);
      expect([table.needs("wound", name), table.rolledFor("thrown")]).toEqual([need, foe]);
    },
  );

  it("charge.counter: it spends the target's move", () => {
    const table = facing(LANCER, LANCER, 20);
    table.charge("a", "b");
    table.answer("b", "counter-charge", true);
    refuses("move.rate", () => table.move("b", [[10, 25]]));
  });

  it("charge.counter: it takes a rider with a lance, more than half the charger's move away", () => {
    const asked = (target: string, y: number) => {
      const table = facing(LANCER, target, y);
      table.charge("a", "b");
      return table.askedTo("counter-charge");
    };
    expect([asked(LANCER, 16.6), asked(LANCER, 16.5)]).toEqual(["b", ""]);
    expect([asked("knight sword", 20), asked(`${LANCER} afoot`, 20)]).toEqual(["", ""]);
  });

  it("charge.counter: a rider who held still may, and one who has moved may not", () => {
    const asked = (moves: boolean) => {
      const table = facing(LANCER, LANCER, 20);
      if (moves) table.move("a", [[10, 11]]);
      table.charge("b", "a");
      return table.askedTo("counter-charge");
    };
    expect([asked(false), asked(true)]).toEqual(["a", ""]);
  });

  it("charge.counter: the target must be unengaged, with a clear line", () => {
    const held = facing(LANCER, LANCER, 20, { red: { c: at(MAN, 10, 24) } });
    held.engage("c", "b");
    held.charge("a", "b");
    const fenced = facing(LANCER, LANCER, 20, { terrain: [across("fence", 17)] });
    fenced.charge("a", "b");
    expect([held.askedTo("counter-charge"), fenced.askedTo("counter-charge")]).toEqual(["", ""]);
  });
});

describe("thrown riders", () => {
  function hooked(rider: string, die: number, more = {}) {
    const table = duel(`${MAN} polearm`, rider, more);
    table.land("a");
    table.strike("a b");
    table.roll("thrown", "b", die);
    return table;
  }

  function fate(table: Stage) {
    table.skipTo("the end of the test", (next) => next.kind !== "decision" || next.topic !== "power");
    return table.rides("b") ? "seated" : table.figure("b").stance;
  }

  it("fight.thrown: 1 is on the ground, 2 to 5 on foot, and 6 keeps the seat", () => {
    expect([1, 2, 5, 6].map((die) => fate(hooked("knight", die)))).toEqual(["prone", "standing", "standing", "seated"]);
  });

  it("fight.thrown: Power can save a rider from the ground, but cannot make the natural 6", () => {
    const tough = { rules: { troops: { knight: { power: 5 } } } };
    const raised = (points: number) => {
      const table = hooked("knight", 1, tough);
      table.power("b", points);
      return fate(table);
    };
    expect([0, 1, 5].map(raised)).toEqual(["prone", "standing", "standing"]);
  });

  it("fight.thrown: the fall is one Strength 2 hit, and the horse leaves play", () => {
    const table = hooked("knight", 1);
    expect([table.needs("fall", "b"), table.rolledFor("fall")]).toEqual([5, "b"]);
    expect(table.figure("b's-horse").presence).toBe("left");
  });

  it("gear.heavy-armour: 1 off a thrown-rider roll, but a natural 6 still holds", () => {
    const fates = [2, 3, 6].map((die) => fate(hooked("knight heavy-armour", die)));
    expect(fates).toEqual(["prone", "standing", "seated"]);
  });

  it.each([
    [5, "c"],
    [6, "c b"],
  ])("fight.thrown: when his horse is shot, a %d lands him idle for the turn or ready", (die, fighters) => {
    const table = facing("bowman bow", "knight", 20, { redList: "routiers", red: { c: at(MAN, 10, 24) } });
    table.engage("c", "b", 0);
    table.shoot("a", "b");
    for (const [purpose, roll] of Object.entries({ shoot: 6, "into-fight": 6, rider: 1, wound: 6 }))
      table.roll(purpose, "a", roll);
    table.roll("thrown", "b", die);
    expect([table.rolledFor("attack"), table.rides("b")]).toEqual([fighters, false]);
    table.nextTurn();
    expect(table.rolledFor("attack")).toBe("c b");
  });
});
