import { z } from "zod";
import { type Base, makeBase } from "../../../geometry/base.ts";
import { overlaps } from "../../../geometry/gap.ts";
import type { Part } from "../../../parsing/part.ts";
import { makeRole, readRole, roleAsSide } from "../../../parsing/roles.ts";
import { makePoint, offTable, pointParts, pointText, readPoint, type TypedTable } from "../../../parsing/shapes.ts";
import { BARRIER_NAMES } from "../../../rules/standing.ts";
import type { Side } from "../../../state/side.ts";
import { groundOf, liesOnTable, terrainUnder } from "../../../table/ground.ts";
import type { ScenarioContext, ScenarioFormat } from "../../common/file-format.ts";
import { FOOT_BASE } from "../rules/profile.ts";
import type { FeudalScenario } from "../rules/scenario.ts";
import { LOOT_DICE, makeSpoil, readSpoils, spoilDraft } from "./spoils.ts";

const MAX_VALUED_MARKERS = 6;
const MAX_MONKS = 20;

const KEYS = ["markerValues", "monks", "captiveOf", "spoils"] as const;

export const SCENARIO_FORMAT: ScenarioFormat<(typeof KEYS)[number]> = {
  keys: KEYS,
  read({ markerValues, monks, captiveOf, spoils }, context) {
    const prizes = { ...context, hasMarkerValues: markerValues.given, hasCaptive: captiveOf.given };
    return {
      afterMarkers: {
        markerValues: readMarkerValues(markerValues, context.markers),
        monks: readMonks(monks, context),
        captiveOf: readCaptor(captiveOf, context),
      },
      afterScoring: { spoils: readSpoils(spoils, prizes) },
    };
  },
  make: ({ seats, markerValues, monks, captiveOf, spoils }: FeudalScenario) => ({
    afterMarkers: {
      "marker-values": markerValues,
      monks: monks && { role: makeRole(monks.side, seats), at: monks.at.map(makePoint) },
      "captive-of": makeRole(captiveOf, seats),
    },
    afterScoring: { spoils: spoils?.map((spoil) => makeSpoil(spoil, seats)) },
  }),
  draftFields: (role, points) => ({
    markerValues: z.array(z.number()).optional(),
    monks: z.strictObject({ role, at: points }).transform(roleAsSide).optional(),
    captiveOf: role.optional(),
    spoils: z.array(spoilDraft(role)).optional(),
  }),
  figures: ({ monks }: FeudalScenario) => (monks ? [{ extra: "monk", ...monks }] : []),
};

function readMarkerValues(list: Part, markers: number): number[] | undefined {
  if (!list.given) return undefined;
  const parts = list.items();
  if (parts.length > MAX_VALUED_MARKERS) {
    list.fault(`at most ${MAX_VALUED_MARKERS} markers can have values`, "remove some");
  } else if (markers === 0)
    list.fault("there are no markers to give values to", 'add some, like "markers: [[24, 24]]"');
  else if (parts.length !== markers) {
    list.fault(`marker-values has ${parts.length}, but markers has ${markers}`, "give one value for each marker");
  }
  return parts.slice(0, MAX_VALUED_MARKERS).map((part) => part.required("write a number").read(LOOT_DICE) ?? 0);
}

function readMonks(part: Part, context: ScenarioContext): FeudalScenario["monks"] {
  const { seats } = context;
  if (!part.given) return undefined;
  const fix = `write it like { role: ${seats[1].role}, at: [[22, 24], [26, 24]] }`;
  if (part.tree.kind !== "map") return part.unfit(fix);
  const fields = part.fields(["role", "at"]);
  const side = readRole(fields.role.required("say whose monks they are"), seats);
  const places = pointParts(fields.at);
  if (places.length === 0) fields.at.fault("the monks have no places", fix);
  if (places.length > MAX_MONKS) fields.at.fault(`a scenario has at most ${MAX_MONKS} monks`, "remove some");
  const bases: Base[] = [];
  for (const place of places.slice(0, MAX_MONKS)) {
    const point = readPoint(place);
    if (!point) continue;
    const base = makeBase(FOOT_BASE, { ...point, facing: 0 });
    checkRoom(place, base, bases, context);
    bases.push(base);
  }
  return side === undefined ? undefined : { side, at: bases.map(({ x, y }) => ({ x, y })) };
}

function checkRoom(part: Part, base: Base, others: readonly Base[], { table, complete }: TypedTable): undefined {
  const monk = `the monk at ${pointText(base)}`;
  if (!liesOnTable(table, base)) return offTable(part, table, `the 1" base of ${monk}`);
  const barrier = complete ? terrainUnder(groundOf(table), base) : undefined;
  if (barrier) return part.fault(`${monk} would stand on ${BARRIER_NAMES[barrier]}`, 'keep him 0.5" clear of it');
  const other = others.find((each) => overlaps(each, base));
  return other && part.fault(`${monk} would stand on the one at ${pointText(other)}`, 'keep them 1" apart');
}

function readCaptor(part: Part, { seats, table, complete }: ScenarioContext): Side | undefined {
  if (part.given && complete && !table.terrain.some((piece) => piece.kind === "building" && piece.doors.length > 0)) {
    part.fault("there is nowhere to hide the captive", "add a building with a door");
  }
  return readRole(part, seats);
}
