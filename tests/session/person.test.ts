import { expect, it } from "vitest";
import { playerName } from "../../src/session/person.ts";

it("a campaign's bot goes by its level, and any other keeps its settings", () => {
  expect(["easy:aims=campaign", "hard", "guided:time=2"].map(playerName)).toEqual(["easy", "hard", "guided:time=2"]);
});
