import type { GameRecord } from "../formats/record.ts";
import type { Replay } from "../play/replay.ts";
import { describeResult, describeSide, titleOf } from "../play/summary.ts";
import { uncheckedWarning } from "../play/unchecked-warning.ts";
import { SIDES } from "../state/side.ts";
import { drawRegion, PLACE_COLOUR, type Place, scoringPlaces } from "./areas.ts";
import { drawKey, terrainEntries } from "./key.ts";
import { figureLetters } from "./lettering.ts";
import { makeMat } from "./mat.ts";
import { drawPanel } from "./panel.ts";
import { markEntries, troopEntries } from "./replay-key.ts";
import { inColumns, page, paragraph, stacked } from "./svg.ts";

const TABLE_SIZE = 720;
/** As many panels go in a row as fit in this. */
const PAGE_WIDTH = 1600;
const LEAST_PANEL_WIDTH = 500;
const GUTTER = 12;
const KEY_COLUMN = 250;

/** A whole game as one SVG file: the result, a key, and a panel for the deployment and for each turn. */
export function drawReplay(record: GameRecord, { frames }: Pick<Replay, "frames">): string {
  const { scene, roster } = record;
  const places = scoringPlaces(scene, frames[0].board.edges);
  const placesFor = (kind: Place["term"]["for"]): string[] =>
    places
      .filter(({ term }) => term.for === kind)
      .map(({ region }) => drawRegion(region, scene.table, PLACE_COLOUR, 0.1));
  const mat = makeMat(scene.table, TABLE_SIZE, placesFor("holding"));
  const panelWidth = Math.max(mat.width, LEAST_PANEL_WIDTH);
  const pitch = panelWidth + GUTTER;
  const columns = Math.max(Math.floor(PAGE_WIDTH / pitch), 1);
  const width = columns * pitch - GUTTER;
  const sheet = { record, mat, panelWidth, letters: figureLetters(roster) };
  // A place that counts only at the end would clutter the other panels.
  const panels = frames.map((frame) =>
    drawPanel(sheet, frame, frame === frames.at(-1) ? [...placesFor("reaching"), ...placesFor("share")] : []),
  );
  const title = titleOf(record);
  const content = [
    paragraph(title, width * 0.9, 26, { "font-weight": "bold" }),
    paragraph(describeResult(record), width, 18),
    paragraph(uncheckedWarning(record) ?? "", width, 15, { "font-style": "italic" }),
    ...SIDES.map((side) => drawKey(describeSide(record, side), troopEntries(record, side), width, KEY_COLUMN)),
    drawKey("Key", [...markEntries(record, frames), ...terrainEntries(scene.table)], width, KEY_COLUMN),
    inColumns(panels, columns, pitch, 16),
  ];
  return page(title, width, mat.definitions, stacked(content, 14));
}
