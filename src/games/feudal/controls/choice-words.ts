import { meanPoint } from "../../../geometry/point.ts";
import { centreOf } from "../../../table/table.ts";
import { counted, listed } from "../../../text/words.ts";
import type { ActionOf, FeudalAction } from "../rules/action.ts";
import type { FeudalGame } from "../rules/ruleset.ts";

/** Counts the Hits that are aimed alike: "2 Hits on the Knight". */
export function hitsOn(aims: readonly string[]): string[] {
  return [...new Set(aims)].map((aim) => `${counted(aims.filter((one) => one === aim).length, "Hit")} ${aim}`);
}

function blowsWords({ roster }: FeudalGame, { blows }: ActionOf<"blows">): string {
  const aims = blows.map(({ target, mount }) => `on the enemy's ${roster[target].name}${mount ? "'s mount" : ""}`);
  return listed(hitsOn(aims));
}

/** Buildings bear no numbers or names on the board, so it says where this one stands. */
function hidingWords({ setup }: FeudalGame, { building }: ActionOf<"hide">): string {
  const { table } = setup.scenario;
  const { name = "building", polygon } = table.terrain.filter((piece) => piece.kind === "building")[building];
  const [at, middle] = [meanPoint(polygon), centreOf(table)];
  const where = `${at.y < middle.y ? "south" : "north"}-${at.x < middle.x ? "west" : "east"}`;
  return `Building ${building + 1}: the ${name} in the ${where}`;
}

export function wordsFor(game: FeudalGame, action: FeudalAction): string | undefined {
  if (action.type === "blows") return blowsWords(game, action);
  return action.type === "hide" ? hidingWords(game, action) : undefined;
}
