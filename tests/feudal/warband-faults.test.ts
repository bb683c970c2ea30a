import { describe, expect, it } from "vitest";
import { feudal } from "../../src/games/feudal/engine.ts";
import { at } from "./stage.ts";

/** The rules that a warband breaks. A model is written as for `at`, after its list if that is not the French. */
function broken(...models: string[]): string[] {
  const figures = models.map((model, index) => {
    const [list, words] = model.includes(": ") ? model.split(": ") : ["french", model];
    const { troop, gear, skills } = at(words, 0, 0);
    return { name: `model ${index}`, stats: { list, troop, gear, skills } };
  });
  const warband = { ruleset: "feudal", name: "Band", description: "", figures };
  return feudal.muster.breaches(warband, feudal.data).map(({ rule }) => rule);
}

describe("a warband that no file was read for", () => {
  it.each([
    [["lord sword shield", "serf"], []],
    [["lord", "english: serf"], ["warband.limits"]],
    [["lord", "dragon"], ["warband.limits"]],
    [["lord musket"], ["warband.limits"]],
    [[], ["warband.limits"]],
    [["lord sword sword"], ["warband.gear"]],
  ])("warband.limits, warband.gear: %j breaks %j", (models, rules) => {
    expect(broken(...models)).toEqual(rules);
  });

  it("warband.limits: it has one leader, even if a veteran has risen to that rank", () => {
    const stats = { list: "french", gear: [], skills: [] };
    const figures = [
      { name: "Lord", stats: { ...stats, troop: "lord" } },
      { name: "Rival", stats: { ...stats, troop: "knight", veteran: { rank: "lord" as const } } },
    ];
    const breaches = feudal.muster.breaches({ ruleset: "feudal", name: "Band", description: "", figures }, feudal.data);
    expect(breaches.map(({ rule }) => rule)).toEqual(["warband.limits"]);
  });
});

describe("a veteran's price", () => {
  it.each([
    [4, 7 + 2],
    [3, 7 + 2 + 4],
    [6, 7 - 1],
  ])("warband.veterans: a man-at-arms with Shooting %d+ costs %d", (shooting, cost) => {
    const veteran = { rank: "henchman" as const, shooting };
    const stats = { list: "french", troop: "man-at-arms", gear: [], skills: [], veteran };
    expect(feudal.muster.cost(stats, feudal.data)).toBe(cost);
  });
});
