import { describe, expect, it } from "vitest";
import { NONE } from "../../src/state/game-state.ts";
import { at, BLUE, facing, HALL, MAN, RED, refuses, Stage, type Staging, stage } from "./stage.ts";

const BARN = { kind: "building", rectangle: [20, 12, 8, 6], doors: [[24, 12]] };

describe("loot", () => {
  /** The markers are in the hall and the barn, and `deal` is the die that gives the hall's its value. */
  function priory(more: Staging = {}, deal = 1, raider = MAN) {
    const spoils = [
      { for: "markers", role: "red" },
      { for: "markers-kept", role: "blue", "at-least": 2, dice: 1 },
    ];
    const table = new Stage({
      terrain: [HALL, BARN],
      scenario: {
        markers: [
          [7, 17],
          [27, 17],
        ],
        "marker-values": [2, 0],
        spoils,
      },
      red: { a: at(raider, 10, 10), ...more.red },
      blue: more.blue,
    });
    table.roll("deal", undefined, deal);
    table.move("a", [[10, 13]]);
    return table;
  }

  it("loot.carry: a raider who enters takes the marker, then moves at half rate and cannot shoot", () => {
    const table = priory({ red: { c: at("bowman bow", 20, 5) }, blue: { b: at(MAN, 10, 4) } }, 1, "bowman bow");
    refuses("loot.carry", () => table.shoot("a", "b"));
    table.nextTurn();
    refuses("move.rate", () => table.move("a", [[10, 9.9]]));
    table.move("a", [[10, 10]]);
  });

  it("loot.carry, skill.fast: a dash is halved too", () => {
    const table = priory({}, 1, `${MAN} fast`);
    table.order(RED, "shoot", { type: "dash", figure: table.id("a") });
    table.roll("dash", "a", 6);
    refuses("move.rate", () => table.apply(table.walk("a", [[10, 9.9]])));
    table.apply(table.walk("a", [[10, 10]]));
  });

  it("loot.carry: he carries only one", () => {
    const scenario = {
      markers: [
        [7, 17],
        [13, 17],
      ],
      "marker-values": [1, 1],
      spoils: [{ for: "markers", role: "red" }],
    };
    const table = facing(MAN, MAN, 30, { terrain: [HALL], scenario });
    table.move("a", [[10, 13]]);
    table.nextTurn();
    table.move("a", [[10, 14]]);
    expect(table.state.markers.map(({ status }) => status)).toEqual(["carried", "lying"]);
  });

  it("loot.carry: it drops where he falls, and only raiders pick it up", () => {
    const table = priory({ red: { c: at(MAN, 14, 6) }, blue: { b: at(MAN, 6, 10) } });
    table.nextTurn();
    table.move("a", [[10, 10]]);
    table.engage("b", "a");
    table.wound("b");
    table.nextTurn();
    table.move("b", [[9, 10]]);
    expect(table.state.markers[0]).toMatchObject({ status: "lying", at: { x: 10, y: 10 } });
    table.nextTurn();
    table.move("c", [[10.7, 9.5]]);
    expect(table.state.markers[0].status).toBe("carried");
  });

  it.each([
    [3, 2],
    [4, 0],
  ])("loot.carry, score.spoils, score.share: dealt on a %d, it brings home %d dice, win or lose", (deal, dice) => {
    const table = priory({ blue: { b: at("lord", 18, 22) } }, deal);
    for (const y of [10, 7, 4, 1, -1]) {
      table.nextTurn();
      table.move("a", [[10, y]]);
    }
    const { winner, aftermath, terms } = table.finishGame();
    expect([winner, aftermath?.lootDice]).toEqual([BLUE, [dice, 0]]);
    expect(terms[RED].score).toBeCloseTo(100 / 3);
  });

  it("score.spoils: the protectors gain a die if two markers are still on the table, carried or not", () => {
    expect(priory().finishGame().aftermath?.lootDice).toEqual([0, 1]);
  });
});

