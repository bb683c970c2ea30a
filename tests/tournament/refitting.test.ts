import { copyFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { catalogue } from "../../src/commands/inspect.ts";
import { loadWarband, readInputs } from "../../src/files/input/inputs.ts";
import { findSource, shippedIds } from "../../src/files/shipped.ts";
import { warbandCost } from "../../src/rules/ruleset.ts";
import type { Warband } from "../../src/state/warband.ts";

const FOLDER = mkdtempSync(join(tmpdir(), "holmgang-"));
let files = 0;

function written(...lines: string[]): string {
  const file = join(FOLDER, `${++files}.yaml`);
  writeFileSync(file, lines.join("\n"));
  return file;
}

function count({ figures }: Warband, troop: string): number {
  return figures.filter((figure) => figure.troop === troop).length;
}

const DEARER = written("ruleset: ravenfeast", "prices: { wound: 0.75 }");
const CHEAPER = written("ruleset: ravenfeast", "prices: { wound: 0.1, melee: 2 }");

describe("shipped warbands under a rules file", () => {
  it.each([
    ["dearer wounds", DEARER],
    ["cheaper figures", CHEAPER],
    ["fewer figures", written("ruleset: ravenfeast", "limits: { figures: 12 }")],
    ["dearer lords", written("ruleset: feudal", "troops: { lord: { cost: 60 }, captain: { cost: 90 } }")],
    ["a shorter list", written("ruleset: feudal", "lists: { french: { troops: { crossbowman: 1, knight: 0 } } }")],
  ])("are all legal with %s, and the same each time", (_title, rules) => {
    const { ruleset, data, warbands, warnings } = readInputs({ rules }, shippedIds);
    expect(warnings).not.toEqual([]);
    for (const warband of warbands) {
      expect([warband.points, ...ruleset.muster.breaches(warband, data)]).toEqual([300]);
      expect(warbandCost(ruleset.muster, warband, data)).toBeGreaterThan(200);
      expect(new Set(warband.figures.map(({ name }) => name)).size).toBe(warband.figures.length);
    }
    expect(readInputs({ rules }, shippedIds).warbands).toEqual(warbands);
  });

  it("lose the least that they can, and say what", () => {
    // The jarl goes from 92 to 115, and two bondi at 12 are the least that makes up 23.
    const told: string[] = [];
    const wall = loadWarband("spear-wall", { rules: DEARER, onWarning: (warning) => told.push(warning) });
    expect(["jarl", "hirdman", "bondi"].map((troop) => count(wall, troop))).toEqual([1, 8, 4]);
    expect(told).toEqual([expect.stringMatching(/^Spear wall costs 323 points .* 299 of 300: it loses bondi x2$/)]);
    expect(catalogue({ rules: DEARER }).warnings).toContain(told[0]);
  });

  it("are filled out only when well short, and not past a scenario's limit", () => {
    const little = readInputs({ rules: written("ruleset: feudal", "troops: { lord: { cost: 20 } }") }, shippedIds);
    expect([little.warbands, little.warnings]).toEqual([readInputs({ ruleset: "feudal" }, shippedIds).warbands, []]);
    expect(loadWarband("spear-wall", { rules: CHEAPER }).figures.length).toBeGreaterThan(16);
    const scenarios = [written("ruleset: ravenfeast", "table: 36x36", "max-figures: 16"), "open-field"];
    const [wall] = readInputs({ rules: CHEAPER, scenarios, warbands: ["spear-wall"] }, shippedIds).warbands;
    expect(wall.figures).toHaveLength(16);
  });

  it("keep a figure's own name", () => {
    const rules = written("ruleset: feudal", "troops: { lord: { cost: 40 } }");
    expect(loadWarband("french-chivalry", { rules }).figures.map(({ name }) => name)).toContain("Banner bearer");
  });

  it("are refused, with the fix, if a leader alone is too dear", () => {
    const rules = written("ruleset: ravenfeast", "prices: { leader: 400 }");
    expect(() => loadWarband("levy", { rules })).toThrow(/"Levy" costs 1070 points.*make its leader cheaper/);
  });

  it("do not include a user's copy, which is never refitted", () => {
    const copy = join(FOLDER, "spear-wall.yaml");
    copyFileSync(findSource("spear-wall", "warband").name, copy);
    expect(() => loadWarband(copy, { rules: DEARER })).toThrow(/costs 323 points, 23 over its limit of 300; leave/);
  });
});
