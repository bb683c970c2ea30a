import { formatOf } from "../games/index.ts";
import { readWhole } from "../parsing/part.ts";
import { textTree } from "../parsing/tree.ts";
import type { Recruit } from "../state/warband.ts";

const MAX_PARTS = 40;

/** A figure written on one line, as its troop, then + and each thing that it has. `label` is what messages call it. */
export function parseShorthand(text: string, label: string, ruleset: string, data: unknown): Recruit {
  const format = formatOf(ruleset);
  return readWhole(textTree(text), label, (root) => {
    const [troop, ...words] = text.split("+").map((word) => word.trim());
    if (troop === "" || words.includes("") || words.length > MAX_PARTS) {
      root.refuse("this is not a figure", "write a troop, then + and each thing that it has");
    }
    const parts = words.map((word) => root.piece(word));
    const figure = format.readShorthand(root.piece(troop), parts, data);
    return { name: format.troopName(figure.troop ?? troop), ...figure };
  });
}
