import { describe, expect, it } from "vitest";
import { shootHorse } from "./positions.ts";
import { across, duel, facing, MAN } from "./stage.ts";

// The chart moves in steps of two, so each Strength is tried on a Grit at either side of a step.
describe("the Strength of a hit", () => {
  it.each([
    [`${MAN} light-armour`, 4],
    [MAN, 3],
  ])("charge.strength: a knight's whole move gives Strength 5, which wounds a %s on %d+", (target, need) => {
    const table = facing("knight lance", target, 21.25);
    table.charge("a", "b");
    table.land("a");
    expect(table.needs("wound", "a")).toBe(need);
  });

  it.each([
    [MAN, 4],
    [`${MAN} light-armour`, 5],
  ])("wound.fall: a fall has Strength 3, which wounds a %s on %d+", (climber, need) => {
    const table = facing(climber, MAN, 30, { terrain: [across("wall", 12, 3)] });
    table.move("a", [[10, 15]]);
    expect(table.needs("fall", "a")).toBe(need);
  });

  it.each([
    ["lord", 5],
    ["lord light-armour", 6],
  ])("fight.thrown: being thrown has Strength 2, which wounds a %s on %d+", (rider, need) => {
    const table = facing("bowman bow", rider, 20);
    table.shoot("a", "b");
    shootHorse(table, "a");
    table.roll("thrown", "b", 1);
    expect(table.needs("fall", "b")).toBe(need);
  });

  it.each([8, 9, 10])("wound.chart: against Grit %d, the first of Strength 3's two rolls needs a 6", (grit) => {
    const table = duel("serjeant sword", MAN, { rules: { troops: { [MAN]: { grit } } } });
    table.land("a");
    expect(table.needs("wound", "a")).toBe(6);
  });
});
