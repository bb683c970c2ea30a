import { expect, test } from "vitest";
import { controlsOf } from "../../src/session/game-parts.ts";
import { promptOf } from "../../src/session/prompt.ts";
import * as feudal from "../feudal/stage.ts";
import { at, stage } from "../ravenfeast/stage.ts";

/** The action that a form makes from some options, each named by its words. */
function filled(
  { game, state }: { game: Parameters<typeof controlsOf>[0]; state: Parameters<typeof promptOf>[1] },
  options: Record<string, string>,
) {
  const form = controlsOf(game).formOf(game, state);
  return form?.actionOf(
    form.rows.map((row) => (row.label in options ? row.options.indexOf(options[row.label]) : row.usual)),
  );
}

test("a jarl shares his two attacks between two enemies", () => {
  const table = stage({
    red: { jarl: at("jarl", 10, 10) },
    blue: { a: at("bondi", 9.5, 14), b: at("bondi", 10.5, 14) },
  });
  table.move("jarl", [[10, 12.99]]);
  table.skipTo("the jarl's blows", (next) => next.kind === "decision" && next.topic === "strike");
  table.apply(filled(table, { "Attack 1": "a", "Attack 2": "b" }) as never);
  const first = table.nextRoll("strike", "jarl");
  table.roll("strike", "jarl", 6);
  expect([first.against, table.nextRoll("strike", "jarl").against]).toEqual(table.ids("a b"));
});

test("a Wizard sends a friend to any free place within 6 inches", () => {
  const table = stage({
    red: { seer: at("seer", 10, 10), friend: at("jarl", 10, 13) },
    blue: { far: at("jarl", 30, 33) },
  });
  table.skipTo("a spell", (next) => next.kind === "decision" && next.topic === "cast");
  expect(promptOf(table.game, table.state).sendable).toEqual(
    table.ids("seer friend").map((figure) => ({ figure, allowance: 6 })),
  );
  const send = (x: number) =>
    table.game.check(table.state, controlsOf(table.game).sending?.action(table.id("friend"), { x, y: 13 }) as never);
  expect([send(15.9), send(16.1)?.rule]).toEqual([undefined, "magic.teleport"]);
});

test("a winner aims a Hit at the horse", () => {
  const table = feudal.duel(`${feudal.MAN} axe`, "knight sword");
  table.landAll({ a: 1, b: 0 });
  table.nextDecision("blows");
  expect(filled(table, { "Hit 1": "Red a on Blue b's mount" })).toEqual({
    type: "blows",
    blows: [{ by: table.id("a"), target: table.id("b"), mount: true }],
  });
});

test("a spell shows its odds, and the friend that it would catch", () => {
  const table = stage({
    red: { seer: at("seer", 10, 10), friend: at("jarl", 13, 13) },
    blue: { foe: at("bondi", 13, 16) },
  });
  table.move("friend", [[13, 14.99]]);
  table.skipTo("a spell", (next) => next.kind === "decision" && next.topic === "cast");
  // A half to cast it, and Armour 2 fails four times in six.
  expect(promptOf(table.game, table.state).choices.map(({ odds }) => odds?.words)).toContain(
    "Works on 3 or less; 33% to wound; also catches Red friend",
  );
});

test("shared Hits are counted out, and can be aimed on the table", () => {
  const table = feudal.duel(`${feudal.MAN} axe`, "knight sword");
  table.landAll({ a: 1, b: 0 });
  table.nextDecision("blows");
  expect(promptOf(table.game, table.state).choices).toContainEqual(
    expect.objectContaining({ label: "1 Hit on the enemy's b's mount", target: table.id("b") }),
  );
});
