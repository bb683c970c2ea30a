import { describe, expect, it } from "vitest";
import { feudal } from "../../src/games/feudal/engine.ts";
import { facing, MAN } from "./stage.ts";

const COLUMNS = ["shooting", "fighting", "strength", "grit", "attacks", "wounds", "pluck", "power", "faith"];

function line(numbers: number[]) {
  return Object.fromEntries(COLUMNS.map((name, column) => [name, numbers[column]]));
}

describe("the stock numbers", () => {
  it.each([
    ["lord baron captain brother-commander", [5, 4, 4, 4, 3, 2, 5, 2, 2]],
    ["knight brother-knight", [5, 4, 3, 3, 3, 2, 4, 1, 1]],
    ["escorcheur", [5, 4, 4, 4, 2, 2, 3, 1, 1]],
    ["mounted-serjeant brother-serjeant", [5, 5, 3, 3, 2, 1, 4, 1, 1]],
    ["routier", [5, 4, 3, 3, 2, 1, 3, 0, 0]],
    ["serjeant", [5, 5, 3, 3, 2, 1, 3, 0, 0]],
    ["man-at-arms", [5, 5, 3, 3, 1, 1, 3, 0, 0]],
    ["crossbowman bowman", [4, 6, 3, 3, 1, 1, 3, 0, 0]],
    ["brigand", [5, 5, 3, 3, 1, 1, 2, 0, 0]],
    ["serf villain peasant", [6, 6, 3, 2, 1, 1, 2, 0, 0]],
    ["bishops-envoy", [6, 6, 2, 3, 1, 1, 5, 0, 3]],
    ["weapons-master", [4, 3, 4, 4, 3, 2, 4, 1, 1]],
    ["minstrel", [6, 6, 3, 3, 1, 1, 4, 1, 1]],
    ["welsh-bowman", [3, 5, 3, 3, 1, 1, 4, 1, 1]],
    ["healer", [6, 6, 2, 3, 1, 1, 3, 0, 1]],
    ["camp-follower", [6, 6, 2, 2, 1, 1, 4, 0, 1]],
  ])("model.profile: %s", (troops, numbers) => {
    for (const troop of troops.split(" ")) {
      expect(feudal.data.troops[troop]).toMatchObject(line(numbers));
      const { profile, wounds, pluck, power, faith } = facing(troop, MAN, 20).figure("a");
      const { shooting, fighting, strength, grit, attacks } = profile;
      expect([shooting, fighting, strength, grit, attacks, wounds, pluck, power, faith]).toEqual(numbers);
    }
  });

  it("model.profile: monks and mounts", () => {
    expect(feudal.data.monk).toMatchObject(line([6, 6, 2, 2, 1, 1, 2, 0, 0]));
    expect(feudal.data.mounts).toMatchObject({ horse: { grit: 4, wounds: 1 }, mule: { grit: 5, wounds: 1 } });
  });

  it("warband.veterans: the price of a first step in each number", () => {
    expect(feudal.data.veteranPrices).toEqual({ ...line([2, 2, 4, 4, 3, 7, 1, 2, 1]), move: 2 });
  });
});
