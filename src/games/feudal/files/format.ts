import { centreOf } from "../../../table/table.ts";
import { type FileFormat, SCENARIO_EXTRAS, SEAT_EXTRAS } from "../../common/file-format.ts";
import { type FeudalData, STOCK_DATA, type Stats } from "../rules/data.ts";
import { muster, spoken } from "../rules/muster.ts";
import { DATA_KEYS, makeData, readData } from "./data.ts";
import { FIGURE_KEYS, makeFigure, readFigure, readShorthand } from "./figure.ts";

type Key = (typeof FIGURE_KEYS)[number] | (typeof DATA_KEYS)[number];

export const FEUDAL_FORMAT: FileFormat<Stats, FeudalData, Key> = {
  id: "feudal",
  options: {},
  data: STOCK_DATA,
  muster,
  usual: {
    tableSide: 48,
    turns: 20,
    scoring: (table) => [{ for: "share", place: { around: centreOf(table), within: 12 } }],
  },
  extras: [...SEAT_EXTRAS, ...SCENARIO_EXTRAS],
  lists: ({ lists }) => Object.keys(lists),
  figureKeys: FIGURE_KEYS,
  readFigure,
  readShorthand,
  makeFigure,
  troopName: spoken,
  kit: ({ gear, skills, veteran }) => [...gear, ...skills, ...(veteran ? ["veteran"] : [])].map(spoken),
  dataKeys: DATA_KEYS,
  readData,
  makeData,
};
