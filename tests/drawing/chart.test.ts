import { expect, it } from "vitest";
import { roundLevels } from "../../src/drawing/chart.ts";

it.each([
  [55, 309, [0, 100, 200, 300, 400]],
  [-3.6, 60, [-20, 0, 20, 40, 60]],
  [0.51, 0.57, [0.5, 0.52, 0.54, 0.56, 0.58]],
  [0, 0, [0, 0.2, 0.4, 0.6, 0.8, 1]],
])("an axis for %d to %d has round numbers that span them", (least, most, levels) => {
  expect(roundLevels(least, most)).toEqual(levels);
});
