import { describe, expect, it } from "vitest";
import { drawScenario } from "../../src/drawing/scenario.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import type { Terrain } from "../../src/table/table.ts";
import { box, EVERYTHING, points } from "./tables.ts";
import { danglingIds, ofClass, parseXml, wordsIn } from "./xml.ts";

function drawn(more: Partial<Scenario> = {}) {
  return parseXml(drawScenario({ ...EVERYTHING, ...more }));
}

/** The pieces on the map itself, which is among the definitions, and not the samples in the key. */
function piecesOf(...terrain: Terrain[]) {
  const { children } = drawn({ table: { ...EVERYTHING.table, terrain } });
  return ofClass(children.filter(({ name }) => name === "defs")[0], "terrain");
}

describe("a scenario's map", () => {
  it("needs nothing from outside itself", () => {
    expect(danglingIds(drawn())).toEqual([]);
    expect(drawScenario(EVERYTHING).replace(/xmlns(:xlink)?="[^"]*"/g, "")).not.toMatch(/http|<script|<image/);
  });

  it("gives each of the 14 kinds of terrain a look of its own, and a line in the key", () => {
    const pieces = piecesOf(...EVERYTHING.table.terrain);
    const byKind = new Map(pieces.map((piece) => [piece.attributes.class.split(" ")[1], piece]));
    const looks = [...byKind.values()].map(
      ({ children: [, { attributes }] }) => `${attributes.fill} ${attributes.stroke}`,
    );
    expect(new Set(looks).size).toBe(14);
    const words = wordsIn(drawn());
    for (const kind of byKind.keys()) expect(words).toContain(kind);
  });

  it("lays a bridge over its river and woods over their hill, in whatever order they are listed", () => {
    const polygon = box(1, 1, 5, 5);
    const pieces = piecesOf(
      { kind: "bridge", polygon },
      { kind: "water", polygon },
      { kind: "woods", polygon },
      { kind: "hill", polygon, height: 1 },
    );
    expect(pieces.map(({ attributes }) => attributes.class.split(" ")[1])).toEqual([
      "hill",
      "woods",
      "water",
      "bridge",
    ]);
  });

  it("leaves a 2-inch gap for a door, with north up", () => {
    const [hut] = piecesOf({ kind: "building", polygon: box(10, 10, 16, 14), doors: points([12, 10]) });
    // At 20 units to the inch, the south wall runs from 10" to 11" and from 13" to 16".
    expect(ofClass(hut, "side").map(({ attributes }) => attributes.d)).toEqual([
      "M200 -200L220 -200",
      "M260 -200L320 -200",
      "M320 -200L320 -280",
      "M320 -280L200 -280",
      "M200 -280L200 -200",
    ]);
  });

  it("shows both zones, both scoring places, the markers, a ruler and north", () => {
    const map = drawn();
    expect(ofClass(map, "region")).toHaveLength(4);
    expect(ofClass(map, "loot")).toHaveLength(EVERYTHING.markers.length + 1);
    for (const words of ["attacker deploys", "defender deploys", "hold this", "reach this", '48"', " N "]) {
      expect(wordsIn(map)).toContain(words);
    }
  });

  it("shows every edge that a side may choose", () => {
    const [attacker, defender] = EVERYTHING.seats;
    const map = drawn({ seats: [{ ...attacker, edge: "choice" }, defender], scoring: [] });
    expect(wordsIn(map).match(/attacker may deploy/g)).toHaveLength(3);
  });

  it("keeps a user's words as text", () => {
    const map = drawn({ name: `<b>"Ulf" & co</b>`, description: "a\u0000b\ud800c\uffff" });
    expect(wordsIn(map)).toContain(`<b>"Ulf" & co</b>`);
    expect(wordsIn(map)).toContain("a\ufffdb\ufffdc\ufffd");
  });

  it.each([
    [144, 144],
    [144, 12],
    [12, 144],
  ])("keeps ten pixels to the inch on a table %d by %d", (width, depth) => {
    const { attributes } = drawn({ table: { width, depth, terrain: [] } });
    expect(Number(attributes.width)).toBeGreaterThan(width * 10);
    expect(Number(attributes.height)).toBeGreaterThan(depth * 10);
  });
});
