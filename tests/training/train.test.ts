import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workspace } from "../cli/support.ts";

const BACKEND = process.env.BACKEND ?? "wasm";
const TINY = `train --scenarios hold-the-hill --warbands a.yaml --tables 2 --backend ${BACKEND}`;

describe(`training on the ${BACKEND} backend`, { timeout: 180_000 }, () => {
  it("makes a model that plays without TensorFlow, and the same one if it is stopped on the way", async () => {
    const { json, run, start, path } = workspace();
    const whole = await json(`${TINY} --rounds 2 --out Whole --workers 2`);
    expect(whole).toMatchObject({
      backend: BACKEND,
      card: { games: 128, rounds: [{ isPromoted: true }, { againstBest: {} }] },
    });
    expect(readFileSync(path("Whole/curve.svg"), "utf8")).toContain("<circle");

    const stopped = start(`${TINY} --rounds 50 --out parts --workers 1`);
    stopped.child.stderr?.on(
      "data",
      (text) => text.includes("Round 2 of 50: played 1") && stopped.child.kill("SIGINT"),
    );
    expect(await stopped.exit).toMatchObject({ code: 1, stderr: expect.stringContaining("again to go on") });
    const { card } = await json(`${TINY} --rounds 2 --out parts`);
    expect([card.digest, card.rounds[1].againstBest]).toEqual([whole.card.digest, whole.card.rounds[1].againstBest]);
    expect((await run(`${TINY} --seed 2 --out parts`)).stderr).toContain("other settings: --seed");

    writeFileSync(path("spy.cjs"), 'process.on("exit", () => console.error(Object.keys(require.cache).join()))');
    const match = "match --warbands a.yaml --agents guided:turn-sims=4,model=Whole policy:model=Whole --games 2";
    const played = await start(match, { preload: "./spy.cjs" }).exit;
    expect(played).toMatchObject({ code: 0, stderr: expect.stringContaining("spy.cjs") });
    expect(played.stderr).not.toContain("tensorflow");
  });
});
