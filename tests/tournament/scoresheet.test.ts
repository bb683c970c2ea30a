import { describe, expect, it } from "vitest";
import type { Ending } from "../../src/play/job.ts";
import { ResultTable } from "../../src/tournament/result-table.ts";
import { wonBy } from "./support.ts";

function sheetOf(endings: readonly Ending[], order = endings.map((_, game) => game)): ResultTable {
  const sheet = new ResultTable(endings.length);
  for (const game of order) sheet.add(game, endings[game]);
  return sheet;
}

describe("the signature", () => {
  const endings = [wonBy(0), wonBy(1), wonBy(null)];
  const signature = sheetOf(endings).signature();

  it("does not depend on the order in which games came in", () => {
    expect(sheetOf(endings, [2, 0, 1, 0]).signature()).toBe(signature);
  });

  it("depends on which game had which result, and on final positions", () => {
    expect(sheetOf(endings.toReversed()).signature()).not.toBe(signature);
    expect(sheetOf(endings.with(1, wonBy(1, 77))).signature()).not.toBe(signature);
  });
});
