import { expect, it } from "vitest";
import { Position } from "../../src/agents/value/position.ts";
import { FEATURES } from "../../src/games/ravenfeast/ai/assessor.ts";
import { ravenfeastOdds } from "../../src/games/ravenfeast/odds.ts";
import { at, dataWith, stage } from "./stage.ts";

const data = dataWith();
const TROOPS = ["jarl", "champion", "berserker", "bondi", "troll", "valkyrie"];

it.each([true, false])("the forecast of a lone melee is its exact odds, with song %s", (song) => {
  for (const pair of TROOPS.flatMap((a) => TROOPS.map((b) => [a, b]))) {
    const figures = pair.map((troop) => ({ stats: data.troops[troop], circumstances: [] }));
    const table = stage({
      red: { a: at(pair[0], 18, 16) },
      blue: { b: at(pair[1], 18, 20) },
      options: { song, morale: false },
    });
    table.advance("a", 4 - (figures[0].stats.base.depth + figures[1].stats.base.depth) / 2);
    const position = new Position({ battle: table.game.battle, state: table.state }, FEATURES.newAssessor());
    position.follow(table.state);
    const [[a], [b]] = position.sides;
    const { chances } = ravenfeastOdds.odds({
      figures,
      data,
      options: song ? ["song"] : [],
      shooting: false,
      cover: [],
    });
    expect(1 - b.survival, pair.join()).toBeCloseTo(chances.kills.valueOf(), 12);
    expect(1 - a.survival, pair.join()).toBeCloseTo(chances.dies.valueOf(), 12);
  }
});