describe("monks", () => {
  const scenario = {
    monks: {
      role: "blue",
      at: [
        [10, 14],
        [15, 20],
        [20, 20],
        [25, 20],
      ],
    },
  };

  it("monk.move: the Drop's holder moves up to three, 6 inches each", () => {
    const table = facing(MAN, MAN, 30, { scenario });
    refuses("move.rate", () => table.lead(RED, "Monk-2", [[15, 26.1]]));
    for (const monk of [2, 3, 4]) table.lead(RED, `Monk-${monk}`, [[5 + 5 * monk, 26]]);
    expect(table.askedTo("move")).not.toMatch(/(Monk.*){4}/);
    table.nextTurn();
    table.drop(1, 6);
    table.lead(BLUE, "Monk-1", [[10, 20]]);
    expect(table.askedTo("move")).not.toMatch(/\ba\b.*Monk/);
  });

  it("monk.fight: they engage nobody, may be moved through, and are no enemies of their own side", () => {
    const table = facing(MAN, "bowman bow", 20, { scenario, red: { c: at(MAN, 20, 10) } });
    table.move("a", [[10, 15.5]]);
    table.lead(RED, "Monk-1", [[11.2, 14.5]]);
    refuses("move.engage", () => table.move("b", [[13.5, 20]], { engage: table.ids("Monk-2") }));
    refuses("shoot.roll", () => table.shoot("b", "Monk-2"));
    expect(table.fights()).toEqual([]);
  });

  it("monk.fight: one that a raider chooses to fight defends with his fists, at Fighting 6+", () => {
    const table = facing("serf", MAN, 30, { scenario });
    table.engage("a", "Monk-1", 0.5, { engage: table.ids("Monk-1") });
    expect([table.attacks("Monk-1"), table.needs("attack", "Monk-1")]).toEqual([1, 6]);
    table.land("Monk-1");
    expect(table.needs("wound", "Monk-1")).toBe(5);
  });

  it("monk.fight, pluck.hills: a slain monk is not counted against his side", () => {
    const table = facing(MAN, MAN, 30, { scenario, alone: true });
    table.engage("a", "Monk-1", 0.5, { engage: table.ids("Monk-1") });
    table.wound("a");
    table.nextTurn();
    expect([table.figure("Monk-1").presence, table.rolledFor("hills")]).toEqual(["dead", ""]);
  });

  it("gear.concussion: a monk wakes as others do", () => {
    const table = facing(`${MAN} mace`, MAN, 30, { scenario });
    table.engage("a", "Monk-1", 0.5, { engage: table.ids("Monk-1") });
    table.land("a");
    table.roll("concussion", "a", 6);
    table.nextTurn();
    table.roll("wake", "Monk-1", 4);
    expect(table.figure("Monk-1").stance).toBe("prone");
  });
});

describe("the captive", () => {
  /** Red has hidden her in the hall. Blue's `b` is at its door, and `c` at the barn's. */
  function abduction() {
    const table = new Stage({
      terrain: [BARN, HALL, { kind: "building", rectangle: [2, 28, 4, 4] }],
      scenario: { "captive-of": "red", spoils: [{ for: "captive", dice: 2 }] },
      red: { a: at("bowman bow", 10, 6) },
      blue: { b: at(MAN, 10, 10), c: at(MAN, 24, 10) },
    });
    // The third building has no door, and there is no fourth.
    for (const building of [2, 3]) refuses("captive.hide", () => table.order(RED, "hide", { type: "hide", building }));
    table.order(RED, "hide", { type: "hide", building: 1 });
    return table;
  }

  function rescued() {
    const table = abduction();
    table.move("b", [[10, 13]]);
    table.nextTurn();
    return table;
  }

  const spoilsOf = (table: Stage) => table.finishGame().aftermath?.lootDice;

  it("captive.hide: a rescuer who enters the wrong building learns that, and the abductors keep her", () => {
    const table = abduction();
    table.move("c", [[24, 13]]);
    expect(table.game.view(table.state, BLUE).captive?.searched).toEqual([0]);
    expect(spoilsOf(table)).toEqual([2, 0]);
  });

  it("captive.hold: one who enters the right building holds her, and his side moves her 4 inches", () => {
    const table = rescued();
    const [x, y] = table.spot("Captive");
    refuses("move.rate", () => table.move("Captive", [[x, y + 1]]));
    table.move("b", [[10, 9]]);
    const shuffle = (inches: number) =>
      table.lead(BLUE, "Captive", [
        [x, y + 2],
        [x, y + 4 - inches],
      ]);
    refuses("move.rate", () => shuffle(4.1));
    shuffle(4);
    refuses("shoot.roll", () => table.shoot("a", "Captive"));
    expect(spoilsOf(table)).toEqual([0, 2]);
  });

  it("captive.hold: she goes back to the abductors when he loses a fight, and not when he draws", () => {
    const fought = (successes: number) => {
      const table = rescued();
      table.move("b", [[10, 8]]);
      table.land("a", successes);
      return spoilsOf(table);
    };
    expect([fought(1), fought(0)]).toEqual([
      [2, 0],
      [0, 2],
    ]);
  });

  it("captive.hold: she goes back when he falls, and a rescuer wins her again by ending a move within 1 inch", () => {
    const table = rescued();
    table.move("b", [[10, 10]]);
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    table.roll("wound", "a", 6);
    expect(table.state.captive?.holder).toBe(NONE);
    table.nextTurn();
    table.move("c", [[18, 10]]);
    table.nextTurn();
    table.move("c", [[12, 10]]);
    table.nextTurn();
    table.lead(RED, "Captive", [
      [10, 13],
      [10, 11],
    ]);
    table.move("c", [[11.5, 10]]);
    expect(spoilsOf(table)).toEqual([0, 2]);
  });

  it("captive.hold: she is never moved off the table", () => {
    const terrain = [{ kind: "building", rectangle: [6, 30, 8, 4], doors: [[10, 34]] }];
    const table = stage({ terrain, scenario: { "captive-of": "red" }, blue: { b: at(MAN, 10, 35) } });
    table.move("b", [[10, 32]]);
    table.nextTurn();
    table.move("b", [[7, 31]]);
    refuses("move.leave", () =>
      table.lead(BLUE, "Captive", [
        [10, 33],
        [10, 36.1],
      ]),
    );
  });
});
