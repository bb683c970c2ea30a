import { expect, test } from "vitest";
import { verdictOn } from "../support/journeys.ts";

const TABLES = Number(process.env.JOURNEYS ?? 150);

test.each(["ravenfeast", "feudal"] as const)(
  "the %s script deploys in the open, and finds a way wherever a plain search does",
  async (ruleset) => {
    const verdicts: string[] = [];
    for (let seed = 0; seed < TABLES; seed++) verdicts.push(`${seed}: ${await verdictOn(ruleset, seed)}`);
    expect(verdicts.filter((verdict) => /stuck|shut in/.test(verdict))).toEqual([]);
    expect(verdicts.filter((verdict) => verdict.endsWith("arrived")).length).toBeGreaterThan(TABLES / 2);
  },
  600_000,
);
