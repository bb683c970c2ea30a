import { describe, expect, it } from "vitest";
import { at, duel, type Stage } from "./stage.ts";

function defaultFor(table: Stage, topic: string) {
  table.nextDecision(topic);
  return table.game.defaultAction(table.state);
}

describe("the default choice", () => {
  it("of weapon is the one that should wound most", () => {
    // Against Grit 4, Strength 4 needs 4+ and Strength 2 needs 5+.
    expect(defaultFor(duel("serjeant dagger falchion", "serjeant light-armour"), "weapon")).toMatchObject({
      weapon: "falchion",
    });
    // Against Grit 3 both need 4+, so the battle axe only costs him his parry and makes his dice harder.
    expect(defaultFor(duel("serjeant battle-axe axe shield", "serjeant axe"), "weapon")).toMatchObject({
      weapon: "axe",
    });
  });

  it("of Hits is never a mount", () => {
    const table = duel("serjeant axe", "knight heavy-armour");
    table.land("a", 2);
    const blow = { by: table.id("a"), target: table.id("b"), mount: false };
    expect(defaultFor(table, "blows")).toEqual({ type: "blows", blows: [blow, blow] });
  });

  it("of Hits starts on the loser who is easier to wound, and moves on once he is likely to be hurt", () => {
    const table = duel("serjeant axe", "serjeant light-armour", { blue: { c: at("serjeant", 13, 12.5) } });
    table.engage("c", "a");
    table.land("a", 2);
    // c is wounded 1/2 of the time and b 1/3, but a second Hit is c's first wound only 1/4 of the time.
    expect(defaultFor(table, "blows")).toMatchObject({ blows: [{ target: table.id("c") }, { target: table.id("b") }] });
  });
});
