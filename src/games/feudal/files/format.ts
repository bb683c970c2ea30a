import { centreOf } from "../../../table/table.ts";
import { type FileFormat, OPTIONAL_SEAT_KEYS } from "../../common/file-format.ts";
import type { FeudalData, Stats } from "../rules/data.ts";
import { displayName } from "../rules/muster.ts";
import { asPlayed, DATA_KEYS, makeData, readData } from "./data.ts";
import { FIGURE_KEYS, makeFigure, readFigure, readShorthand } from "./figure.ts";
import { outcomeFields } from "./outcome.ts";
import { SCENARIO_FORMAT } from "./scenario.ts";

type Key = (typeof FIGURE_KEYS)[number] | (typeof DATA_KEYS)[number];

export const FEUDAL_FORMAT: FileFormat<Stats, FeudalData, Key> = {
  usual: {
    tableSide: 48,
    turns: 20,
    scoring: (table) => [{ for: "share", place: { around: centreOf(table), within: 12 } }],
  },
  lists: ({ lists }) => Object.keys(lists),
  figureKeys: FIGURE_KEYS,
  wordListKeys: ["gear", "skills"],
  readFigure,
  readShorthand,
  makeFigure,
  troopName: displayName,
  kit: ({ gear, skills, veteran }) => [...gear, ...skills, ...(veteran ? ["veteran"] : [])].map(displayName),
  dataKeys: DATA_KEYS,
  readData,
  makeData,
  asPlayed,
  seatKeys: OPTIONAL_SEAT_KEYS,
  scenario: SCENARIO_FORMAT,
  outcomeFields,
};
