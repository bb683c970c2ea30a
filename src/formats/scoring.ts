import { withoutBlanks } from "../parsing/blanks.ts";
import { MAX_TURNS } from "../parsing/limits.ts";
import type { Part } from "../parsing/part.ts";
import { makeRole, readRole } from "../parsing/roles.ts";
import type { TypedTable } from "../parsing/shapes.ts";
import { oneOf } from "../parsing/spelling.ts";
import { amount, whole } from "../parsing/values.ts";
import type { ScoringTerm, Seat } from "../state/scenario.ts";
import type { Both } from "../state/side.ts";
import { EDGES } from "../table/table.ts";
import { makeArea, readArea } from "./area.ts";

const SETTINGS = ["place", "points", "timesCost", "fromTurn", "edge"] as const;
const SETTINGS_OF: Readonly<Record<ScoringTerm["for"], readonly (typeof SETTINGS)[number][]>> = {
  kills: ["timesCost"],
  holding: ["place", "points", "fromTurn"],
  reaching: ["place", "timesCost"],
  share: ["place"],
  loot: ["points"],
  leader: ["points"],
  leaving: ["edge", "points", "timesCost"],
  surviving: ["points", "timesCost"],
};
const WAYS = Object.keys(SETTINGS_OF) as ScoringTerm["for"][];

export const EXITS = [...EDGES, "own", "opposite"] as const;

const MAX_TERMS = 50;
const POINTS = amount(0, 10_000);
const TIMES_COST = amount(0, 100);
const TURN = whole(1, MAX_TURNS);

/** What the scoring terms must agree with. */
interface Context extends TypedTable {
  readonly seats: Both<Seat>;
  readonly turns: number;
  readonly hasMarkers: boolean;
}

export function readScoring(list: Part, context: Context): ScoringTerm[] | undefined {
  if (!list.given) return undefined;
  const parts = list.items().filter(({ given }) => given);
  if (parts.length > MAX_TERMS) list.refuse(`a scenario has at most ${MAX_TERMS} ways to score`, "remove some");
  return parts.flatMap((part) => {
    const term = readTerm(part, context);
    return term ? withoutBlanks(term) : [];
  });
}

export function makeTerm(term: ScoringTerm, seats: Both<Seat>): unknown {
  return withoutBlanks({
    for: term.for,
    role: makeRole(term.side, seats),
    edge: "edge" in term ? term.edge : undefined,
    place: "place" in term ? makeArea(term.place) : undefined,
    points: "points" in term ? term.points : undefined,
    "times-cost": "timesCost" in term ? term.timesCost : undefined,
    "from-turn": "fromTurn" in term ? term.fromTurn : undefined,
  });
}

function readTerm(part: Part, context: Context): ScoringTerm | undefined {
  if (part.tree.kind !== "map") return part.unfit('write each way to score like "- { for: kills }"');
  const fields = part.fields(["for", "role", ...SETTINGS]);
  const way = fields.for.required(`say what scores: ${oneOf(WAYS)}`).word(WAYS, "way to score");
  const side = readRole(fields.role, context.seats);
  const points = fields.points.read(POINTS) ?? 1;
  const timesCost = fields.timesCost.read(TIMES_COST) ?? 1;
  const fromTurn = fields.fromTurn.read(TURN) ?? 1;
  const place = readArea(fields.place, context);
  if (!way) return undefined;
  for (const key of SETTINGS.filter((each) => fields[each].given && !SETTINGS_OF[way].includes(each))) {
    const allowed = SETTINGS_OF[way].map((each) => fields[each].label);
    fields[key].fault(`${fields[key].label} does not go with ${way}`, `use ${oneOf(allowed)}`);
  }
  if (way === "kills") return { for: way, side, timesCost };
  if (way === "leader") return { for: way, side, points };
  // With neither given, a figure is worth its cost.
  const worth = {
    points: fields.points.given ? points : 0,
    timesCost: fields.points.given && !fields.timesCost.given ? 0 : timesCost,
  };
  if (way === "surviving") return { for: way, side, ...worth };
  if (way === "leaving") return { for: way, side, edge: fields.edge.word(EXITS, "edge") ?? "opposite", ...worth };
  if (way === "loot") {
    if (!context.hasMarkers)
      part.fault("loot scores, but there are no markers", 'add some, like "markers: [[18, 18]]"');
    return { for: way, side, points };
  }
  fields.place.required("add one, like { around: [18, 18], within: 6 }");
  if (way === "share") return place && { for: way, side, place };
  if (way === "reaching") return place && { for: way, side, place, timesCost };
  if (fromTurn > context.turns) {
    fields.fromTurn.fault(`from-turn is ${fromTurn}, but the game ends after turn ${context.turns}`, "lower it");
  }
  return place && { for: way, side, place, points, fromTurn };
}
