import { range, sum } from "d3-array";
import { describe, expect, it } from "vitest";
import { tacticsOf } from "../../src/games/index.ts";
import { LuckMeter, meterFor } from "../../src/play/luck.ts";
import { StratifiedDice } from "../../src/search/stratified-dice.ts";
import { seededRandom } from "../../src/state/random.ts";
import { gameOf, play, shippedScenario } from "../support/games.ts";

describe("dice for several throws", () => {
  const thrown = (seed: number) => {
    const dice = new StratifiedDice(36, seededRandom(seed));
    return range(36).map((row) => dice.rollerFor(row)({ side: 0, figure: 1, purpose: "hit", dice: 4 }));
  };

  it("show each face of each die equally often, and every pair of the first two", () => {
    const rows = thrown(1);
    for (const die of range(4)) expect(sum(rows, (row) => row[die])).toBe(6 * 21);
    expect(new Set(rows.map(([one, two]) => `${one}${two}`)).size).toBe(36);
  });

  it("are fair and independent within one throw", () => {
    const doubles = range(1200).map((seed) => thrown(seed)[7]);
    // 200 are expected, with a standard deviation of 13.
    for (const [one, other] of [
      [0, 1],
      [1, 2],
      [2, 3],
    ])
      expect(Math.abs(doubles.filter((row) => row[one] === row[other]).length - 200)).toBeLessThan(45);
  });
});

describe("in a game of a die, a choice and another die", () => {
  // Each adds its number to the first seat's chance. The script chooses 0.
  const stateAt = (values: number[]) => ({
    turn: 1,
    values,
    pending: [
      { kind: "roll", dice: 1, purpose: "a" },
      { kind: "decision", side: 0 },
      { kind: "roll", dice: 1, purpose: "b" },
      { kind: "over" },
    ][values.length],
  });
  const game = {
    roll: ({ values }, [die]) => stateAt([...values, die]),
    apply: ({ values }, { value }) => stateAt([...values, value]),
    view: (state) => state,
  };
  const tactics = { styleFor: () => "", choose: () => ({ type: "add", value: 0 }), haveMoved: () => true };

  function luckOf(first: number, value: number, second: number, chanceIn = ({ values }) => sum(values) / 100) {
    const meter = new LuckMeter(game, tactics, { chanceIn }, 36, 1);
    const states = range(4).map((count) => stateAt([first, value, second].slice(0, count)));
    for (const step of range(3))
      meter.step(states[step], step === 1 ? { type: "add", value } : undefined, states[step + 1]);
    return meter.total;
  }

  it("luck is what the dice gave above their average of 7, whatever was chosen", () => {
    expect([luckOf(6, 0, 5), luckOf(6, 30, 5), luckOf(1, 30, 2)]).toEqual(
      [0.04, 0.04, -0.04].map((luck) => expect.closeTo(luck)),
    );
  });

  it("its mean is zero by any value, for a player whose choice follows the first die", () => {
    const crooked = ({ values: [first, value, second] }) => ((first * 7 + value * second) % 5) / 5;
    const all = range(1, 7).flatMap((first) =>
      range(1, 7).map((second) => luckOf(first, first > 4 ? 3 : 0, second, crooked)),
    );
    expect(sum(all)).toBeCloseTo(0, 10);
    expect(Math.max(...all)).toBeGreaterThan(0.1);
  });
});

it.each([
  ["open-field", "troll-kin"],
  ["the-crossroads", "order-knights"],
])("in %s, luck explains most of who won, and changes no game", async (scenario, warband) => {
  const game = gameOf(shippedScenario(scenario), warband);
  const errors = [];
  for (const seed of range(16)) {
    const meter = meterFor(game, tacticsOf(game.setup.scenario.ruleset), ["scripted", "scripted"], 12, seed);
    const { winner, state } = await play(game, ["scripted", "scripted"], seed, { onStep: meter.step.bind(meter) });
    if (seed === 0) expect(state).toEqual((await play(game, ["scripted", "scripted"], seed)).state);
    expect(sum(meter.byTurn)).toBeCloseTo(meter.total);
    errors.push((winner === null ? 0 : 0.5 - winner) - meter.total);
  }
  // As played, each game is half a point from the middle.
  expect(sum(errors, (error) => error * error)).toBeLessThan((16 * 0.25) / 2);
});
