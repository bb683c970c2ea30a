import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { workspace } from "../cli/support.ts";

const BACKEND = process.env.BACKEND ?? "wasm";
const TINY = `train --scenarios hold-the-hill --warbands a.yaml --tables 1 --workers 1 --backend ${BACKEND}`;

describe(`training on the ${BACKEND} backend`, { timeout: 180_000 }, () => {
  it("makes a model that plays without TensorFlow", async () => {
    const { json, start, path } = workspace();
    const report = await json(`${TINY} --rounds 1 --out Tiny`);
    expect(report).toMatchObject({ backend: BACKEND, card: { games: 4, rounds: [{ isPromoted: true }] } });
    expect(readFileSync(path("Tiny/curve.svg"), "utf8")).toContain("<circle");

    writeFileSync(path("spy.cjs"), 'process.on("exit", () => console.error(Object.keys(require.cache).join()))');
    const match =
      "match --warbands a.yaml --agents guided:turn-sims=4,model=Tiny policy:model=Tiny --games 2 --workers 1";
    const played = await start(match, { preload: "./spy.cjs" }).exit;
    expect(played).toMatchObject({ code: 0, stderr: expect.stringContaining("spy.cjs") });
    expect(played.stderr).not.toContain("tfjs");
  });

  // Resuming is the same on either backend.
  it.runIf(BACKEND === "wasm")("learns the same if it is stopped on the way, and refuses other settings", async () => {
    const { json, run, start } = workspace();
    const stopped = start(`${TINY} --rounds 50 --out parts`);
    stopped.child.stderr?.on("data", (text) => text.includes("Round 1 scored") && stopped.child.kill("SIGINT"));
    const whole = json(`${TINY} --rounds 2 --out whole`);
    expect(await stopped.exit).toMatchObject({ code: 1, stderr: expect.stringContaining("again to go on") });
    expect((await run(`${TINY} --seed 2 --out parts`)).stderr).toContain("other settings: --seed");
    const outcomes = [await json(`${TINY} --rounds 2 --out parts`), await whole].map(({ card }) => [
      card.digest,
      card.rounds[1].againstScripted,
      card.rounds[1].againstBest,
    ]);
    expect(outcomes[0]).toEqual(outcomes[1]);
  });

  it.runIf(BACKEND === "wasm")("goes on from the shipped model, but not from one that has no value", async () => {
    const { json, run } = workspace();
    const { games } = JSON.parse(readFileSync("models/ravenfeast/card.json", "utf8"));
    const { card } = await json(`${TINY} --from shipped --rounds 1 --out more`);
    expect(card).toMatchObject({ games: games + 4, command: expect.stringContaining("--from shipped") });
    const refused = await run(`${TINY} --from ${resolve("tests/released/files/model-ravenfeast")} --out old`);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("version 1 has no value") });
  });
});
