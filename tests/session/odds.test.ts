import { expect, test } from "vitest";
import { promptOf } from "../../src/session/prompt.ts";
import { at, duel, facing, MAN, type Stage } from "../feudal/stage.ts";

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

// Fighting 5+ with one die each: he wins alone 1/3 × 2/3 of the time, and Strength 3 wounds Grit 3 on 4+.
// A two-handed sword needs a 6: he wins 1/6 × 2/3, and loses 5/6 × 1/3. Its Strength 4 still wounds on 4+.
test("each weapon shows its odds before it is chosen", () => {
  const table = duel(`${MAN} sword two-handed-sword`, `${MAN} sword`);
  table.nextDecision("weapon");
  expect(promptOf(table.game, table.state).choices.map(({ odds }) => odds?.words)).toEqual([
    "One against one, 11% to wound b; 11% to be wounded",
    "One against one, 6% to wound b; 14% to be wounded",
  ]);
});

// Strength 3 wounds a knight's Grit 3 on 4+, and his horse's Grit 4 on 5+.
test("Hits show their odds before they are shared out", () => {
  const table = duel(`${MAN} sword`, "knight sword horse");
  const { game } = table;
  let { state } = table;
  while (state.pending.kind !== "over" && !(state.pending.kind === "decision" && state.pending.topic === "blows")) {
    const { pending } = state;
    state =
      pending.kind === "roll"
        ? game.roll(state, Array(pending.dice).fill(pending.side === 0 ? 6 : 1))
        : game.apply(state, game.defaultAction(state));
  }
  expect(promptOf(game, state).choices.map(({ odds }) => odds?.words)).toEqual([
    "50% to wound b",
    "33% to wound b's mount",
  ]);
});
