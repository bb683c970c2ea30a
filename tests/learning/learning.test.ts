import { describe, expect, it } from "vitest";
import { Mlp } from "../../src/agents/network/mlp.ts";
import { checkSetup } from "../../src/formats/setup.ts";
import { startBackend } from "../../src/learning/backend.ts";
import { rowsOf, zeroMetrics } from "../../src/learning/examples.ts";
import { fitPolicy, fitValue } from "../../src/learning/fitting.ts";
import { valueRowsOf } from "../../src/learning/positions.ts";
import { settingsOf } from "../../src/learning/settings.ts";
import { newSetup } from "../../src/learning/setups.ts";
import { TrainableNetwork } from "../../src/learning/trainable-network.ts";
import { seededRandom } from "../../src/state/random.ts";

await startBackend("wasm");

function outputs(layers, ...rows: number[][]): number[] {
  const tower = new Mlp(layers);
  tower.input.set(rows.flat());
  tower.run(rows.length);
  return rows.map((_, row) => tower.outputOf(row));
}

describe("fitting", () => {
  const fitting = () => ({
    network: new TrainableNetwork({ policy: [2, 16, 1], value: [2, 16, 1] }, 1),
    random: seededRandom(1),
    epochs: 400,
  });

  it("teaches the policy a preference that no linear model could hold", async () => {
    const rows = [
      [1, 1],
      [1, -1],
      [-1, -1],
      [-1, 1],
    ];
    const options = fitting();
    await fitPolicy(options, [undefined, undefined, rowsOf(Float32Array.from(rows.flat()), [0.4, 0.6, 0.4, 0.6])]);
    const scores = outputs(options.network.toModel().policy, ...rows);
    expect(Math.min(scores[1] - scores[0], scores[3] - scores[2])).toBeGreaterThan(1);
  });

  it("teaches the value a chance, and its opposite for the other seat", async () => {
    const options = fitting();
    await fitValue(options, rowsOf(Float32Array.from([0, 1, 0, 1, 0, 1, 0, 1]), [1, 1, 1, 0]), [-1, -1]);
    // The first feature is the hand-written value, which here sees an even game.
    const odds = outputs(options.network.toModel().value, [0, 1], [0, -1]).map(Math.exp);
    expect(odds).toEqual([expect.closeTo(3, 0), expect.closeTo(1 / 3, 1)]);
  });
});

it("a position's target mixes the result with the values after it", () => {
  const even = { features: [{ lead: 0 }], blend: [1], context: () => [] };
  const { targets } = valueRowsOf(
    { positions: [even, even, even], result: 1 },
    { weights: { lead: [1] } },
    undefined,
    zeroMetrics(),
  );
  expect([...targets]).toEqual([0.5 + 0.5 * 0.7 * 0.7, 0.5 + 0.5 * 0.7, 1].map((target) => expect.closeTo(target, 5)));
});

it.each(["ravenfeast", "feudal"])("generated games of %s are legal, and none is a shipped one", (ruleset) => {
  const { sources } = settingsOf({ ruleset });
  const setups = [1, 2, 3, 4].map((seed) => newSetup(sources, seededRandom(seed)));
  for (const setup of setups) {
    checkSetup(setup);
    expect(sources.scenarios.map(({ table }) => table)).not.toContainEqual(setup.scenario.table);
  }
  expect(new Set(setups.flatMap(({ warbands }) => warbands.map(({ figures }) => figures.length))).size).toBeGreaterThan(
    2,
  );
});
