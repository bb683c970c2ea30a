import { describe, expect, it } from "vitest";
import { Position } from "../../src/agents/value/position.ts";
import { reportOdds } from "../../src/commands/odds.ts";
import { FEATURES } from "../../src/games/feudal/ai/assessor.ts";
import { STOCK_SKILLS } from "../../src/games/feudal/rules/skills.ts";
import { duel, facing, type Stage } from "./stage.ts";

function forecast({ game, state }: Stage, phase: "shoot" | "fight") {
  const position = new Position({ battle: game.battle, state }, FEATURES.newAssessor());
  position.follow({ ...state, phase });
  const [{ wins, loses }] = position.assessor.forecaster.fortunes;
  return { sides: position.sides, wins: wins - loses };
}

const typed = (model: string) => model.replaceAll(" ", "+");

describe("the forecast agrees with the exact odds", () => {
  const FIGHTERS = [
    // The Faithful gain Faith, which the forecast only estimates.
    ...STOCK_SKILLS.filter((skill) => skill !== "faithful").map((skill) => `serjeant sword shield ${skill}`),
    "serjeant sword shield vicious sword-master",
    "serf two-handed-sword shield vicious sword-master",
    "serf battle-axe colossus",
  ];

  it.each(FIGHTERS)("of a fight begun by %s", (a) => {
    const b = "routier axe shield heavy-armour";
    const odds = reportOdds([typed(a), typed(b)], { ruleset: "feudal", circumstances: { starting: [0] } });
    const { wins, sides } = forecast(duel(a, b), "fight");
    expect(wins).toBeCloseTo((odds.win ?? NaN) - (odds.loss ?? NaN), 12);
    expect(sides[0][0].locked).toBeCloseTo(odds.draw ?? NaN, 12);
    expect(1 - sides[1][0].survival).toBeCloseTo(odds.kills, 12);
    // One Pluck test covers all of a striker's Hits, where the forecast takes one for each.
    if (!a.includes("repartee")) expect(1 - sides[0][0].survival).toBeCloseTo(odds.dies, 12);
  });

  it("of a single Hit on one with repartee", () => {
    const { kills } = reportOdds(["brigand+axe", "serf+repartee"], { ruleset: "feudal" });
    expect(1 - forecast(duel("brigand axe", "serf repartee"), "fight").sides[1][0].survival).toBeCloseTo(kills, 12);
  });

  it.each([
    ["bowman bow expert-bowman sharpshooter", "serjeant shield"],
    ["crossbowman crossbow seasoned-crossbowman deadeye", "serjeant heavy-armour dodge"],
  ])("of %s shooting at %s", (a, b) => {
    const { kills } = reportOdds([typed(a), typed(b)], { ruleset: "feudal", shoot: true });
    expect(1 - forecast(facing(a, b, 20), "shoot").sides[1][0].survival).toBeCloseTo(kills, 6);
  });
});
