import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { botSeat } from "../../src/bots/seat.ts";
import { readInputs } from "../../src/files/input/inputs.ts";
import { shippedIds } from "../../src/files/shipped.ts";
import { moduleOf } from "../../src/games/index.ts";
import { pick, rollDice, seededRandom } from "../../src/state/random.ts";
import { at, stage } from "../ravenfeast/stage.ts";

const seatAt = (game) => botSeat(game, moduleOf(game.setup.scenario.ruleset).tactics, 0, seededRandom(1), {}).game;

it("a bot reads the table, measures it, and finds a charge and its odds", () => {
  const table = stage({
    red: { a: at("hirdman", 10, 10) },
    blue: { near: at("bondi", 10, 15), far: at("bondi", 30, 10) },
    terrain: [{ kind: "building", rectangle: [18, 6, 4, 8] }],
    options: { song: false },
  });
  table.skipTo("a move", (next) => next.topic === "move");
  const [game, { state }] = [seatAt(table.game), table];
  expect(game.position(state).figures[0]).toMatchObject({
    stats: { melee: 3, armour: 3 },
    kit: ["shield", "spear"],
    hasMoved: false,
  });
  expect([game.gap(state, 0, 1), game.reach(state, 0), game.reach(state, 1)]).toEqual([4, 6, 0]);
  expect([game.canSee(state, 0, 1), game.canSee(state, 0, 2)]).toEqual([true, false]);
  expect([game.charge(state, 0, 2), game.moveTo(state, 0, { x: 3, y: 10 })]).toEqual([undefined, undefined]);
  expect(game.moveTo(state, 0, { x: 5, y: 10 })).toMatchObject({ path: [{ x: 5, y: 10 }] });
  // Melee 3 against Armour 2 is 3/6 × 4/6, and Melee 2 against Armour 3 is 2/6 × 3/6.
  const charge = game.charge(state, 0, 1);
  expect(game.odds(state, charge)).toEqual({ chance: expect.closeTo(1 / 3, 6), risk: expect.closeTo(1 / 6, 6) });
  expect([game.duel(0, 1), game.duel(0, 1, true)]).toEqual([{ kills: 1 / 3, dies: 1 / 6 }, undefined]);
  expect(game.position(game.apply(state, charge)).figures[0]).toMatchObject({ hasMoved: true, engaged: [1] });
  expect(game.check(state, { type: "move" }).message).toMatch(/no action \(figure/);
});

it.each(["ravenfeast", "feudal"])(
  "in %s the menu has the script's answer, and the manual has every topic, action and intent",
  (id) => {
    const { ruleset, scenarios, warbands, data } = readInputs({ ruleset: id }, shippedIds);
    const words = new Set(Object.keys(moduleOf(id).controls.topics));
    for (const { shape } of moduleOf(id).actionSchema(1).options) words.add(shape.type.value);
    const random = seededRandom(2);
    for (const scenario of scenarios.slice(0, 3)) {
      const real = ruleset.prepare({ scenario, warbands: [pick(random, warbands), pick(random, warbands)], data });
      const game = seatAt(real);
      for (let state = real.start(); state.pending.kind !== "over"; ) {
        if (state.pending.kind === "roll") state = real.roll(state, rollDice(random, state.pending.dice));
        else {
          const [menu, scripted] = [game.candidates(state), game.scripted(state)];
          expect(menu.map(({ action }) => action)).toContainEqual(scripted);
          for (const { intent } of menu) words.add(intent.replace(/-(yes|no)$/, ""));
          state = real.apply(state, scripted);
        }
      }
    }
    const manual = readFileSync("docs/bots.md", "utf8");
    expect([...words].filter((word) => !manual.includes(`\`${word}\``))).toEqual([]);
  },
);
