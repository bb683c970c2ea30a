import { describe, expect, it } from "vitest";
import { at, BLUE, RED, refuses, type Stage, stage } from "./stage.ts";

const archers = { red: { egil: at("archer", 10, 10) }, blue: { orm: at("archer", 10, 20) } };

function rollInitiative(table: Stage, red: number, blue: number) {
  table.roll("initiative", undefined, red);
  table.roll("initiative", undefined, blue);
  return table.state.pending;
}

describe("the turn", () => {
  it("turn.sequence: runs Initiative, Rally, Movement, Magic, Shooting, Melee", () => {
    const table = stage(archers);
    table.finishTurn();
    const phases = table.events.flatMap((event) => (event.type === "phase" ? [event.phase] : []));
    expect(phases).toEqual(["initiative", "rally", "movement", "magic", "shooting", "melee", "initiative"]);
  });

  it("turn.sequence: refuses an action during a roll, in the wrong phase, or after the end", () => {
    const table = stage({ ...archers, scenario: { turns: 1 } });
    const shoot = () => table.apply({ type: "shoot", target: table.id("orm") });
    refuses("turn.sequence", shoot);
    refuses("turn.sequence", () => table.order(RED, "move", { type: "shoot", target: table.id("orm") }));
    table.finishGame();
    refuses("turn.sequence", shoot);
  });
});

describe("initiative", () => {
  it("turn.initiative: the lower roll picks the order", () => {
    expect(rollInitiative(stage(archers), 2, 3)).toMatchObject({ topic: "order", side: RED });
    expect(rollInitiative(stage(archers), 3, 2)).toMatchObject({ topic: "order", side: BLUE });
  });

  it("turn.initiative: each Hero and Leader takes 1 off, and a tie is rolled again", () => {
    const table = stage({
      ...archers,
      red: { jarl: at("jarl", 5, 5), hero: at("champion", 8, 5), gro: at("seer", 11, 5) },
    });
    expect(rollInitiative(table, 5, 3)).toMatchObject({ purpose: "initiative", side: RED });
    expect(rollInitiative(table, 4, 3)).toMatchObject({ topic: "order", side: RED });
  });

  it("turn.initiative: a dead Hero no longer counts", () => {
    const table = stage({ ...archers, red: { hero: at("champion", 10, 15, { wounds: 1 }), ulf: at("bondi", 3, 3) } });
    table.shootDown("orm", "hero");
    table.nextTurn();
    expect(rollInitiative(table, 4, 3)).toMatchObject({ topic: "order", side: BLUE });
  });

  it("turn.initiative: the choice to go second holds for every phase of the turn", () => {
    const table = stage({
      red: { egil: at("archer", 10, 10), gro: at("seer", 3, 3), ulf: at("bondi", 20, 10) },
      blue: { orm: at("archer", 10, 20), heid: at("seer", 33, 33), bo: at("bondi", 20, 12) },
    });
    table.order(RED, "order", { type: "order", goFirst: false });
    expect(table.state.pending).toMatchObject({ topic: "move", side: BLUE });
    table.advance("bo", 1);
    expect([table.askedTo("cast"), table.askedTo("shoot"), table.rolledFor("strike")]).toEqual([
      "heid gro",
      "orm egil",
      "bo ulf",
    ]);
  });
});

describe("acting at once", () => {
  it("turn.simultaneous: both sides declare their shots before any die, and the slain still shoot", () => {
    const table = stage(archers);
    table.shoot("egil", "orm");
    expect(table.state.pending).toMatchObject({ topic: "shoot", side: BLUE });
    table.shoot("orm", "egil");
    table.roll("shoot", "egil", 2);
    table.roll("save", "orm", 6);
    expect(table.figure("orm").presence).toBe("table");
    table.roll("shoot", "orm", 2);
    table.roll("save", "egil", 6);
    expect(table.state.figures.map(({ presence }) => presence)).toEqual(["dead", "dead"]);
  });

  it("turn.simultaneous: a figure slain in melee still strikes", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10) }, blue: { orm: at("bondi", 10, 12) } });
    table.advance("ulf", 1);
    table.roll("strike", "ulf", 2);
    table.roll("save", "orm", 6);
    table.roll("strike", "orm", 2);
    table.roll("save", "ulf", 6);
    expect(table.state.figures.map(({ presence }) => presence)).toEqual(["dead", "dead"]);
  });

  it("turn.one-act: a Wizard with a bow may shoot only in a turn when it does not cast", () => {
    const table = stage({ red: { gro: at("seer", 10, 10, { shooting: 3 }) }, blue: { orm: at("bondi", 10, 15) } });
    table.spell("gro", "fireball", "orm");
    expect(table.askedTo("shoot")).toBe("");
    table.nextTurn();
    expect(table.askedTo("shoot")).toBe("gro");
  });

  it("turn.one-act: a Wizard in melee fights, and neither casts nor shoots", () => {
    const table = stage({
      red: { gro: at("seer", 10, 10, { shooting: 3 }) },
      blue: { orm: at("bondi", 10, 12), bo: at("bondi", 15, 12) },
    });
    table.advance("orm", 1);
    table.nextTurn();
    expect([table.askedTo("cast"), table.askedTo("shoot"), table.rolledFor("strike")]).toEqual(["", "", "gro orm"]);
  });
});
