import { describe, expect, it } from "vitest";
import { makeRecord } from "../../src/formats/record.ts";
import { tellGame } from "../../src/play/story.ts";
import { gameOn, recorded, refusalOf, replayed } from "./recorded.ts";

const WARBANDS = ["routier-company", "french-chivalry"] as const;

describe.each([
  ["plunder-the-priory", "scripted"],
  ["the-abduction", "random"],
])("a record of %s, played by %s", async (scenario, agent) => {
  const { record, ends } = await recorded(gameOn(scenario, WARBANDS), agent, 1);

  it("passes its check, and gives each figure's place and true base at each turn's end", () => {
    const { checked, deployment, turns } = replayed(makeRecord(record));
    const expected = ends.map((figures) =>
      figures
        .filter(({ presence }) => presence === "table")
        .map(({ id, base }) => [id, base.x, base.y, { diameter: 2 * base.outer }]),
    );
    expect(record.fault).toBeUndefined();
    expect(checked).toBe(true);
    expect([deployment, ...turns].map(({ figures }) => figures.map(({ id, x, y, base }) => [id, x, y, base]))).toEqual(
      expected,
    );
  });

  it("has words of its own for all that happens", () => {
    expect(tellGame(record)).not.toMatch(/ rolls for | (is|are) now | declares | tries \w+ on |\(rule |undefined/);
  });

  it("is refused if its loot has been changed", () => {
    const json = JSON.parse(makeRecord(record));
    json.outcome.aftermath.lootDice[0]++;
    expect(refusalOf(JSON.stringify(json))).toContain("aftermath.lootDice");
  });
});
