// The words that players use for each kind of terrain.

import { matchWord } from "../parsing/spelling.ts";
import type { Terrain } from "../table/table.ts";

const OTHER_NAMES: Partial<Record<Terrain["kind"], readonly string[]>> = {
  water: ["river", "stream", "brook", "lake", "pond", "sea", "moat"],
  rough: ["marsh", "bog", "swamp", "fen", "mud", "scrub", "rocks", "rubble", "ruins"],
  field: ["crops"],
  woods: ["forest", "trees", "copse", "grove", "orchard", "thicket"],
  road: ["track", "path", "lane"],
  hill: ["mound", "ridge", "barrow"],
  hedge: ["hedgerow"],
  fence: ["barricade"],
  building: ["house", "longhouse", "hut", "cottage", "hall", "barn", "church", "chapel", "mill"],
};

export function kindCalled(word: string): Terrain["kind"] | undefined {
  const kinds = Object.keys(OTHER_NAMES) as Terrain["kind"][];
  return kinds.find((kind) => matchWord(word, OTHER_NAMES[kind] ?? []));
}
