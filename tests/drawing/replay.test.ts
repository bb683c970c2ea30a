import { describe, expect, it } from "vitest";
import { distinctLetters, figureLetters } from "../../src/drawing/lettering.ts";
import { drawReplay } from "../../src/drawing/replay.ts";
import type { GameRecord } from "../../src/formats/record.ts";
import { replay } from "../../src/play/replay.ts";
import { entry, moved, placed, ROSTER, rolled, SCENE, staged } from "../play/staged.ts";
import { danglingIds, descendants, type Node, ofClass, parseXml, wordsIn } from "./xml.ts";

function pictureOf(record: GameRecord): Node {
  return parseXml(drawReplay(record, replay(record, "game.json")));
}

function figureIn(panel: Node, id: number): Node {
  return ofClass(panel, "figure").filter(({ attributes }) => attributes["data-figure"] === String(id))[0];
}

const SKIRMISH = staged([
  moved(0, [[10, 14]], 30),
  { type: "condition", figures: [1, 2, 3], condition: "shieldwall", on: true },
  rolled("shoot", 7, 0, [1], 3),
  { type: "wounded", figure: 0, by: 7, woundsLeft: 2 },
  rolled("strike", 0, 5, [1], 3),
  { type: "removed", figure: 5, presence: "dead", rule: "melee.roll" },
  { type: "scored", side: 0, for: "kills", points: 10, total: 10 },
  { type: "condition", figures: [6], condition: "fleeing", on: true },
  { type: "turn", turn: 2 },
  { type: "condition", figures: [1, 2, 3], condition: "shieldwall", on: false },
  { type: "marker", marker: 0, change: "carried-off", figure: 1, at: { x: 11, y: 0 } },
]);

describe("a game's picture", () => {
  it("has a panel for the deployment and for each turn, with what happened in that turn", () => {
    const picture = pictureOf(SKIRMISH);
    const counts = (name: string) => ofClass(picture, "panel").map((panel) => ofClass(panel, name).length);
    expect(counts("figure")).toEqual([8, 7, 7]);
    expect(counts("trail")).toEqual([0, 1, 0]);
    expect(counts("shot")).toEqual([0, 1, 0]);
    expect(counts("clash")).toEqual([0, 1, 0]);
    expect(counts("shieldwall")).toEqual([0, 3, 0]);
    expect(counts("condition")).toEqual([0, 1, 1]);
    expect(counts("wound-lost")).toEqual([0, 1, 1]);
    expect(counts("fallen")).toEqual([0, 1, 1]);
    expect(counts("loot")).toEqual([1, 1, 0]);
    expect(danglingIds(picture)).toEqual([]);
  });

  it("gives the score, the troops, and a warning that it was not checked", () => {
    const words = wordsIn(pictureOf(SKIRMISH));
    for (const part of ["Red: score 10", "3 × bondi", "1 × jarl: Ungar", "Not checked"]) expect(words).toContain(part);
  });

  it("puts a figure where it stands, turned as it faces", () => {
    const jarl = figureIn(ofClass(pictureOf(SKIRMISH), "panel")[1], 0);
    expect(jarl.attributes.transform).toBe("translate(200 -280)");
    expect(descendants(jarl).map(({ attributes }) => attributes.transform)).toContain("rotate(30)");
  });

  it("draws bases at their true size, and round ones without a front", () => {
    const roster = ROSTER.with(0, entry(0, "Rider", "rider", { base: { width: 1, depth: 2 } })).with(
      4,
      entry(1, "Knight", "knight", { base: { diameter: 1.6 } }),
    );
    const [panel] = ofClass(pictureOf(staged([], { roster })), "panel");
    expect(ofClass(figureIn(panel, 0), "base")[0].attributes).toMatchObject({ width: "20", height: "40" });
    expect(ofClass(figureIn(panel, 4), "base")[0].attributes.r).toBe("16");
    expect([0, 4].map((id) => ofClass(figureIn(panel, id), "front").length)).toEqual([1, 0]);
  });

  it("makes one side light and the other dark, so that they differ in grey", () => {
    const [panel] = ofClass(pictureOf(SKIRMISH), "panel");
    const brightness = (id: number) => {
      const channels = ofClass(figureIn(panel, id), "base")[0].attributes.fill.match(/\w\w/g) ?? [];
      return channels.reduce((sum, hex) => sum + Number.parseInt(hex, 16), 0) / (3 * 255);
    };
    expect(brightness(0) - brightness(4)).toBeGreaterThan(0.5);
  });

  it("shows a figure named <b>Ulf</b> as typed", () => {
    const picture = pictureOf(staged([], { roster: ROSTER.with(0, entry(0, "<b>Ulf</b>", "<i>\u0001")) }));
    expect(wordsIn(picture)).toContain("<b>Ulf</b>");
    expect(descendants(picture).filter(({ name }) => ["b", "i"].includes(name))).toEqual([]);
  });

  it("copes with 150 figures a side on a 144-inch table", () => {
    const roster = Array.from({ length: 300 }, (_, id) => entry(id < 150 ? 0 : 1, `Bondi ${(id % 150) + 1}`, "bondi"));
    const opening = roster.map((_, id) => placed(id, 20 + (id % 75), 2 + Math.floor(id / 75) * 20));
    const record = staged([], { roster, opening, scene: { ...SCENE, table: { width: 144, depth: 72, terrain: [] } } });
    expect(ofClass(pictureOf(record), "figure")).toHaveLength(600);
  });
});

describe("the letters on a base", () => {
  it("are the troop's initial, a second letter if another troop shares it, and the figure's number", () => {
    const roster = [entry(0, "Ungar", "jarl"), entry(0, "Bondi 12", "bondi"), entry(1, "Berserker 1", "berserker")];
    expect(figureLetters(roster)).toEqual(["J", "Bo12", "Be1"]);
  });

  it("tell named figures of one troop apart on a deployment's map", () => {
    const roster = [
      entry(0, "Ulf", "bondi"),
      entry(0, "Orm", "bondi"),
      entry(0, "Bondi 1", "bondi"),
      entry(1, "Ulf", "bondi"),
    ];
    expect(distinctLetters(roster)).toEqual(["Ba", "Bb", "B1", "B"]);
  });

  it("differ for every troop, however alike the names", () => {
    const roster = Array.from({ length: 150 }, (_, id) => entry(0, "A man", `guard ${id}`));
    expect(new Set(figureLetters(roster)).size).toBe(150);
  });
});
