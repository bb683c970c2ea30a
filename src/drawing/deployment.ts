import { formatOf, wordingOf } from "../games/index.ts";
import type { BaseSize, Pose } from "../geometry/base.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import type { Scenario } from "../state/scenario.ts";
import { type Both, enemyOf, forBoth, SIDES, type Side } from "../state/side.ts";
import type { Edge } from "../table/table.ts";
import { drawRegion, PLACE_COLOUR, regionsFor, scoringPlaces } from "./areas.ts";
import { isMounted } from "./emblems.ts";
import { drawSetOut, extraToken, figureToken, LIVERIES, lootToken } from "./figure.ts";
import { drawKey, regionSample, terrainEntries } from "./key.ts";
import { distinctLetters } from "./lettering.ts";
import { drawArrow } from "./marks.ts";
import { type Mat, makeMat } from "./mat.ts";
import { type Block, clipped, inColumns, page, paragraph, placedAt, shifted, stacked, text } from "./svg.ts";

/** A figure where it starts. */
export interface DeployedFigure extends Pose {
  readonly id: number;
  readonly name: string;
  readonly troop: string;
  readonly base: BaseSize;
  readonly onFoot: boolean;
  /** How to find the middle of its base with a tape measure. */
  readonly tape: string;
}

interface SetUp {
  readonly scenario: Scenario;
  readonly roster: readonly RosterEntry[];
  readonly side: Side;
  /** Those that are known. */
  readonly edges: Both<Edge | undefined>;
  readonly figures: readonly DeployedFigure[];
  readonly enemies: readonly DeployedFigure[];
}

type Key = Parameters<typeof drawKey>[1];

interface Sheet extends SetUp {
  readonly title: string;
  readonly notes: readonly string[];
}

const TABLE_SIZE = 900;
const SMALL_TABLE_SIZE = 600;
const LEAST_WIDTH = 950;
const SIZE = 12;

/** The table with its figures over any `marks`, and the entries of its key. */
function drawSetUp(sheet: SetUp, size: number, marks: readonly string[] = []): { mat: Mat; map: Block; key: Key } {
  const { scenario, roster, side, figures, enemies } = sheet;
  const { ruleset, table, seats, markers } = scenario;
  const wording = wordingOf(ruleset);
  const extras = formatOf(ruleset).scenario.figures(scenario);
  const edges = forBoth((each) => sheet.edges[each] ?? seats[each].edge);
  const letters = distinctLetters(roster);
  // An enemy who may yet pick any edge has no one zone to show.
  const zones = SIDES.flatMap((each) => {
    const regions = regionsFor(seats[each].zone, table, edges, each);
    return regions.length === 1 ? [{ each, region: regions[0] }] : [];
  });
  const places = scoringPlaces(scenario, edges);
  const token = ({ id, base, facing, ...at }: DeployedFigure): string => {
    const entry = { ...roster[id], base, wounds: 1 };
    const look = { facing, mounted: isMounted(wording, roster, entry) };
    return placedAt(at, [figureToken(wording, entry, letters[id], look)], { class: "figure" });
  };
  const mat = makeMat(table, size);
  const map = mat.show(
    [
      ...places.map(({ region }) => drawRegion(region, table, PLACE_COLOUR, 0.14)),
      ...zones.map(({ each, region }) => drawRegion(region, table, LIVERIES[each].colour, 0.08)),
      ...marks,
    ],
    [...drawSetOut(wording, extras, markers), ...[...enemies, ...figures].map(token)],
  );
  const key = [
    ...zones.map(({ each }) => ({
      sample: regionSample(LIVERIES[each].colour),
      words: each === enemyOf(side) ? "the enemy's zone" : "your zone",
    })),
    ...(places.length > 0 ? [{ sample: regionSample(PLACE_COLOUR), words: "a place that scores" }] : []),
    ...(markers.length > 0 ? [{ sample: lootToken(), words: "loot marker" }] : []),
    ...extras.map((each) => ({ sample: extraToken(wording, each.extra, each.side), words: each.extra })),
    ...terrainEntries(table),
  ];
  return { mat, map, key };
}

/** The table alone, with an arrow from each figure to the place that it is to go to. */
export function drawAdvance(setUp: SetUp, places: readonly (Point | null)[]): string {
  const arrows = setUp.figures.flatMap((figure) => {
    const to = places[figure.id];
    return to && distance(figure, to) > 1 ? drawArrow([figure, to], { stroke: LIVERIES[setUp.side].colour }) : [];
  });
  const { mat, map, key } = drawSetUp(setUp, SMALL_TABLE_SIZE, arrows);
  return page(setUp.scenario.name, mat.width, mat.definitions, stacked([map, drawKey("Key", key, mat.width, 210)], 4));
}

/** A page to set a warband up from: the table with its figures, and where to measure to for each. */
export function drawDeployment(sheet: Sheet): string {
  const { title, notes, roster, figures } = sheet;
  const { mat, map, key } = drawSetUp(sheet, TABLE_SIZE);
  const [width, letters] = [Math.max(mat.width, LEAST_WIDTH), distinctLetters(roster)];
  const content = [
    paragraph(title, width * 0.9, 26, { "font-weight": "bold" }),
    ...notes.map((note) => paragraph(note, width, 14)),
    map,
    paragraph("Measure to the middle of each base", width, 15, { "font-weight": "bold" }),
    inColumns(
      figures.map((stand) => tapeLine(stand, letters[stand.id], width / 2)),
      2,
      width / 2,
      4,
    ),
    drawKey("Key", key, width, 220),
  ];
  return page(title, width, mat.definitions, stacked(content, 10));
}

function tapeLine({ name, tape }: DeployedFigure, letters: string, width: number): Block {
  const words = paragraph(tape, width - 20, SIZE);
  return {
    markup:
      text(clipped(`${letters}: ${name}`, width - 20, SIZE), 0, SIZE, SIZE, { "font-weight": "bold" }) +
      shifted(0, SIZE * 1.3, [words.markup]),
    height: SIZE * 1.3 + words.height,
  };
}
