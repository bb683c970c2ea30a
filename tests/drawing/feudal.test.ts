import { describe, expect, it } from "vitest";
import { figureLetters } from "../../src/drawing/lettering.ts";
import { drawReplay } from "../../src/drawing/replay.ts";
import { drawScenario } from "../../src/drawing/scenario.ts";
import { loadScenario } from "../../src/files/input/inputs.ts";
import { STOCK_TROOPS } from "../../src/games/feudal/rules/troops.ts";
import { replay } from "../../src/play/replay.ts";
import {
  BOWMAN,
  CAPTIVE,
  condition,
  feudal,
  KNIGHT,
  KNIGHTS_HORSE,
  LORD,
  SERJEANT,
  unhorsed,
} from "../play/feudal-stage.ts";
import { entry, moved, placed } from "../play/staged.ts";
import { ofClass, parseXml, wordsIn } from "./xml.ts";

describe("a feudal game's picture", () => {
  const record = feudal([
    unhorsed(KNIGHT),
    placed(KNIGHTS_HORSE, 10, 15),
    moved(KNIGHT, [[7, 15]]),
    moved(LORD, [[13, 14]], 0, "charge", [SERJEANT]),
    { type: "fought", figures: [LORD, SERJEANT], winners: [LORD], hits: 1 },
    condition(SERJEANT, "prone"),
    condition(BOWMAN, "blocked"),
    condition(KNIGHT, "prisoner"),
    placed(CAPTIVE, 20, 20),
  ]);
  const picture = parseXml(drawReplay(record, replay(record, "game.json")));
  const counts = (name: string) => ofClass(picture, "panel").map((panel) => ofClass(panel, name).length);

  it("shows riders, charges, fights and conditions, and a mount or the captive only once on the table", () => {
    expect(counts("figure")).toEqual([5, 7]);
    expect(counts("mounted")).toEqual([2, 1]);
    expect(counts("charge")).toEqual([0, 1]);
    expect(counts("clash")).toEqual([0, 1]);
    expect(counts("prisoner")).toEqual([0, 1]);
    expect(counts("condition")).toEqual([0, 2]);
    expect(counts("front")).toEqual([0, 0]);
  });

  it("has them all in its key", () => {
    const words = wordsIn(picture);
    for (const part of ["a loose mount", "a monk", "the captive", "on the ground", "a charge"])
      expect(words).toContain(part);
  });

  it("gives every troop one or two letters of its own", () => {
    const letters = figureLetters(Object.keys(STOCK_TROOPS).map((troop) => entry(0, "A man", troop)));
    expect(new Set(letters).size).toBe(24);
    expect(letters.filter(({ length }) => length > 2)).toEqual([]);
  });
});

it("maps the priory with its monks, chests and late arrivals", () => {
  const words = wordsIn(parseXml(drawScenario(loadScenario("plunder-the-priory"))));
  for (const part of ["6 monks", "4 loot markers", "turn 2"]) expect(words).toContain(part);
});
