import type { PlacedExtras } from "../games/common/file-format.ts";
import { formatOf, wordingOf } from "../games/index.ts";
import { meanPoint } from "../geometry/point.ts";
import { describeLength, describeTerm } from "../play/summary.ts";
import type { Scenario } from "../state/scenario.ts";
import { COLOURS, forBoth, SIDES, type Side } from "../state/side.ts";
import type { Terrain } from "../table/table.ts";
import { amount, capitalised, counted, inches } from "../text/words.ts";
import { AIMS, drawRegion, edgesToShow, PLACE_COLOUR, regionsFor, scoringPlaces } from "./areas.ts";
import { drawSetOut, extraToken, LIVERIES, lootToken } from "./figure.ts";
import { drawKey, type KeyEntry, regionSample, terrainEntries } from "./key.ts";
import { drawLabels, type Label } from "./labels.ts";
import { makeMat } from "./mat.ts";
import { page, paragraph, stacked } from "./svg.ts";

const TABLE_SIZE = 864;
const LEAST_WIDTH = 640;

/** A map to lay a table out from: its terrain, the zones, the places that score and the markers, as an SVG file. */
export function drawScenario(scenario: Scenario): string {
  const { ruleset, table, seats } = scenario;
  const extras = formatOf(ruleset).scenario.figures(scenario);
  const edges = forBoth((side) => seats[side].edge);
  const shown = edgesToShow(seats, edges);
  const paired = shown !== edges;
  const zones = SIDES.flatMap((side) =>
    regionsFor(seats[side].zone, table, shown, side).map((region) => ({ side, region })),
  );
  const places = scoringPlaces(scenario, edges);
  const labels: Label[] = [
    ...zones.map(({ side, region }) => ({
      words: `${seats[side].role} ${paired || zones.filter((zone) => zone.side === side).length > 1 ? "may deploy" : deploys(seats[side].role)} here`,
      at: region.centre,
      fill: LIVERIES[side].base,
      ink: LIVERIES[side].ink,
    })),
    ...places.map(({ region, term, side }) => ({
      words: `${side === undefined ? "" : `${seats[side].role}: `}${AIMS[term.for]}`,
      at: region.centre,
      fill: PLACE_COLOUR,
    })),
    ...table.terrain.flatMap(terrainLabel),
  ];
  const mat = makeMat(table, TABLE_SIZE);
  const map = mat.show(
    [
      ...places.map(({ region }) => drawRegion(region, table, PLACE_COLOUR, 0.14)),
      ...zones.map(({ side, region }) => drawRegion(region, table, LIVERIES[side].colour, 0.08)),
    ],
    [
      ...drawLabels(labels, [...scenario.markers, ...extras.flatMap(({ at }) => at)], table, mat.pixel),
      ...drawSetOut(wordingOf(ruleset), extras, scenario.markers),
    ],
  );
  const width = Math.max(mat.width, LEAST_WIDTH);
  const content = [
    paragraph(scenario.name, width * 0.9, 26, { "font-weight": "bold" }),
    paragraph(scenario.description, width, 14),
    paragraph(describeTerms(scenario), width, 14),
    map,
    drawKey("Zones and places", ruleEntries(scenario, extras), width, 400),
    drawKey("Terrain", terrainEntries(table), width, 220),
  ];
  return page(scenario.name, width, mat.definitions, stacked(content, 12));
}

/** "raiders deploy", but "attacker deploys". */
function deploys(role: string): string {
  return /[^s]s$/i.test(role) ? "deploy" : "deploys";
}

function terrainLabel(piece: Terrain): Label[] {
  const raised = piece.kind === "hill" || piece.kind === "platform";
  const words = [piece.name, raised ? `${inches(piece.height)} high` : undefined].filter(Boolean).join(", ");
  return words === "" ? [] : [{ words, at: meanPoint("line" in piece ? piece.line : piece.polygon) }];
}

function describeTerms(scenario: Scenario): string {
  const { ruleset, table, seats, scoring, winnerAtLimit } = scenario;
  return [
    `The table is ${inches(table.width)} by ${inches(table.depth)}, and the game lasts ${describeLength(scenario)}.`,
    ...scoring
      .filter((term) => !("place" in term))
      .map((term) => `${who(seats, term.side)} scores ${describeTerm(term)}.`),
    ...SIDES.flatMap((side) => {
      const { winsAt } = seats[side];
      return winsAt === undefined ? [] : [`${who(seats, side)} wins at once with a score of ${amount(winsAt)}.`];
    }),
    ...(wordingOf(ruleset).tellScenario?.(scenario, (side) => who(seats, side)) ?? []),
    winnerAtLimit === undefined ? "" : `${who(seats, winnerAtLimit)} wins if time runs out.`,
  ].join(" ");
}

function who(seats: Scenario["seats"], side: Side | undefined): string {
  return side === undefined ? "Each side" : `${COLOURS[side]} (${seats[side].role})`;
}

function ruleEntries({ ruleset, seats, scoring, markers }: Scenario, extras: readonly PlacedExtras[]): KeyEntry[] {
  return [
    ...SIDES.map((side) => {
      const { edge, outdoors, restArrive, points } = seats[side];
      const home =
        edge === "choice" ? "it chooses its edge" : `its edge is the ${edge === "opposite" ? "opposite one" : edge}`;
      const late = restArrive === undefined ? "" : `; half of it comes on in turn ${restArrive}`;
      const words = `${who(seats, side)} deploys here${points ? `, costing ${points}` : ""}${outdoors ? ", outdoors" : ""}; ${home}${late}`;
      return { sample: regionSample(LIVERIES[side].colour), words };
    }),
    ...scoring
      .filter((term) => "place" in term)
      .map((term) => ({
        sample: regionSample(PLACE_COLOUR),
        words: `${capitalised(AIMS[term.for])}. ${who(seats, term.side)} scores ${describeTerm(term)}`,
      })),
    ...(markers.length > 0 ? [{ sample: lootToken(), words: counted(markers.length, "loot marker") }] : []),
    ...extras.map(({ extra, side, at }) => ({
      sample: extraToken(wordingOf(ruleset), extra, side),
      words: counted(at.length, extra),
    })),
  ];
}
