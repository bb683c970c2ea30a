// Each kind of thing as it is saved. This runs in the engine's worker.

import { identify } from "../../formats/kind.ts";
import { eventsOf, type GameRecord } from "../../formats/record.ts";
import { parseScenario } from "../../formats/scenario.ts";
import { parseWarband } from "../../formats/warband.ts";
import { formatOf, partOf, rulesetOf } from "../../games/index.ts";
import { decode, type Source } from "../../parsing/source.ts";
import { describeResult } from "../../play/summary.ts";
import { warbandCost } from "../../rules/ruleset.ts";
import { PERSON } from "../../session/person.ts";
import type { Scenario } from "../../state/scenario.ts";
import { COLOURS, SIDES } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { counted, inches } from "../../text/words.ts";
import { fileNameFor, type Saved } from "./entry.ts";

export function progressOf(record: GameRecord): string {
  if (record.outcome || record.fault !== undefined) return describeResult(record);
  const turn = eventsOf(record).findLast((event) => event.type === "turn")?.turn;
  return turn ? `Turn ${turn} of ${record.scene.turns}.` : "Deploying.";
}

export function savedGame(record: GameRecord, text: string): Saved {
  const { scene, agents } = record;
  const players = SIDES.map((side) => `${COLOURS[side]}: ${agents[side] === PERSON ? "you" : agents[side]}.`);
  return {
    kind: "game",
    name: `${scene.name}: ${scene.warbands.join(" against ")}`,
    about: [progressOf(record), ...players].join(" "),
    file: fileNameFor(`${scene.name} game`, "json"),
    text,
  };
}

export type ParsedFile = { readonly scenario: Scenario } | { readonly warband: Warband };

/** Refuses a file of a game that the board cannot play. */
export function readFile(source: Source): ParsedFile {
  const read =
    identify(source).kind === "scenario" ? { scenario: parseScenario(source) } : { warband: parseWarband(source) };
  partOf((read.scenario ?? read.warband).ruleset, "controls");
  return read;
}

/** A warband or a scenario, in the very words that were typed. */
export function savedFile(source: Source): Saved {
  const read = readFile(source);
  const file = { file: source.name, text: decode(source) };
  if ("scenario" in read) {
    const { name, ruleset, table } = read.scenario;
    const size = `${inches(table.width)} by ${inches(table.depth)}, with ${counted(table.terrain.length, "piece")}`;
    return { kind: "scenario", name, about: `${rulesetOf(ruleset).title}. ${size} of terrain.`, ...file };
  }
  const { name, ruleset, figures } = read.warband;
  const { muster, data } = formatOf(ruleset);
  const cost = `${warbandCost(muster, read.warband, data)} ${muster.currency}`;
  const about = `${rulesetOf(ruleset).title}. ${counted(figures.length, "figure")}, ${cost}.`;
  return { kind: "warband", name, about, ...file };
}
