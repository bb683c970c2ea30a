import type { FileFormat } from "../../common/file-format.ts";
import { OPTIONS, type RavenfeastData, STOCK_DATA, type Stats } from "../rules/data.ts";
import { muster } from "../rules/muster.ts";
import { DATA_KEYS, makeData, readData } from "./data.ts";
import { FIGURE_KEYS, makeFigure, readFigure, readShorthand } from "./figure.ts";

type Key = (typeof FIGURE_KEYS)[number] | (typeof DATA_KEYS)[number];

export const RAVENFEAST_FORMAT: FileFormat<Stats, RavenfeastData, Key> = {
  id: "ravenfeast",
  options: OPTIONS,
  data: STOCK_DATA,
  muster,
  usual: { tableSide: 36, turns: 10, scoring: () => [{ for: "kills", timesCost: 1 }] },
  extras: [],
  lists: () => [],
  figureKeys: FIGURE_KEYS,
  readFigure,
  readShorthand,
  makeFigure,
  troopName: (troop) => troop.replaceAll("-", " "),
  kit: ({ traits, spells }) => [...traits, ...spells],
  dataKeys: DATA_KEYS,
  readData,
  makeData,
};
