import type { FileFormat } from "../../common/file-format.ts";
import type { RavenfeastData, Stats } from "../rules/data.ts";
import { DATA_KEYS, makeData, readData } from "./data.ts";
import { FIGURE_KEYS, makeFigure, readFigure, readShorthand } from "./figure.ts";

type Key = (typeof FIGURE_KEYS)[number] | (typeof DATA_KEYS)[number];

export const RAVENFEAST_FORMAT: FileFormat<Stats, RavenfeastData, Key> = {
  usual: { tableSide: 36, turns: 10, scoring: () => [{ for: "kills", timesCost: 1 }] },
  figureKeys: FIGURE_KEYS,
  wordListKeys: ["traits", "spells"],
  readFigure,
  readShorthand,
  makeFigure,
  kit: ({ traits, spells }) => [...traits, ...spells],
  dataKeys: DATA_KEYS,
  readData,
  makeData,
  optionsIn: ({ options }) => options,
};
