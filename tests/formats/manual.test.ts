import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { identify } from "../../src/formats/kind.ts";
import { parseRuleData } from "../../src/formats/rule-data.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { typed } from "./typed.ts";

const MANUAL = readFileSync(new URL("../../docs/files.md", import.meta.url), "utf8");
const PARSERS = { warband: parseWarband, scenario: parseScenario, rules: parseRuleData };

function found(pattern: RegExp): string[] {
  return Array.from(MANUAL.matchAll(pattern), ([, text]) => text);
}

it("the manual has an example of each kind of file for each game, and each parses", () => {
  const examples = found(/```yaml\n(.*?)```/gs).map((content) => ({ name: "files.md", content }));
  expect(examples.map((source) => identify(source).kind)).toEqual(
    ["warband", "scenario", "rules"].flatMap((kind) => [kind, kind]),
  );
  const rulesets = examples.map((source) => PARSERS[identify(source).kind](source).ruleset);
  expect(rulesets).toEqual(examples.map((_, index) => ["ravenfeast", "feudal"][index % 2]));
});

it("each area in the manual parses", () => {
  const areas = found(/`(\{ (?:edge|around|circle|terrain|rectangle):.*?\})`/g);
  const scenario = parseScenario(
    typed(
      "terrain: [{ kind: building, name: hall, rectangle: [1, 1, 4, 4] }]",
      "scoring:",
      ...areas.map((area) => `  - { for: holding, place: ${area} }`),
    ),
  );
  expect(scenario.scoring).toHaveLength(5);
});
