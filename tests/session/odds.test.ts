import { expect, test } from "vitest";
import { promptOf } from "../../src/session/prompt.ts";
import { at, facing, MAN, type Stage } from "../feudal/stage.ts";

function oddsShown(table: Stage) {
  table.nextDecision("shoot");
  return promptOf(table.game, table.state).choices.find(({ target }) => target === table.id("b"))?.odds?.words;
}

// A bowman hits on 4+, and Strength 3 wounds Grit 3 on 4+. A shield, a mount and a fight are each passed on 4+.
test.each([
  [MAN, "25%"],
  [`${MAN} shield`, "13%"],
  ["knight shield", "6%"],
])("a bowman's chance to wound a %s is %s", (target, chance) => {
  expect(oddsShown(facing("bowman bow", target, 20))).toBe(`Hits on 4+; about ${chance} to wound`);
});

test("a shot into a fight may strike the shooter's friend instead", () => {
  const table = facing("bowman bow", MAN, 20, { redList: "routiers", red: { friend: at(MAN, 10, 24) } });
  table.engage("friend", "b");
  expect(oddsShown(table)).toBe("Hits on 4+; about 13% to wound");
});
