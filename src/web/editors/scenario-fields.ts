// The keys that every game's scenarios have, as the table editor shows them.

import type { Field, ScenarioFields } from "../../games/common/scenario-fields.ts";
import { EDGES } from "../../table/table.ts";
import { capitalised } from "../../text/words.ts";

export const EDGE_ITEMS = EDGES.map((edge) => [edge, capitalised(edge)] as const);

const FOR: Field = { kind: "side", key: "side", label: "Scored by", none: "Both sides" };
const PLACE: Field = { kind: "area", key: "place", label: "Place" };
const TIMES_COST: Field = { kind: "number", key: "timesCost", label: "Times the cost" };
const POINTS: Field = { kind: "number", key: "points", label: "Score" };

const EXIT: Field = {
  kind: "choice",
  key: "edge",
  label: "Edge",
  items: [...EDGE_ITEMS, ["own", "Its own"], ["opposite", "Opposite its own"]],
};

export const LENGTH_FIELDS: readonly Field[] = [
  { kind: "text", key: "description", label: "Description" },
  { kind: "number", key: "turns", label: "Turns" },
  {
    kind: "group",
    key: "lastTurn",
    label: "A die may end it sooner",
    blank: { from: 6, roll: 4 },
    fields: [
      { kind: "number", key: "from", label: "After each turn from" },
      { kind: "number", key: "roll", label: "On a roll of at least" },
    ],
  },
  { kind: "number", key: "points", label: "Cost a side", none: "any" },
  { kind: "number", key: "maxFigures", label: "Most figures", none: "usual" },
];

export const DEPLOYS_FIRST: Field = {
  kind: "side",
  key: "deploysFirst",
  label: "Deploys first",
  none: "A die decides",
};

export function seatFields(added: ScenarioFields): Field[] {
  return [
    { kind: "text", key: "role", label: "Role" },
    {
      kind: "choice",
      key: "edge",
      label: "Own edge",
      items: [...EDGE_ITEMS, ["choice", "Its choice"], ["opposite", "Opposite the enemy's"]],
    },
    { kind: "area", key: "zone", label: "Zone" },
    { kind: "number", key: "winsAt", label: "Wins at a score of", none: "none" },
    { kind: "number", key: "points", label: "Its own cost", none: "as it comes" },
    { kind: "number", key: "restArrive", label: "Half come on in turn", none: "none" },
    ...added.seat,
  ];
}

/** `middle` is where a new place starts. */
export function scoringFields(middle: object): Field[] {
  const place = { around: middle, within: 6 };
  const variants = {
    kills: { label: "Enemies removed", blank: { timesCost: 1 }, fields: [FOR, TIMES_COST] },
    holding: {
      label: "Each turn that a place is held",
      blank: { place, points: 10, fromTurn: 1 },
      fields: [FOR, PLACE, POINTS, { kind: "number", key: "fromTurn", label: "From turn" } as const],
    },
    reaching: {
      label: "Figures in a place at the end",
      blank: { place, timesCost: 1 },
      fields: [FOR, PLACE, TIMES_COST],
    },
    share: { label: "Share of the warband in a place at the end", blank: { place }, fields: [FOR, PLACE] },
    loot: { label: "Each loot marker carried off", blank: { points: 30 }, fields: [FOR, POINTS] },
    leader: { label: "The enemy's leader removed", blank: { points: 100 }, fields: [FOR, POINTS] },
    leaving: {
      label: "Each figure that leaves by an edge",
      blank: { edge: "opposite", points: 0, timesCost: 1 },
      fields: [FOR, EXIT, POINTS, TIMES_COST],
    },
    surviving: {
      label: "Each figure that survives",
      blank: { points: 0, timesCost: 1 },
      fields: [FOR, POINTS, TIMES_COST],
    },
  };
  return [
    { kind: "list", key: "scoring", label: "Ways to score", variants },
    { kind: "side", key: "winnerAtLimit", label: "When time is up, the winner is", none: "The higher score" },
  ];
}

export const MARKERS: Field = { kind: "points", key: "markers", label: "Loot marker" };
